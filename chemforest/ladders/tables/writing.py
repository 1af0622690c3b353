"""A draft as the content of a file, in the format that the file's name asks for."""

import re
from collections.abc import Sequence
from pathlib import Path

from chemforest.chemistry.substances.lookup.naming import name_of_text
from chemforest.core.errors import ChemforestError
from chemforest.core.language import LANGUAGES, Language
from chemforest.core.messages import Bilingual, Message
from chemforest.core.sheets import sheets_content
from chemforest.core.text import printable
from chemforest.core.workbooks import Cell
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.tables.checking import role_texts
from chemforest.ladders.tables.diagnostics import Place
from chemforest.ladders.tables.draft import DeckEntry, Draft, Entry
from chemforest.ladders.tables.reading.role_lists import listed_roles

FORMATS = ("toml", "csv", "tsv", "xlsx", "txt")

# What might pass for a bracket left open, a separator of columns, or the number of the next rung.
_RISKY = re.compile(r"[(（\[［{｛【「\t|;]|\d[.),:．、，位番]|[①-⑳]|, *\d")


def draft_of_ladder(ladder: Ladder) -> Draft:
    entries = [Entry(role.formula, role.rung, Place(), role.name, role.note) for role in ladder.roles]
    deck = [DeckEntry(card, str(copies), Place()) for card, copies in ladder.deck.items()]
    return Draft(ladder.name, ladder.name if ladder.name.en else None, entries, deck)


def format_of(path: Path) -> str:
    if (ending := path.suffix.lower()[1:]) not in FORMATS:
        raise ChemforestError("tables.unknown-format", path=path, endings=[f".{each}" for each in FORMATS])
    return ending


def table_content(draft: Draft, file_format: str, lang: Language) -> bytes:
    """`lang` is that of the headings and comments."""
    if file_format in ("toml", "txt"):
        return (_toml if file_format == "toml" else _text)(draft, lang).encode("utf-8", "replace")
    return sheets_content(_sheets(draft, lang), file_format, heading_rows=2)


def _toml(draft: Draft, lang: Language) -> str:
    import tomlkit

    def value(text: str | dict[str, str]) -> str:
        if isinstance(text, dict):
            return "{ " + ", ".join(f"{key} = {value(each)}" for key, each in text.items()) + " }"
        # tomlkit writes the escape character as \e, which only TOML 1.1 has.
        return tomlkit.string(text.replace("\x1b", "")).as_string()

    def key(text: str) -> str:
        return text if text.isascii() and text.isalnum() else value(text)

    lines = _comments(draft)
    if draft.name:
        lines.append(f"name = {value(draft.name.to_toml())}")
    comment = "# " + Message("tables.comment-rungs").render(lang)
    lines += ["", *([] if comment in lines else [comment]), "rungs = ["]
    lines += [f"    [{', '.join(value(entry.formula) for entry in rung)}]," for rung in draft.rungs()]
    lines.append("]")
    if draft.deck is not None:
        counts = {entry.card: _count(entry.copies) for entry in draft.deck}
        lines += ["", "[deck]"]
        lines += [
            f"{key(card)} = {count if isinstance(count, int) else value(count)}" for card, count in counts.items()
        ]
    for formula, texts in {entry.formula: role_texts(entry) for entry in draft.entries}.items():
        if texts:
            lines += ["", f"[roles.{key(formula)}]", *(f"{field} = {value(text)}" for field, text in texts.items())]
    return "\n".join(lines).lstrip("\n") + "\n"


def _text(draft: Draft, lang: Language) -> str:
    """As the publisher prints a ladder. It has no room for a second language."""
    lines = _comments(draft)
    if draft.name:
        lines.append(f"{_heading('title', lang)}: {draft.name.render(lang)}")
    for number, rung in enumerate(draft.rungs(), 1):
        listed = [_listed(entry, lang) for entry in rung]
        lines.append(f"{number}. " + ", ".join(role for role, _ in listed))
        lines += [line for _, below in listed for line in below]
    if draft.deck is not None:
        lines.append(f"{_heading('deck', lang)}: " + ", ".join(f"{each.card} {each.copies}" for each in draft.deck))
    return "".join(" ".join(line.splitlines()) + "\n" for line in lines)


def _listed(entry: Entry, lang: Language) -> tuple[str, list[str]]:
    """The role with its texts in brackets or, if they wouldn't read back from there, with lines to go below it."""
    texts = {field: text.render(lang) for field, text in (("name", entry.name), ("note", entry.note)) if text}
    name, note = texts.get("name", _usual_name(entry, lang) if texts else ""), texts.get("note", "")
    inline = entry.formula + "".join(f" ({text})" for text in (name, note) if text)
    read_back = [(role.formula, role.name, role.note) for role in listed_roles(f"{inline}, H2")]
    if not texts or (read_back == [(entry.formula, name, note), ("H2", "", "")] and not _RISKY.search(name + note)):
        return inline, []
    return entry.formula, [f"{_heading(field, lang)}: {entry.formula}: {text}" for field, text in texts.items()]


def _sheets(draft: Draft, lang: Language) -> dict[str, list[list[Cell]]]:
    name = draft.name or Bilingual.of("")
    title: list[Cell] = [_heading("title", lang), *dict.fromkeys((name.en, name.ja))] if draft.name else []
    names, notes = [entry.name for entry in draft.entries], [entry.note for entry in draft.entries]
    columns = [*_text_columns("name", names), *_text_columns("note", notes)]
    headings = ["rung", "formula", "usual-name", *(f"{field}-{each}" if each else field for field, each in columns)]
    roles: list[list[Cell]] = [title, [_heading(heading, lang) for heading in headings]]
    for number, rung in enumerate(draft.rungs(), 1):
        for entry in rung:
            texts = ((getattr(entry, field), each or lang) for field, each in columns)
            own = [text.render(each) if text else "" for text, each in texts]
            roles.append([number, entry.formula, _usual_name(entry, lang), *own])
    sheets = {_heading("roles", lang): roles + [[comment] for comment in _comments(draft)]}
    if draft.deck is not None:
        label: list[Cell] = [_heading("deck", lang)]
        cards: list[list[Cell]] = [[entry.card, _count(entry.copies)] for entry in draft.deck]
        sheets[_heading("deck", lang)] = [label, [_heading("card", lang), _heading("copies", lang)], *cards]
    return sheets


def _text_columns(field: str, texts: Sequence[Bilingual | None]) -> list[tuple[str, Language | None]]:
    """A column for each language, only where some text differs between them."""
    return (
        [(field, lang) for lang in LANGUAGES] if any(each and each.en != each.ja for each in texts) else [(field, None)]
    )


def _usual_name(entry: Entry, lang: Language) -> str:
    name = name_of_text(entry.formula)
    return name.text.render(lang) if name else ""


def _heading(key: str, lang: Language) -> str:
    return Message(f"tables.heading-{key}").render(lang)


def _comments(draft: Draft) -> list[str]:
    return [f"# {printable(' '.join(remark.split()))}" for remark in draft.remarks]


def _count(copies: str) -> int | str:
    return int(copies) if copies.isdecimal() and len(copies) < 12 else copies
