"""Anki's text format (Anki 2.1.55 or newer). A note's GUID comes from what it asks, so a second import updates it."""

import csv
import hashlib
import io
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chemforest.chemistry.substances.lookup.naming import substance_of
from chemforest.classroom.exports.markup import html_of, label_of
from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.teaching.questions import Question
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.species import Species, usual_name
from chemforest.teaching.sources import AnySource

_HEADER = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
# The wrong choice Na⁺Cl counts as Na⁺Cl⁻, from which the GUIDs in users' collections were made.
_HALF_CHARGED = re.compile(r"([²³⁴]?)⁺[A-Z][A-Za-z₀-₉()]*(?=·|<br>|$)")


class Note(NamedTuple):
    identity: str
    front: str
    back: str
    tag: str
    subject: str | None  # the formula that it is about


def question_notes(questions: Iterable[Question], lang: Language) -> Iterator[Note]:
    for question in questions:
        front = html_of(question.text(lang), *question.choice_lines(lang))
        back = f"<b>{html_of(question.solution.render(lang))}</b><br>{html_of(question.explanation.render(lang))}"
        identity = _HALF_CHARGED.sub(r"\g<0>\1⁻", front) if question.kind == "choose-formula" else front
        yield Note(identity, front, back, question.kind, question.subject)


def role_notes(source: AnySource, lang: Language) -> Iterator[Note]:
    """For each role that has a name: formula to name, and name to formula."""
    if isinstance(source, Bank):
        raise ChemforestError("quiz.not-together", option="--roles", other="--bank")
    listed: Iterable[Role | Species] = source.roles if isinstance(source, Ladder) else source.substances + source.ions
    for role in listed:
        if name := usual_name(role):
            substance = substance_of(role.parsed)
            remark = (role.note if isinstance(role, Role) else None) or (substance and substance.found)
            about = html_of(remark.render(lang)) if remark else ""
            for tag, shown, hidden in (("name", role, name), ("formula", name, role)):
                front = html_of(Message(f"export.ask-{tag}", shown=shown).render(lang))
                back = f"<b>{html_of(hidden.render(lang))}</b><br>{about}"
                yield Note(f"{tag} {role.formula}", front, back, tag, role.formula)


def anki_text(notes: Iterable[Note], source: AnySource, lang: Language) -> str:
    """Anki keeps a note in one deck, and an import replaces its tags. So it is tagged with every level that has it."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    # Two colons would start a sub-deck.
    name = re.sub(":+", ":", label_of(source.name.render(lang))).strip(":") or "-"
    own = (source.level if isinstance(source, Ladder) else None) or "_".join(re.findall(r"\w+", name)) or "-"
    formulas = {level: {role.formula for role in built_in_ladder(level).roles} for level in LEVELS}
    for note in {note.identity: note for note in notes}.values():
        guid = "cf" + hashlib.sha256(f"{lang} {note.identity}".encode()).hexdigest()[:18]
        levels = dict.fromkeys([*(level for level in LEVELS if note.subject in formulas[level]), own])
        tags = ["chemforest", note.tag, *(f"chemforest::{level}" for level in levels)]
        writer.writerow([guid, f"chemforest::{name}", note.front, note.back, " ".join(tags)])
    return _HEADER + text.getvalue()
