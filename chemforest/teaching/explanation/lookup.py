"""What a query means: a substance, words of the glossary, or both, as "salt" and "electron" do."""

from typing import TYPE_CHECKING, NamedTuple

from chemforest.core.errors import ChemforestError
from chemforest.teaching.explanation.subject import Subject, find_subject
from chemforest.teaching.glossary import Term, terms_named

if TYPE_CHECKING:
    from chemforest.ladders.ladder import Ladder


class LookedUp(NamedTuple):
    terms: list[Term]
    subject: Subject | None


def look_up(query: str, ladder: "Ladder | None" = None) -> LookedUp:
    """Raises ChemforestError for what is neither."""
    terms = terms_named(query)
    try:
        subject = find_subject(query, ladder)
    except ChemforestError:
        if not terms:
            raise
        return LookedUp(terms, None)
    # ION parses as iodine, oxygen and nitrogen, but nobody means that.
    return LookedUp(terms, None if terms and not subject.identity.name else subject)
