"""Predicts a reaction: finds the rule, and refuses to go on where it would give something that isn't real."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from chemforest.chemistry.elements import elements
from chemforest.chemistry.equations import Equation
from chemforest.chemistry.formulas.structure import Count
from chemforest.chemistry.reactions.applying import Application
from chemforest.chemistry.reactions.ionic import net_ionic, spectators
from chemforest.chemistry.reactions.observing import gas_tests, signs_of, warnings_about
from chemforest.chemistry.reactions.prediction import Means, Prediction, Text, WordEquation
from chemforest.chemistry.reactions.reagents import Reagent
from chemforest.chemistry.reactions.rules import Wording, first_fitting
from chemforest.chemistry.reactions.tables import sentence, table
from chemforest.chemistry.reactions.typed_mixtures import read_mixture
from chemforest.chemistry.substances.ions import ion_keyed
from chemforest.chemistry.substances.lookup.naming import implausible
from chemforest.chemistry.substances.salts import pair, split_hydrate
from chemforest.core.messages import Message


def react(typed: str, by: Means | None = None) -> Prediction:
    """From formulas or names, such as "Zn + HCl". Raises ChemforestError for what can't be read."""
    mixture = read_mixture(typed)
    prediction = predict(mixture.reagents, by or mixture.by)
    notes = (*mixture.notes, *_about_amounts(prediction, mixture.reagents, mixture.amounts), *prediction.notes)
    return replace(prediction, notes=notes)


def predict(reagents: Sequence[Reagent], by: Means | None = None) -> Prediction:
    reagents = list(dict.fromkeys(reagents))
    if unreal := next((each for each in reagents if not each.is_real), None):
        return _unknown(reagents, _why_not_real(unreal))
    if not by and any("hot" in each.flags or (each.text, each.state) == ("H2O", "g") for each in reagents):
        by = "heat"
    if any(each.formula.charge for each in reagents):
        return _between_ions(reagents, by)
    for attempt in (reagents, _dissolved(reagents, by)):
        if found := first_fitting(attempt, by):
            return _by_rule(Application(*found), attempt)
    alone = len(reagents) == 1 and not by
    return _unknown(reagents, Message("react.alone" if alone else "react.no-rule"))


def _dissolved(reagents: Sequence[Reagent], by: Means | None) -> list[Reagent]:
    """Takes water, and a hydrate's water, for no more than the solvent."""
    solutes = [each for each in reagents if each.text != "H2O"]
    wet = len(solutes) < len(reagents) and (len(solutes) > 1 or by == "electrolysis")
    if wet and any("soluble" in each.flags for each in solutes):
        reagents = [replace(each, state=each.state or "aq") if each.fits("@soluble") else each for each in solutes]
    if len(reagents) == 1 and by != "electrolysis":
        return list(reagents)
    return [
        Reagent(split_hydrate(each.formula)[0], "aq", each.qualifiers)
        if each.identity.water and "soluble" in each.flags
        else each
        for each in reagents
    ]


def _by_rule(application: Application, typed: Sequence[Reagent]) -> Prediction:
    rule = application.rule
    reactants, products = application.reactants(), application.products()
    if unreal := next((each for each in products if not each.is_real), None):
        remark = unreal.identity.remark
        key = "react.product-not-real" if remark else "react.product-unconfirmed"
        return _unknown(typed, Message(key, product=unreal.formula, why=remark))
    names = _names(application, reactants, products)

    def said(wording: Wording | None) -> tuple[Text, ...]:
        return (sentence(wording, names),) if wording else ()

    prediction = Prediction(
        rule.status,
        tuple(each.formula for each in typed),
        sentence(rule.why, names),
        warnings=(*said(rule.warning), *warnings_about([*reactants, *products])),
        notes=said(rule.note),
    )
    if rule.status != "reacts":
        return prediction
    equation = application.equation(typed)
    if not equation or any(not each.state for each in products):
        return _unknown(typed, Message("react.no-rule"))
    in_water = not any(each.fits("acids @l") for each in reactants)
    signs = said(rule.seen) or (() if rule.dry else signs_of(reactants, products))
    return replace(
        prediction,
        reactants=tuple(term.formula for term in equation.reactants),
        kind=rule.kind,
        equation=equation,
        words=_in_words(equation),
        ionic=net_ionic(equation) if in_water else None,
        spectators=spectators(equation) if in_water else (),
        halves=application.halves(),
        conditions=sentence(rule.needs, names) if rule.needs else None,
        seen=(*signs, *gas_tests(products)),
    )


def _names(application: Application, reactants: Sequence[Reagent], products: Sequence[Reagent]) -> dict[str, object]:
    """What a rule's texts can mention."""
    states = {each.formula: each.state for each in reactants}
    names: dict[str, object] = {}
    for letter, reagent in zip("abc", application.matched, strict=False):
        names[letter] = reagent.name(states.get(reagent.formula))
        if reagent.metal:
            names[f"metal_{letter}"] = elements()[reagent.metal].name
    if products:
        names["product"] = products[0].name(products[0].state)
        names["solid"] = [each.name("s") for each in products if each.state == "s"]
    return names


def _in_words(equation: Equation) -> WordEquation:
    sides = (equation.reactants, equation.products)
    return WordEquation(*(tuple(Reagent(term.formula).name(term.state) for term in side) for side in sides))


def _between_ions(reagents: Sequence[Reagent], by: Means | None) -> Prediction:
    """Gives each ion a partner that should take no part, and keeps the answer only if it doesn't."""
    partners = table("partners")
    whole = []
    for reagent in reagents:
        if ion := reagent.identity.ion:
            partner = ion_keyed(partners.get(ion.key, partners["cation" if ion.charge > 0 else "anion"]))
            salt = pair(ion, partner) if ion.charge > 0 else pair(partner, ion)
            reagent = Reagent(salt.formula, "aq", reagent.qualifiers)
        whole.append(reagent)
    typed = tuple(each.formula for each in reagents)
    if by == "electrolysis" or any(each.formula.charge for each in whole):
        return _unknown(reagents, Message("react.no-rule"))
    found = predict(whole, by)
    note = Message("react.ions-taken-as", substances=[each.formula for each in whole])
    if found.status == "none":
        return replace(found, reactants=typed, notes=(note, *found.notes))
    taking_part = tuple(term.formula for term in found.ionic.reactants) if found.ionic else ()
    if not found.ionic or {each for each in taking_part if str(each) != "H2O"} != set(typed):
        return _unknown(reagents, Message("react.no-rule"))
    return replace(
        found, reactants=taking_part, equation=found.ionic, words=None, spectators=(), notes=(note, *found.notes)
    )


def _unknown(reagents: Sequence[Reagent], reason: Message) -> Prediction:
    warnings = tuple(warnings_about(reagents))
    return Prediction("unknown", tuple(each.formula for each in reagents), reason, warnings=warnings)


def _why_not_real(reagent: Reagent) -> Message:
    if likely := implausible(reagent.formula):
        return Message("react.probably-meant", substance=reagent.formula, likely=likely)
    return Message("react.not-known", substance=reagent.formula)


def _about_amounts(prediction: Prediction, reagents: Sequence[Reagent], amounts: Sequence[Count]) -> list[Message]:
    """2C + O2 was typed with carbon monoxide in mind, so the answer must say that the 2 was not used."""
    if not prediction.equation or set(amounts) == {1}:
        return []
    needed = {term.formula: term.coefficient for term in prediction.equation.reactants}
    pairs = zip(reagents, amounts, strict=True)
    ratios = {Fraction(amount) / needed[each.formula] for each, amount in pairs if each.formula in needed}
    return [Message("react.amounts-ignored")] if len(ratios) > 1 else []
