"""A sketch as its editor shows it: each role and card with its faults, and each fault with the edits that mend it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from chemforest.chemistry.elements import elements
from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.tables.decks import whole_copies
from chemforest.ladders.tables.diagnostics import Diagnostic
from chemforest.ladders.tables.editor.editing import Edit
from chemforest.ladders.tables.editor.sketch import Sketch, SketchedCard, SketchedRole
from chemforest.ladders.tables.role_checks import ReadRole

_OF_THE_WHOLE_DECK = ("deck-too-small", "deck-too-large")
_MOST_SUGGESTIONS = 4


class Remedy(NamedTuple):
    label: Message
    edit: Edit


class Finding(NamedTuple):
    severity: str
    message: Message
    why: Message
    remedies: Sequence[Remedy]


class RoleRow(NamedTuple):
    role: SketchedRole
    formula: str  # with its subscripts, where it can be read
    usual_name: Bilingual | None
    cards: Mapping[str, int]
    findings: Sequence[Finding]


class CardRow(NamedTuple):
    card: SketchedCard
    is_element: bool
    findings: Sequence[Finding]


@dataclass(frozen=True)
class Review:
    rungs: Sequence[Sequence[RoleRow]]
    deck: Sequence[CardRow]
    deck_findings: Sequence[Finding]
    errors: int
    warnings: int
    certain_fixes: int

    @property
    def deck_size(self) -> int:
        return sum(whole_copies(row.card.copies) for row in self.deck)


def review(sketch: Sketch) -> Review:
    report = sketch.report()
    findings: dict[int, list[Finding]] = defaultdict(list)
    for each in report.diagnostics:
        key = 0 if each.code in _OF_THE_WHOLE_DECK else int(each.place.text or 0)
        if each.code != "no-roles":  # an empty table shows that by itself
            findings[key].append(Finding(each.severity, each.message, each.why, list(_remedies(each, key))))
    read = {int(entry.place.text): outcome for entry, outcome in report.outcomes}
    return Review(
        rungs=[[_row(role, read[role.key], findings[role.key]) for role in rung] for rung in sketch.rungs],
        deck=[CardRow(card, card.card in elements(), findings[card.key]) for card in sketch.deck],
        deck_findings=findings[0],
        errors=len(report.errors),
        warnings=len(report.diagnostics) - len(report.errors),
        certain_fixes=sum(each.fixable for each in report.diagnostics),
    )


def _row(role: SketchedRole, read: ReadRole | Diagnostic, findings: Sequence[Finding]) -> RoleRow:
    if isinstance(read, Diagnostic):
        return RoleRow(role, role.formula, None, {}, findings)
    name = name_of(read.formula)
    return RoleRow(role, read.formula.unicode(), name.text if name else None, read.cards, findings)


def _remedies(fault: Diagnostic, key: int) -> Iterator[Remedy]:
    """The likeliest first."""
    about: dict[str, Any] = fault.message.arguments
    for formula in fault.suggestions[:_MOST_SUGGESTIONS]:
        yield Remedy(Message("editor.write", formula=formula), Edit("respell", key, formula))
    if halves := about.get("halves"):
        yield Remedy(Message("editor.split", halves=halves), Edit("split", key, " ".join(halves)))
    match fault.code:
        case "not-in-deck" | "needs-wildcard":
            cards = ", ".join(f"{each.arguments['card']} {each.arguments['count']}" for each in about["cards"])
            yield Remedy(Message("editor.add-to-deck", cards=about["cards"]), Edit("add-cards", 0, cards))
        case "weaker-than-its-part":
            above = str(about["part"].rung - 0.5)
            yield Remedy(Message("editor.move-above", role=about["part"]), Edit("move", key, above))
        case "same-cards":
            beside = str(about["other"].rung)
            yield Remedy(Message("editor.move-beside", role=about["other"]), Edit("move", key, beside))
        case "name-mismatch" | "number-as-name":
            yield Remedy(Message("editor.use-usual-name"), Edit("unname", key))
            if other := about.get("other"):
                yield Remedy(Message("editor.write", formula=str(other)), Edit("respell", key, str(other)))
            return
        case "bad-count":
            yield Remedy(Message("editor.make-one"), Edit("recount", key, "1"))
        case "duplicate-card":
            yield Remedy(Message("editor.add-up"), Edit("merge-card", key))
        case "deck-too-small" | "deck-too-large":
            yield Remedy(Message("editor.propose-deck"), Edit("propose-deck"))
            return
    if fault.severity == "error" or fault.code in ("twin-roles", "unused-card", "implausible-formula"):
        yield Remedy(Message("editor.take-out"), Edit("remove", key))
