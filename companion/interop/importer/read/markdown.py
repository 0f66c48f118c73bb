"""Markdown inside a paragraph, read by markdown-it.

It is read in two passes. Links and tags go first, line by line, so that the lines can then be measured as a reader
sees them. Emphasis may run over several lines, so it is read once they have been joined.
"""

import html
import re
from collections.abc import Iterable, Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from companion.interop.importer.text import BOLD, ITALIC, Text, clean

_EXTENSIONS = (  # What markdown-it does not know. The words of a pattern's group are kept.
    r"!\[\[[^\[\]|]{1,200}\.(?i:png|jpe?g|gif|svg|webp)(?:\|[^\[\]]{0,40})?\]\]",  # A wiki's picture.
    r"\[\[(?:[^\[\]|]{1,200}\|)?(\S[^\[\]|]{0,200})\]\](?!\()",  # A wiki's link.
    r'!?\[([^\[\]]{0,300})\](?:\[\w{1,30}\]|\([^()" ]{0,300} [^()"]{0,300}\))',  # Linked by a label, or with spaces.
    r"\{\{[<%][^{}]{0,400}[>%]\}\}|\{%[^{}]{0,400}%\}|\{[#:.][^{}]{0,80}\}$",  # A site generator's commands.
    r"\[\^[\w-]{1,40}\](?::(?= ))?",  # A footnote's mark.
    r"(?<=[^\\\s]) ?\\{1,2}$",  # A forced line break.
)
_EXTENSION = re.compile("|".join(_EXTENSIONS))
_TAGS = {"b": "**", "strong": "**", "i": "*", "em": "*", "br": " "}
_TAGS |= dict.fromkeys("u a p span div font sup sub small center img details summary".split(), "")
_STYLES = {"strong": BOLD, "em": ITALIC}


def _typed_emphasis(state: StateInline, silent: bool) -> bool:
    """Stars count as people mean them. CommonMark would leave ``**10+:**You`` and ``**Name **`` as stars."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    run = state.src[start : state.pos]
    before, after = state.src[start - 1 : start] or " ", state.src[state.pos : state.pos + 1] or " "
    literal = (before + after).isdigit() or (before == after == " " and run != "**")  # "2*3", "a * b"
    literal = literal or (run[0] == "_" and (len(run) > 3 or (before + after).isalnum()))  # A blank, or "snake_case".
    opens, closes = after != " ", before != " "
    if len(run) > 1 and not literal:  # Bold is switched on and off in turn, whatever the spaces around it.
        bold = state.env[run[0]] = not state.env.get(run[0])
        opens, closes = bold or len(run) > 2, not bold or len(run) > 2
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = opens and not literal, closes and not literal
        token = state.tokens[delimiter.token]
        token.info = "mark"
        if run.startswith("**") and not literal:
            token.content = ""  # Bold that is never closed leaves no stars.
    return True


_LINKS = MarkdownIt("zero", {"html": True, "maxNesting": 5})  # Each level is one more pass over a run of "[".
_LINKS.enable(["escape", "backticks", "link", "image", "html_inline", "entity"])
_LINKS.validateLink = lambda url: True  # type: ignore[method-assign]  # Addresses are dropped, so none is unsafe.
_EMPHASIS = MarkdownIt("zero").enable(["escape", "emphasis"]).disable("fragments_join")  # A token for each star.
_EMPHASIS.inline.ruler.at("emphasis", _typed_emphasis)


def escaped(text: str) -> str:
    """Text in which ``styled`` finds no emphasis."""
    return re.sub(r"[*_\\]", r"\\\g<0>", text)


def without_links(line: str) -> str:
    """The line with only the words of its links, pictures, code and tags. Its emphasis and escapes stay."""
    line = _EXTENSION.sub(lambda found: "".join(found.groups("")), line)
    return "".join(_words(_LINKS.inline.parse(line, _LINKS, {}, [])))


def _words(tokens: Iterable[Token]) -> Iterator[str]:
    for token in tokens:
        if token.type == "image":
            yield from _words(token.children or ())
        elif token.type == "code_inline":
            yield escaped(token.content).replace(r"\\|", r"\|")  # A table's cell escapes a pipe even in code.
        elif token.type == "html_inline":
            yield _TAGS.get(re.split(r"[\s/>]", token.content.lstrip("</"))[0].lower(), token.content)
        elif token.type == "text_special":  # Unlike Markdown, HTML reads the "&#150;" of old pages as a dash.
            yield clean(html.unescape(token.markup))
        else:
            yield token.content.replace("`", "")


def styled(lines: Iterable[tuple[int, str]]) -> Text:
    """Join numbered lines into one text, and turn its stars and underscores into emphasis."""
    parts: list[Text] = []
    for number, line in lines:
        if parts and not re.search(r"[^\W\d][-—]$|\d[-–]$(?<!6.)", parts[-1].plain[-2:]):  # No space after a dash.
            parts.append(Text.of(" ", number))
        parts.append(Text.of(line.strip(), number))
    source, pieces, end = Text.join(parts), list[Text](), 0
    depths = dict.fromkeys(_STYLES, 0)
    for token in _EMPHASIS.inline.parse(source.plain, _EMPHASIS, {}, []):
        end += 1 if token.info == "mark" else len(token.markup or token.content)
        if token.nesting:
            depths[token.tag] += token.nesting
        else:
            style = sum(_STYLES[tag] for tag, depth in depths.items() if depth)
            pieces.append(source[end - len(token.content) : end].in_style(style))
    return Text.join(pieces).tidy()
