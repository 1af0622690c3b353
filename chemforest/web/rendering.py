"""Templates. Every value is escaped, and one that can be translated is shown in the visitor's language."""

from collections.abc import Callable, Hashable, Mapping
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Protocol

import jinja2
from markupsafe import Markup

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.quantities.courses import courses_for
from chemforest.core.language import Language
from chemforest.core.messages import Message, render
from chemforest.teaching.particles.colours import element_colour
from chemforest.web.colours import level_forest
from chemforest.web.host import Host
from chemforest.web.markup import qr_svg, with_breaks, with_reading, with_scripts


class Reader(Protocol):
    lang: Language
    host: Host

    def url(self, path: str, /, **query: object) -> str: ...


# Not a template's variable, since an imported macro can't see those.
_reader: ContextVar[Reader] = ContextVar("reader")

_MOST_FRAGMENTS = 2000
_fragments: dict[Hashable, str] = {}


def render_template(name: str, visit: Reader, values: Mapping[str, object]) -> str:
    _reader.set(visit)
    return environment().get_template(name).render(values, visit=visit)


@cache
def environment() -> jinja2.Environment:
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(
        t=Message,
        lang=lambda: _reader.get().lang,
        url=lambda path, /, **query: _reader.get().url(path, **query),
        static=lambda name: f"{_reader.get().host.static}/{name}",
        remembered=_remembered,
        courses_for=courses_for,
        element=element_of,
        element_colour=element_colour,
        level_forest=level_forest,
        qr_svg=qr_svg,
    )
    made.filters.update(words=_words, chem=_chem, ruby=_ruby, narrow_name=lambda name: with_breaks(_words(name)))
    return made


def _remembered(*key: object, caller: Callable[[], str]) -> str:
    """With `call`, for a part that is slow to draw. The key must hold all that it depends on, but the language."""
    reader = _reader.get()
    whole = (
        reader.lang,
        reader.host.base,
        reader.host.static,
        *(tuple(each) if type(each) is list else each for each in key),
    )
    if whole not in _fragments:
        if len(_fragments) >= _MOST_FRAGMENTS:
            _fragments.clear()
        _fragments[whole] = caller()
    return _fragments[whole]


def _shown(value: object) -> object:
    if isinstance(value, str | int):
        return value
    return _words(value) if value is None or hasattr(type(value), "render") else value


def _words(value: object) -> str:
    return "" if value is None else render(value, _reader.get().lang)


def _chem(value: object) -> Markup:
    return value if isinstance(value, Markup) else with_scripts(_words(value))


def _ruby(name: object, reading: str | None) -> Markup:
    return with_reading(_words(name), reading) if reading and _reader.get().lang == "ja" else _chem(name)
