"""Words that their author struck out, as each kind of plain text marks them. They are no part of the rules."""

import re
from collections.abc import Iterable

from companion.interop.importer.read.tables import Line

_GAP = "\x00"  # Stands where words were, until the markup around them has been read. Clean text has none.
_ANYWHERE = (  # Each stops looking at the next opening mark, so that unclosed ones cost no time.
    r"\{--[^{}]{1,2000}--\}|\{~~[^{}~]{1,2000}~>|~~\}|\{\+\+|\+\+\}",  # CriticMarkup's tracked changes.
    r"<(?P<tag>s|del|strike)(?: [^<>]{0,300})?>(?s:(?!<(?P=tag)[ >]).)*?</(?P=tag)>",
    r"<span [^<>]{0,300}line-through[^<>]{0,300}>(?s:(?!<span).)*?</span>",
    r"\[(?P<code>s|strike)\](?s:(?!\[(?P=code)\]).)*?\[/(?P=code)\]",
    r"\[\.?line-through\](?P<sign>##?|\*\*?|__?)[^#*_]{1,2000}(?P=sign)",
    r":(?:del|strike):`[^`]{1,2000}`",
    "(?:.[\u0335\u0336])+",
)
_TILDES = r"(?<![~\\])~~(?![\s~}])(?s:(?!~~|\n\n).)+(?<!\s)~~(?!~)"
_TILDES_UNLESS_BANNER = rf"(?!^~~\w[^~\n.]{{0,70}}~~$){_TILDES}"
_BY_SUFFIX = {
    ".md": _TILDES,
    ".markdown": _TILDES,
    ".mdx": _TILDES,
    # Neither "+1 forward" nor "10+" is one of these marks.
    ".org": r"(?<![^\s(+])\+[^\W\d][^+\n]{0,500}(?<![\s\d])(?<!roll)\+(?![^\s.,;:!?)])",
    ".textile": r"(?<![^\s(+])-[^\W\d][^-\n]{0,500}(?<![\s\d])-(?![^\s.,;:!?)])",
}


def with_gaps(text: str, suffix: str) -> str:
    """Put a gap in the place of struck-out words, on each line that they were on."""
    pattern = "|".join([*_ANYWHERE, _BY_SUFFIX.get(suffix, _TILDES_UNLESS_BANNER)])
    return re.sub(pattern, lambda found: _GAP + f"\n{_GAP}" * found[0].count("\n"), text, flags=re.I | re.M)


def closed_up(lines: Iterable[Line]) -> tuple[list[Line], list[int]]:
    """The lines without their gaps, and the numbers of those that had one. An emptied item or row goes whole."""
    kept, struck = [], []
    for number, line in lines:
        if _GAP in line:
            struck.append(number)
        if _GAP not in line or not re.fullmatch(r"[\W_]*(?:\d+[.)][\W_]*)?", line):
            kept.append((number, line.replace(_GAP, "")))
    return kept, struck
