"""Plausible commands of every type, made up from the GM's view of a table."""

from companion.rules.display import describe
from companion.table import COMMANDS

MODES = ["public"] * 5 + ["gm", "blind", "self"]
# What a table does most.
USUAL = ["move"] * 14 + ["prompt.answer"] * 10 + ["harm", "undo"] * 5 + ["redo", "reroll", "clock.tick"] * 2
USUAL += ["attack", "item.add", "turns.next"] * 3
TYPES = sorted(COMMANDS) + USUAL


class Maker:
    def __init__(self, pack):
        self.pack, self.moves = pack, describe(pack)["moves"]

    def make(self, rng, view, type_):
        self.rng, self.view = rng, view
        fields = self.fields()[type_]()
        return {name: value for name, value in fields.items() if value is not None}

    def one(self, things):
        return self.rng.choice(sorted(things) or ["missing"])

    def some(self, things, most=2):
        return self.rng.sample(sorted(things), self.rng.randint(0, min(most, len(things))))

    def maybe(self, value):
        return value if self.rng.random() < 0.5 else None

    def entry(self, wanted=lambda entry: True):
        return self.one([entry["id"] for entry in self.view["log"][-25:] if wanted(entry)])

    def part(self, name, key):
        """A character who has such things, and one of them."""
        characters = self.view["characters"]
        who = self.one([id_ for id_ in characters if characters[id_].get(name)])
        return {"character": who, key: self.one(characters.get(who, {}).get(name, ()))}

    @property
    def beings(self):
        return self.view["characters"] | self.view["npcs"]

    def item(self):
        who = self.one([id_ for id_, being in self.beings.items() if being["items"]])
        return {"character": who, "item": self.one(self.beings.get(who, {}).get("items", ()))}

    def item_fields(self):
        rng, kinds = self.rng, self.pack.mechanisms.attacks.kinds if self.pack.mechanisms.attacks else ["melee"]
        fields = {
            "count": rng.randint(0, 3),
            "uses": rng.randint(0, 3),
            "weight": 0.5,
            "armor": rng.randint(0, 3),
            "attack": self.one(kinds),
            "equipped": rng.random() < 0.8,
            "modifies": {"all": 1},
            "notes": "Scratched",
        }
        return {"damage": self.one(["2", "3d6", "1d3"])} | {name: fields[name] for name in self.some(fields, 3)}

    def attack(self):
        aimed = {"head": self.maybe(True)} if self.pack.mechanisms.attacks else {}
        return self.item() | aimed | {"target": self.one(self.beings), "mode": self.rng.choice(MODES)}

    def condition(self):
        if self.pack.sheets and self.rng.random() < 0.2:
            sheet = self.one(self.pack.sheets)
            return {
                "character": sheet,
                "condition": self.one(self.pack.sheets[sheet].conditions),
                "on": self.rng.random() < 0.6,
            }
        made_up = {"condition": "dazed", "name": "Dazed", "modifies": {self.one(self.pack.stats): -1}}
        which = self.rng.choice([made_up, {"condition": self.one([*self.pack.conditions, "dazed"])}])
        return {"character": self.one(self.beings), "on": self.rng.random() < 0.7} | which

    def written(self):
        return {name: self.one(["", "Tall", "Owes\nme"]) for name in self.some(["pronouns", "look", "notes"])}

    def terms(self, who, move):
        rng, form, sheet = self.rng, self.moves[move]["form"], self.beings.get(who, {})
        others = [id_ for id_ in self.view["characters"] if id_ != who]
        targets = {
            "none": None,
            "character": self.one(others),
            "optional": self.maybe(self.one([*others, *self.view["npcs"]])),
        }
        return {
            "move": move,
            "target": targets[form["target"]],
            "stat": self.one(form["stat"]) if form["stat"] else None,
            "number": rng.randint(0, 3) if form["number"] else None,
            "dv": rng.randint(5, 15) if form["dv"] else None,
            "circumstances": self.some(self.pack.mechanisms.checks.circumstances) if form["circumstances"] else None,
            "projects": self.some(sheet.get("projects", ())) if form.get("projects") else None,
            "modifier": self.maybe(rng.randint(-1, 3)),
            "injury": self.maybe(rng.randint(0, 3)) if form["injury"] else None,
            "tokens": self.maybe(1) if form.get("tokens") else None,
            "luck": self.maybe(1) if form.get("luck") and sheet.get("luck") else None,
            "terms": {it["id"]: rng.choice(it["options"])["id"] for it in form["terms"] if rng.random() < 0.3} or None,
            "progress": self.one(self.view["progress"])
            if form["progress"] is not None and rng.random() < 0.8
            else None,
            "clock": self.maybe(self.one(self.view["clocks"])) if form["clock"] else None,
            "group": self.maybe(self.some(others)) if form.get("group") else None,
            "asset": self.one(sheet.get("assets", ())) if form.get("asset") else None,
        }

    def move(self, who):
        amending = [name for name, move in self.moves.items() if move["form"]["when"]]
        name = self.one(amending if amending and self.rng.random() < 0.25 else self.moves)
        bonuses = self.some(self.view["characters"].get(who, {}).get("bonuses", ()), 1)
        return {
            "character": who,
            "mode": self.rng.choice(MODES),
            "bonuses": bonuses,
            "unticked": self.maybe([]),
        } | self.terms(who, name)

    def answer(self):
        id_ = self.one(self.view["prompts"])
        prompt = self.view["prompts"].get(id_, {"options": [], "least": 0, "count": 0})
        options = sorted(option["id"] for option in prompt["options"])
        count = self.rng.randint(prompt["least"], prompt["count"])
        number = prompt.get("number")
        return {
            "prompt": id_,
            "options": self.rng.sample(options, min(count, len(options))),
            "text": "Own words" if count > len(options) else None,
            "value": number and self.rng.randint(max(number["min"], -1), min(number["max"], 4)),
        }

    def sheet(self):
        rng, pack = self.rng, self.pack
        low = {name: max(stat.min, -3) for name, stat in pack.stats.items()}
        most = {name: pack.names({}).range(name).high for name in pack.tracks}
        return {
            "stats": {name: rng.randint(low[name], max(low[name], 3)) for name in self.some(pack.own_stats, 4)},
            "tracks": {name: rng.randint(0, min(most[name], 6)) for name in self.some(pack.tracks)}
            | {name: min(500, most[name] // 2) for name in ("ip", "xp") if name in pack.tracks},
            "armor": self.maybe(rng.randint(0, 2)),
            "fields": self.written(),
            "highlights": self.some(pack.stats) if pack.mechanisms.experience else None,
            "hp": self.maybe(rng.randint(10, 50)) if pack.mechanisms.hit_points else None,
            "skills": {"drive": rng.randint(0, 4), "nomad": 5} if pack.mechanisms.checks else None,
        }

    def playbook(self):
        if not self.pack.playbooks:
            return {}
        book = self.pack.playbooks[name := self.one(self.pack.playbooks)]
        choices = {id_: self.some(choice.options, choice.count) for id_, choice in book.choices.items()}
        return {"playbook": name, "choices": choices, "learns": self.some(book.optional_moves, book.starts_with)}

    def shared(self):
        """A shared sheet, and one of its tracks."""
        sheet = self.one(self.pack.sheets)
        return sheet, self.one(self.view["sheets"].get(sheet, {}).get("tracks", ()))

    def track_change(self, who):
        sheet, track = self.shared()
        where = {"sheet": sheet, "track": track} if self.pack.sheets and self.rng.random() < 0.4 else {}
        return {
            "character": who,
            "track": self.one(self.pack.tracks),
            "by": self.rng.choice([1, -1, 5, "-1d6"]),
        } | where

    def set_sheet(self):
        sheet, track = self.shared()
        return {"sheet": sheet, "tracks": {track: self.rng.randint(0, 3)}}

    def progress(self):
        rules = self.pack.progress
        picks = {"rank": self.one(rules.ranks), "kind": self.maybe(self.one(rules.kinds))} if rules else {}
        return picks | {
            "ticks": self.maybe(self.rng.randint(0, 40)),
            "owner": self.maybe(self.one(self.view["characters"])),
        }

    def asset(self):
        fields = {"notes": "Loyal", "abilities": ["Bites", "Tracks"], "marked": [0], "most": self.rng.randint(0, 4)}
        return {name: fields[name] for name in self.some(fields, 4)}

    def maxima(self):
        return {self.one(self.pack.tracks): self.rng.randint(1, 9)} if self.rng.random() < 0.2 else None

    def clock(self):
        return {
            "segments": self.maybe(self.rng.randint(2, 8)),
            "visibility": self.maybe(self.one(["public", "veiled", "secret"])),
            "stream": self.maybe(self.rng.random() < 0.7),
            "tags": self.maybe(["threat"]),
            "owner": self.maybe(self.one(self.view["characters"])),
            "threat": self.maybe(self.one(self.view["threats"])) if self.view["threats"] else None,
            "steps": self.maybe(["Rumours", "", "Riots"]),
        }

    def npc(self):
        return {
            "visibility": self.maybe(self.one(["public", "described", "veiled", "secret"])),
            "fields": self.written(),
            "armor": self.maybe(self.rng.randint(0, 2)),
            "max_hp": self.maybe(self.rng.randint(5, 60)),
            "passengers": self.maybe(self.some(self.view["characters"])),
        }

    def fields(self):
        rng, view, pack, one, maybe = self.rng, self.view, self.pack, self.one, self.maybe
        who, other = one(view["characters"]), one(view["characters"])
        me, mode = {"character": who}, {"mode": rng.choice(MODES)}
        clock, npc, note = ({name: one(view[f"{name}s"])} for name in ("clock", "npc", "note"))
        vehicles = [id_ for id_, thing in view["npcs"].items() if thing["kind"] == "vehicle"]
        down = [id_ for id_, sheet in view["characters"].items() if sheet["tracks"].get("harm") == 6]
        chat = ["Hello", "/r 2d6 # luck", "/gmr 1d20", "/sr 1d4", "/br 1d8", "/w gm psst", "It is [[2d6]] away"]
        return {
            "character.create": lambda: {"name": one(["Ash", "Bo", "Cy"])} | self.sheet() | self.playbook(),
            "character.set": lambda: me | {"name": maybe("Renamed"), "maxima": self.maxima()} | self.sheet(),
            "character.step": lambda: (
                me
                | {"field": (field := one(["stats", "tracks", "armor", "hp"])), "by": rng.randint(-9, 9)}
                | {"name": one(pack.tracks if field == "tracks" else pack.stats)}
            ),
            "character.toggle": lambda: (
                me
                | {"field": (field := one(["highlights", "moves"])), "on": rng.random() < 0.7}
                | {"name": one(pack.moves if field == "moves" else pack.stats)}
            ),
            "character.retire": lambda: me | {"retired": rng.random() < 0.3},
            "character.claim": lambda: me,
            "character.request": lambda: me,
            "character.release": lambda: me,
            "character.revive": lambda: {"character": one(down)},
            "character.die": lambda: me,
            "request.answer": lambda: {
                "request": one(view["requests"]),
                "approve": rng.random() < 0.7,
                "someone_else": maybe(True),
            },
            "player.remove": lambda: {"player": "two"},
            "track.change": lambda: self.track_change(who),
            "table.guide": lambda: {"guided": rng.random() < 0.3},
            "sheet.set": self.set_sheet,
            "progress.create": lambda: {"name": "Vow"} | self.progress(),
            "progress.set": lambda: {"progress": one(view["progress"]), "closed": maybe(False)} | self.progress(),
            "progress.mark": lambda: {"progress": one(view["progress"]), "by": rng.randint(-1, 3)},
            "momentum.burn": lambda: {
                "character": one(
                    [
                        it["character"]
                        for it in view["prompts"].values()
                        if it["options"][:1] and it["options"][0]["id"] == "burn"
                    ]
                    or [who]
                )
            },
            "asset.add": lambda: me | {"name": "Hound"} | self.asset(),
            "asset.set": lambda: (
                self.part("assets", "asset") | self.asset() | {"by": rng.randint(-2, 1), "remove": rng.random() < 0.2}
            ),
            "bond.write": lambda: me | {"target": other, "text": "Owes me"},
            "bond.erase": lambda: self.part("bond_lines", "bond"),
            "threat.portent": lambda: {"threat": one(view["threats"]), "danger": 0, "portent": rng.randint(0, 1)},
            "advance": lambda: me | {"stat": maybe(one(pack.stats))},
            "bond.set": lambda: me | {"target": other, "value": rng.randint(-3, 3)},
            "bond.change": lambda: me | {"target": other, "by": rng.randint(-5, 5)},
            "bonus.grant": lambda: me | {"name": "Luck", "value": 1, "lasts": one(["next", "ongoing"])},
            "bonus.remove": lambda: self.part("bonuses", "bonus"),
            "project.add": lambda: me | {"name": "Docks", "gained": rng.random() < 0.5},
            "project.remove": lambda: self.part("projects", "project"),
            "skill.raise": lambda: me | {"skill": one(["drive", "Dance"])},
            "award": lambda: {"finished": rng.random() < 0.5, "group": 40, "ratings": {who: {"warrior": 60}}},
            "motor_pool.take": lambda: me | {"vehicle": "roadbike"},
            "tokens.change": lambda: {"by": rng.randint(-2, 3)},
            "roll": lambda: mode | {"formula": one(["2d6+1", "4d6kh3", "1d6x"]), "character": maybe(who)},
            "chat": lambda: {"text": one(chat)},
            "table.draw": lambda: mode | {"table": one([n for n, table in pack.tables.items() if table.roll])},
            "bridge.roll": lambda: {
                "speaker": "Ash",
                "formula": "1d20",
                "total": 7,
                "dice": [{"sides": 20, "face": 7}],
            },
            "move": lambda: self.move(one(self.beings) if rng.random() < 0.2 else who),
            "attack": self.attack,
            "item.add": lambda: {"character": one(self.beings), "name": "Thing"} | self.item_fields(),
            "item.set": lambda: self.item() | self.item_fields() | {"name": maybe("Other"), "max_uses": maybe(2)},
            "item.step": lambda: self.item() | {"field": one(["count", "uses"]), "by": rng.randint(-2, 2)},
            "item.use": self.item,
            "item.give": lambda: self.item() | {"to": one(self.beings), "count": maybe(1)},
            "item.remove": self.item,
            "condition.set": self.condition,
            "turns.start": lambda: {"among": maybe(self.some(self.beings, 5)), "spotlight": rng.random() < 0.3},
            "turns.next": lambda: {"to": one(self.beings) if rng.random() < 0.2 else None},
            "turns.join": lambda: {"among": self.some(self.beings)},
            "turns.leave": lambda: {"character": one(self.beings)},
            "turns.move": lambda: {"character": one(self.beings), "before": maybe(one(self.beings))},
            "turns.end": dict,
            "orphans.forget": dict,
            "threat.create": lambda: {
                "name": "Cult",
                "dangers": [{"name": "Prophet", "portents": [{"text": "Omens"}, {"text": "Riots"}], "doom": "Fire"}],
                "cast": self.some(view["npcs"]),
            },
            "threat.set": lambda: {"threat": one(view["threats"]), "text": "Soon", "archived": maybe(True)},
            "npc.copy": lambda: npc | {"count": rng.randint(1, 2)},
            "reroll": lambda: me | {"keep": [0] if rng.random() < 0.2 else None},
            "roll.adjust": lambda: me | {"by": rng.randint(-4, 4), "lift": rng.randint(-1, 1)},
            "roll.request": lambda: {"characters": [who]} | self.terms(who, one(self.moves)),
            "prompt.answer": self.answer,
            "prompt.dismiss": lambda: {"prompt": one(view["prompts"])},
            "hold.spend": lambda: self.part("hold", "move"),
            "harm": lambda: me | {"amount": rng.randint(0, 3), "by": maybe(other), "critical": rng.random() < 0.2},
            "heal": lambda: me | {"amount": rng.randint(1, 3), "by": maybe(other)},
            "injury.set": lambda: (
                self.part("injuries", "injury") | {"step": rng.randint(0, 1), "dormant": maybe(False)}
            ),
            "time.pass": dict,
            "undo": lambda: {"entry": self.entry()},
            "redo": lambda: {"entry": self.entry(lambda entry: entry["undone"])},
            "entry.reveal": lambda: {"entry": self.entry(lambda entry: entry["mode"] != "public")},
            "entry.apply": lambda: {"entry": self.entry(lambda entry: entry.get("pending"))},
            "entry.strike": lambda: {"entry": self.entry()},
            "clock.create": lambda: {"name": "Alarm"} | self.clock(),
            "clock.set": lambda: clock | self.clock() | {"archived": maybe(rng.random() < 0.3)},
            "clock.tick": lambda: clock | {"by": rng.randint(-2, 4)},
            "clock.reveal": lambda: clock,
            "clock.move": lambda: clock | {"before": maybe(one(view["clocks"]))},
            "npc.create": lambda: (
                {"name": "Thug", "kind": one(["npc", "group", "vehicle"])}
                | self.npc()
                | {"foe": maybe(one(pack.bestiary)) if pack.bestiary else None}
            ),
            "npc.set": lambda: npc | self.npc() | {"archived": maybe(rng.random() < 0.3)},
            "npc.harm": lambda: npc | {"amount": rng.randint(0, 6)},
            "npc.ram": lambda: {"npc": one(vehicles), "target": maybe(one([*view["characters"], *view["npcs"]]))},
            "note.create": lambda: {"title": "Offer", "text": "A *job*."},
            "note.set": lambda: note | {"text": maybe("Changed"), "secret": maybe(True)},
            "show": lambda: me | {"what": "note", "item": note["note"], "to": one(["character", "table", "stream"])},
            "show.clear": dict,
            "session.start": lambda: {"title": "Pilot"},
            "session.end": dict,
            "story.mark": lambda: {"level": one(["act", "sequence", "scene"]), "title": "Roof"},
            "settings.set": lambda: {"announce": rng.random() < 0.3, "own_defence": rng.random() < 0.5},
            "xcard": dict,
            "xcard.clear": dict,
            "action.save": lambda: {"name": "Tick", "command": {"type": "clock.tick"} | clock},
            "action.delete": lambda: {"action": one(view["actions"])},
        }
