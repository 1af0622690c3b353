"""What would be seen in a reaction in water, and which of its substances call for a warning."""

from collections.abc import Iterator, Sequence

from chemforest.chemistry.reactions.prediction import Text
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.tables import sentence, table
from chemforest.core.messages import Bilingual, Message


def signs_of(reactants: Sequence[Reagent], products: Sequence[Reagent]) -> list[Text]:
    """The reagents all have their states."""
    signs = list(_signs(reactants, products))
    colours_known = _solution_colour(reactants) and _solution_colour(products)
    return signs or ([Message("react.nothing-to-see")] if colours_known else [])


def gas_tests(products: Sequence[Reagent]) -> list[Text]:
    tests = table("gas_tests")
    return [sentence(tests[each.text], {}) for each in products if each.state == "g" and each.text in tests]


def warnings_about(reagents: Sequence[Reagent]) -> list[Text]:
    names: dict[str, list[Bilingual]] = {}
    for hazard in table("hazard"):
        names.setdefault(hazard["code"], []).extend(
            each.name(each.state) for each in reagents if each.fits(hazard["of"])
        )
    return [Message(f"react.{code}", substances=found) for code, found in names.items() if found]


def _signs(reactants: Sequence[Reagent], products: Sequence[Reagent]) -> Iterator[Text]:
    solids = [each for each in reactants if each.state == "s"]
    settling = [each for each in products if each.state == "s"]
    if any(each.state == "g" for each in products):
        yield Message("react.bubbles")
    if solids and not settling:
        yield Message("react.used-up", substance=solids[0].name("s"))
    for solid in settling:
        colour = _colour(solid, "solid_colours")
        if solids:
            key = "react.coloured-coat" if colour else "react.coat"
            yield Message(key, colour=colour, substance=solid.name("s"), under=solids[0].name("s"))
        else:
            yield Message(
                "react.coloured-precipitate" if colour else "react.precipitate",
                colour=colour,
                substance=solid.name("s"),
            )
    before, after = _solution_colour(reactants), _solution_colour(products)
    if before and after and before != after:
        yield Message("react.solution-turns", before=before, after=after)


def _solution_colour(reagents: Sequence[Reagent]) -> Bilingual | None:
    """None where it isn't listed, or is a mixture of colours."""
    colours = {_colour(each, "solution_colours") for each in reagents if each.state == "aq"}
    colourless = Bilingual.of(table("colours")["colourless"])
    shown = colours - {colourless} or {colourless}
    return shown.pop() if len(shown) == 1 else None


def _colour(reagent: Reagent, name: str) -> Bilingual | None:
    colour = next((colour for colour, pattern in table(name).items() if reagent.fits(pattern)), None)
    return Bilingual.of(table("colours")[colour]) if colour else None
