"""Jinja2, in a sandbox. A user's templates are found first, and reach ours as ``companion/NAME``."""

import re
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from companion.core.words import signed
from companion.decoding import decode
from companion.handouts.errors import HandoutError
from companion.paths import PACKAGE, templates_dir

OURS = "companion"


class _OwnTemplates(BaseLoader):
    """Reads templates in whichever form of Unicode an editor saved them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        path = self.folder.joinpath(*split_template_path(template))
        if not path.is_file():
            raise TemplateNotFound(template)
        data, changed = path.read_bytes(), path.stat().st_mtime_ns
        try:
            text = decode(data)
        except UnicodeDecodeError as error:
            raise HandoutError("handout_template_encoding", file=path) from error
        return text, str(path), lambda: path.is_file() and path.stat().st_mtime_ns == changed


class _Environment(ImmutableSandboxedEnvironment):
    def join_path(self, template: str, parent: str) -> str:
        """A template that extends or includes its own name means ours."""
        return f"{OURS}/{template}" if template == parent else template


@cache
def _environment(own: Path | None) -> Environment:
    ours = FileSystemLoader(templates_dir() / "handouts")
    prefixed = PrefixLoader({OURS: ours, "mechanisms": FileSystemLoader(PACKAGE / "mechanisms")})
    loader = ChoiceLoader([*([_OwnTemplates(own)] if own else []), ours, prefixed])
    environment = _Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(css_string=css_string, signed=signed)
    return environment


def css_string(text: str) -> Markup:
    """Text as a CSS string that can close neither itself nor the style element."""
    return Markup('"' + re.sub(r"[^\w .,:;·–—«»„“”’]", lambda found: f"\\{ord(found[0]):06x} ", text) + '"')


def fill(name: str, context: Mapping[str, object], own: Path | None) -> str:
    if own is None:
        return _environment(None).get_template(name).render(context)
    if not own.is_dir():
        raise HandoutError("handout_no_templates", folder=own)
    own = own.resolve()
    try:
        return _environment(own).get_template(name).render(context)
    except HandoutError:
        raise
    except TemplateSyntaxError as error:
        raise HandoutError("handout_template", file=error.filename, line=error.lineno, reason=error.message) from error
    except Exception as error:  # A template can fail in any way that Python can.
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        frames = [frame for frame in frames if Path(frame.filename).is_relative_to(own)] or frames
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (name, 1)
        raise HandoutError(
            "handout_template", file=file, line=line, reason=f"{type(error).__name__}: {error}"
        ) from error
