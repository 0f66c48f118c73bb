"""The odds sheet: every different way that a game's moves are rolled, and its exact chances."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache

from markupsafe import Markup

from companion.core.rolling import Contest, OddsSheet, Step
from companion.core.words import signed
from companion.dice import DiceError, odds
from companion.handouts.blocks import Band, Block
from companion.handouts.captions import percent, roll_caption, span_of
from companion.handouts.graded import SHEETS, GradedSheet, added_range
from companion.handouts.source import Source
from companion.rolls.check import CheckDie
from companion.rules.display import outcome_name
from companion.rules.moves import Move
from companion.rules.outcomes import chances, judge, steps

MOST_ROWS = 25
MOST_BARS = 30
DVS_ACROSS = 11
NAMED_MOVES = 4


@dataclass(frozen=True)
class Share:
    text: str
    tone: str
    size: float
    """From 0 to 100."""


@dataclass(frozen=True, kw_only=True)
class OddsBlock(Block):
    """A row for each modifier, with a stacked bar."""

    kind: str = "odds"
    corner: str
    bands: list[Band]
    rows: dict[str, list[Share]]
    more: dict[str, list[str]] = field(default_factory=dict)
    """Further columns, which are no part of the bar."""


@dataclass(frozen=True, kw_only=True)
class GridBlock(Block):
    """The chance of beating each DV with each base."""

    kind: str = "grid"
    corner: str
    dvs: list[int]
    rows: dict[str, list[Share]]


@dataclass(frozen=True, kw_only=True)
class ChartBlock(Block):
    """How often each total comes up. A bar's size is its part of the tallest."""

    kind: str = "chart"
    bars: dict[str, Share]


def odds_blocks(source: Source) -> list[Block]:
    pack = source.pack
    alike: dict[object, list[str]] = {}
    for id_, move in pack.moves.items():
        if move.way.rolls:
            ladder = steps(pack, move)
            key = (move.way.throw(pack, move), *ladder) if move.way.banded else (move.kind, *(it.span for it in ladder))
            alike.setdefault(key, []).append(id_)
    blocks: list[Block] = []
    for place, ids in enumerate(sorted(alike.values(), key=len, reverse=True)):
        moves = [pack.moves[id_] for id_ in ids]
        if moves[0].kind == "check":
            blocks += _checks(source, moves)
        elif sheets := SHEETS.get(moves[0].kind):
            blocks += (_graded(source, moves, sheet, blocks) for sheet in sheets(source, ids))
        elif isinstance(way := moves[0].way, Contest):
            blocks.append(_contest(source, moves, way.odds_sheet(source)))
        else:
            blocks += _banded(source, moves, usual=place == 0)
    return blocks


def _share(chance: Fraction, tone: str, whole: Fraction | int = 1) -> Share:
    return Share(percent(chance), tone, round(float(chance / whole * 100), 2))


def _paragraph(text: str) -> Markup:
    return Markup("<p>{}</p>").format(text)


def _names(moves: list[Move]) -> str:
    return ", ".join(move.name for move in moves[:NAMED_MOVES]) + ("…" if len(moves) > NAMED_MOVES else "")


def _by_outcome(
    source: Source,
    move: Move,
    rows: dict[str, dict[str, Fraction]],
    name: str,
    corner: str,
    roll: str,
    text: str,
    ladder: list[Step] | None = None,
) -> OddsBlock:
    ladder = (ladder or steps(source.pack, move))[::-1]
    return OddsBlock(
        id="odds",
        name=name,
        html=_paragraph(text),
        roll=roll,
        corner=corner,
        bands=[
            Band(s.id, outcome_name(source.pack, move, s), span_of(move.kind, s.id, s.span), s.tone, Markup())
            for s in ladder
        ],
        rows={label: [_share(found[step.id], step.tone) for step in ladder] for label, found in rows.items()},
    )


def _graded(source: Source, moves: list[Move], sheet: GradedSheet, earlier: list[Block]) -> Block:
    """A second table of its kind is named after its moves."""
    name = _names(moves) if any(block.name == sheet.name for block in earlier) else sheet.name
    block = _by_outcome(
        source, Move(name="", roll=moves[0].kind), sheet.rows, name, sheet.corner, sheet.roll, sheet.about, sheet.ladder
    )
    more = {
        source.word("with_match", outcome=band.name): [percent(found[key]) for found in sheet.rows.values()]
        for band in block.bands
        if (key := f"{band.id} match") in next(iter(sheet.rows.values()))
    }
    return replace(block, more=more)


def _banded(source: Source, moves: list[Move], *, usual: bool) -> Iterator[Block]:
    pack, move = source.pack, moves[0]
    least, most = added_range(pack)
    lowest, highest = least - 1, most + 2
    if all(move.kind == "harm" for move in moves):
        lowest, highest = 0, 6
    modifiers = range(lowest, highest + 1, (highest - lowest) // MOST_ROWS + 1)
    throws = [(source.word("odds_by_modifier") if usual else _names(moves), move.way.throw(pack, move).formula)]
    throws += [(edge.name, edge.dice) for edge in pack.edges.values() if usual]
    text = source.word("odds_high_is_bad" if move.high_is_bad else "odds_modifier_about")
    for place, (name, dice) in enumerate(throws):
        try:
            rows = {signed(modifier): chances(pack, move, modifier, dice=dice) for modifier in modifiers}
        except DiceError as error:
            yield Block(id="odds", name=name, html=_paragraph(f"{dice}: {error.message(source.language)}"))
            continue
        if usual and not place:
            spread = odds(dice).distribution
            tones = {total: step.tone if (step := judge(pack, move, total)) else "neutral" for total in spread}
            yield from _chart(source, dict(spread), tones, dice, "odds_chart_about")
        yield _by_outcome(source, move, rows, name, source.word("modifier"), source.dice(dice), text)


def _chart(
    source: Source, spread: dict[float, Fraction], tones: Mapping[float, str] | None, dice: str, about: str
) -> Iterator[Block]:
    tallest = max(spread.values())
    bars = {
        f"{total:g}".replace("-", "−"): _share(chance, tones[total] if tones else "good", tallest)
        for total, chance in sorted(spread.items())
    }
    if 1 < len(bars) <= MOST_BARS:
        html = _paragraph(source.word(about))
        yield ChartBlock(id="chart", name=source.word("odds_chart"), html=html, roll=source.dice(dice), bars=bars)


def _checks(source: Source, moves: list[Move]) -> Iterator[Block]:
    pack, checks = source.pack, source.pack.checks
    named = [*checks.difficulties.values(), *(entry for move in moves for entry in move.dvs.values())]
    wanted = {entry.dv for entry in named} | {move.dv for move in moves if isinstance(move.dv, int)}
    # If the pack has no list of difficulties, a range of DVs fills the widest gaps between those that its moves name.
    others = set(range(checks.die - 1, checks.die * 5 // 2 + 1, max(checks.die // 5, 1))) - wanted
    loneliest = sorted(others, key=lambda dv: (-min((abs(dv - it) for it in wanted), default=0), dv))
    room = DVS_ACROSS - len(wanted) if wanted else len(others)
    dvs = sorted([*wanted, *loneliest[: 0 if checks.difficulties else max(room, 0)]])
    top = min(max([0, *(stat.max for stat in pack.stats.values())]), checks.skill_max) + checks.skill_max
    bases = range(2, top + 1, top // MOST_ROWS + 1)
    plain = Move(name="", roll="check")

    @cache
    def beating(margin: int) -> Share:
        return _share(chances(pack, plain, 0, against=margin)["success"], "good")

    grids = -(-len(dvs) // DVS_ACROSS)
    for grid in range(grids):
        across = dvs[len(dvs) * grid // grids : len(dvs) * (grid + 1) // grids]
        yield GridBlock(
            id="dvs",
            name=source.word("odds_by_base"),
            html=_paragraph(source.word("odds_base_about")),
            roll=roll_caption(source, plain),
            corner=source.word("base"),
            dvs=across,
            rows={str(base): [beating(dv - base) for dv in across] for base in bases},
        )
    about = "odds_criticals_about" if checks.criticals else "odds_die_about"
    spread = CheckDie.of(pack).spread()
    never: dict[float, Fraction] = dict.fromkeys(range(int(min(spread)), int(max(spread))), Fraction(0))
    yield from _chart(source, {**never, **spread}, None, f"1d{checks.die}", about)


def _contest(source: Source, moves: list[Move], sheet: OddsSheet) -> Block:
    rows = {name: chances(source.pack, moves[0], added, against=against) for name, added, against in sheet.rows}
    return _by_outcome(source, moves[0], rows, _names(moves), sheet.corner, "", sheet.about)
