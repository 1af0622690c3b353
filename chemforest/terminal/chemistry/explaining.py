"""Shows the explanation of a formula or a name."""

from typing import TYPE_CHECKING

from chemforest.chemistry.elements import element_of
from chemforest.chemistry.formulas.rendering import number_text
from chemforest.core.messages import Message
from chemforest.teaching.explanation.facts import Facts, facts_of
from chemforest.teaching.explanation.isotopes import symbol_text
from chemforest.teaching.explanation.lookup import look_up
from chemforest.teaching.explanation.sections import (
    brief_sections_of,
    other_names,
    place_text,
    sections_of,
    weight_text,
)
from chemforest.teaching.explanation.warnings import warnings_of
from chemforest.teaching.glossary import Term
from chemforest.terminal.console.encoding import can_encode
from chemforest.terminal.console.screen import Screen

if TYPE_CHECKING:
    from chemforest.ladders.ladder import Ladder

# A Japanese console draws each block two cells wide, so the longest bar must fit twice over.
_LONGEST_BAR = 16
_TABLE_WIDTH = 42


def explain_briefly(screen: Screen, query: str, ladder: "Ladder") -> None:
    """A few lines for the middle of a game. Raises ChemforestError for what means nothing."""
    terms, subject = look_up(query, ladder)
    show_terms(screen, terms)
    if subject:
        _show_briefly(screen, facts_of(subject, ladder), ladder)


def show_terms(screen: Screen, terms: list[Term]) -> None:
    for term in terms:
        screen.say(term.name, style="bold")
        for text in filter(None, (term.means, term.example)):
            screen.say(text, indent=2)


def show_facts(screen: Screen, facts: Facts) -> None:
    _show_title(screen, facts)
    identity = facts.subject.identity
    if screen.lang == "en" and identity.name and can_encode(identity.name.text.ja, screen.encoding):
        screen.say(Message("explain.in-japanese", name=_with_reading(identity.name.text.ja, identity.name.reading)))
    if names := other_names(identity, screen.lang):
        screen.say(Message("explain.other-names", names=names))
    _show_warnings(screen, facts)
    for section in sections_of(facts):
        screen.heading(section.heading)
        if section.key == "mass" and len(facts.shares) > 1:
            _show_shares(screen, facts)
        for paragraph in section.paragraphs:
            screen.say(paragraph, indent=2, bullet="- " if section.key == "facts" else "")


def _show_briefly(screen: Screen, facts: Facts, ladder: "Ladder") -> None:
    _show_title(screen, facts)
    _show_warnings(screen, facts)
    for section in brief_sections_of(facts):
        screen.say(Message("common.sentences", sentences=list(section.paragraphs)), indent=2)
    for place in facts.places:
        if place.level == ladder.level:
            screen.say(place_text(place), indent=2)


def _show_title(screen: Screen, facts: Facts) -> None:
    name = facts.subject.identity.name
    shown = "" if not name else _with_reading(name.text.ja, name.reading) if screen.lang == "ja" else name
    screen.say(facts.subject.formula, "  ", shown, style="bold")


def _show_warnings(screen: Screen, facts: Facts) -> None:
    screen.notes(facts.subject.notes)
    for warning in warnings_of(facts):
        screen.say(warning, style="yellow")


def _with_reading(name: str, reading: str) -> str:
    return name if reading == name else f"{name}（{reading}）"


def _show_shares(screen: Screen, facts: Facts) -> None:
    longest = max(4, min(_LONGEST_BAR, (screen.width - _TABLE_WIDTH) // 2))
    rows = [
        (
            f"{symbol_text(share.key)} {element_of(share.key).name.render(screen.lang)}",
            number_text(share.atoms),
            weight_text(share.weight * share.atoms),
            f"{share.fraction:.1%}",
            screen.bar(share.fraction, longest),
        )
        for share in facts.shares
    ]
    headers = [Message(f"explain.column-{column}") for column in ("element", "atoms", "mass", "share")]
    screen.table(rows, [*headers, ""], align="<>>><", indent=2)
