"""Builds parsers from grammar/, and keeps their tables on disk: building one takes longer than a whole command."""

from functools import cache
from typing import TYPE_CHECKING, Any

from chemforest.core.cache import cached, library_stamp, private_file
from chemforest.core.resources import resource_path

if TYPE_CHECKING:
    from lark import Lark
    from lark.lark import PostLex


def load_parser(grammar: str, transformer: object, postlex: "PostLex") -> "Lark":
    """A parser of grammar/<grammar>.lark, from the rule of the same name, that calls the transformer as it goes."""
    tables = private_file(f"{grammar}.tables")
    return _build(grammar, start=grammar, transformer=transformer, postlex=postlex, cache=tables and str(tables))


@cache
def shared_terminals(grammar: str) -> dict[str, str]:
    """The regular expression of each terminal in the rule `shared`, without importing Lark once they are known."""

    def patterns() -> dict[str, str]:
        return {each.name: each.pattern.to_regexp() for each in _build(grammar, start="shared").terminals}

    sources = b"".join(path.read_bytes() for path in sorted(resource_path("grammar").glob("*.lark")))
    return cached(f"{grammar}-terminals", sources + library_stamp("lark"), patterns)


def _build(grammar: str, **options: Any) -> "Lark":
    from lark import Lark

    folder = resource_path("grammar")
    text = (folder / f"{grammar}.lark").read_text("utf-8")
    return Lark(text, parser="lalr", import_paths=[str(folder)], **options)
