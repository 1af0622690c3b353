"""The rules in lessons/reaction-rules/, and finding the first that fits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from chemforest.chemistry.reactions.prediction import Means, Status
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.tables import FOLDER, more_reactive
from chemforest.chemistry.substances.salts import pair
from chemforest.core.resources import resource_path, resource_toml

# A rule's own `{en, ja}`, or the key of a shared text.
Wording = str | Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Rule:
    """The fields are explained in lessons/reaction-rules/substances.toml."""

    reactants: Sequence[str]
    why: Wording
    status: Status = "reacts"
    kind: str | None = None
    by: Means | None = None
    dry: bool = False
    wet_or_dry: bool = False
    even_heated: bool = False
    when: str | None = None
    uses: str | None = None
    gives: str = ""
    coefficients: Sequence[int] = ()
    reversible: bool = False
    halves: Sequence[str] = ()
    needs: Wording | None = None
    seen: Wording | None = None
    note: Wording | None = None
    warning: Wording | None = None

    def holds_for(self, by: Means | None) -> bool:
        if self.by or by == "electrolysis":
            return self.by == by
        return by is None or self.status != "none" or self.even_heated


@cache
def rules() -> tuple[Rule, ...]:
    files = sorted(resource_path("lessons", FOLDER).glob("[0-9]*.toml"))
    return tuple(Rule(**entry) for file in files for entry in resource_toml("lessons", FOLDER, file.name)["rule"])


def first_fitting(reagents: Sequence[Reagent], by: Means | None) -> tuple[Rule, tuple[Reagent, ...]] | None:
    """The rule, and the reagents in the order of its patterns."""
    wet, dry = _can_be_wet(reagents), all(reagent.state != "aq" for reagent in reagents)
    orders = list(permutations(reagents))
    for rule in rules():
        if len(rule.reactants) != len(reagents) or not rule.holds_for(by):
            continue
        if not (rule.wet_or_dry or rule.status == "unknown" or (dry if rule.dry else wet)):
            continue
        for order in orders:
            if all(map(Reagent.fits, order, rule.reactants)) and (not rule.when or _CONDITIONS[rule.when](*order)):
                return rule, order
    return None


def _can_be_wet(reagents: Sequence[Reagent]) -> bool:
    if any("molten" in reagent.flags for reagent in reagents):
        return False
    return any(
        reagent.state == "aq"
        or (reagent.state in (None, "l") and (reagent.text == "H2O" or "soluble" in reagent.flags))
        for reagent in reagents
    )


def _swapped(first: Reagent, second: Reagent) -> list[Reagent]:
    """What the two make by changing partners, leaving out any that is one of them again."""
    pairs = [(one.cation, other.anion) for one, other in ((first, second), (second, first))]
    made = [Reagent(pair(cation, anion).formula) for cation, anion in pairs if cation and anion]
    return [each for each in made if each.text not in (first.text, second.text)]


def _precipitates(first: Reagent, second: Reagent) -> bool:
    return any(each.fits("@insoluble") or each.fits("thin-precipitates") for each in _swapped(first, second))


def _all_dissolve(first: Reagent, second: Reagent) -> bool:
    return all(each.is_real and each.fits("@soluble !thin-precipitates") for each in _swapped(first, second))


_CONDITIONS: dict[str, Callable[..., bool]] = {
    "more-reactive": lambda first, second: more_reactive(first.metal, second.metal),
    "less-reactive": lambda first, second: more_reactive(second.metal, first.metal),
    "same-metal": lambda first, second: first.metal == second.metal,
    "same-anion": lambda first, second: first.anion == second.anion,
    "precipitate": _precipitates,
    "all-dissolve": _all_dissolve,
}
