"""An equation before and after balancing, and the amounts that react."""

from collections.abc import Sequence

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.equations.balancing import Balance, imbalances
from chemforest.chemistry.equations.equation import CHARGE
from chemforest.chemistry.equations.method import BalancingStep
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.yields import Yields
from chemforest.core.messages import Message
from chemforest.teaching.balancing import WorkedEquation
from chemforest.teaching.reacting_amounts import limiting_working, percent_yields, portions_table
from chemforest.terminal.chemistry.calculating import show_steps
from chemforest.terminal.console.screen import Screen, Styled


def show_balance(screen: Screen, worked: WorkedEquation, notes: Sequence[Message], *, with_method: bool) -> None:
    typed, result = worked.typed, worked.result
    finished = typed == result.balanced
    screen.say(Message("balance.as-typed", equation=typed), style="bold")
    _show_atoms(screen, typed)
    if finished:
        screen.say(Message("balance.already-balanced"), style="bold green")
    elif typed.is_balanced and not worked.was_completed:
        screen.say(Message("balance.not-smallest" if result.balanced else "balance.one-of-many"))
    elif any(coefficient != 1 for coefficient in typed.coefficients):
        for imbalance in imbalances(typed):
            screen.say(imbalance)
    if not result.balanced:
        _show_why_not(screen, result)
    elif not finished:
        if with_method and not typed.is_balanced:
            _show_method(screen, worked.method())
        screen.line()
        key = "balance.completed" if worked.was_completed else "balance.balanced"
        screen.say(Message(key, equation=result.balanced), style="bold green")
        _show_atoms(screen, result.balanced)
    screen.notes(notes)


def _show_method(screen: Screen, steps: Sequence[BalancingStep]) -> None:
    if steps:
        screen.heading(Message("method.heading"))
    for number, step in enumerate(steps, 1):
        screen.say(step.said, bullet=f"{number}. ")
        if step.equation:
            screen.say(step.equation, indent=5)


def _show_atoms(screen: Screen, equation: Equation) -> None:
    rows = []
    for tally in equation.tallies():
        name = Message("balance.row-charge") if tally.key == CHARGE else tally.key
        verdict = Message("balance.equal") if tally.balanced else Styled(Message("balance.unequal"), "red")
        rows.append((name, *tally.texts, verdict))
    headers = [Message("balance.column-atom"), Message("balance.column-left"), Message("balance.column-right"), ""]
    screen.table(rows, headers, "<>><", indent=2)


def _show_why_not(screen: Screen, result: Balance) -> None:
    reactions = [result.typed.with_coefficients(each) for each in result.reactions]
    # A species on both sides makes a "reaction" such as MnO2 → MnO2, which the reasons explain in words.
    reactions = [each for each in reactions if each.reactants != each.products]
    if result.status == "impossible":
        screen.heading(Message("balance.impossible"))
    elif result.reasons:
        screen.heading(Message("balance.not-unique"))
    else:
        screen.heading(Message("balance.multiple", count=len(reactions)))
    for number, reaction in enumerate(reactions, 1):
        screen.say(reaction, indent=2, bullet=f"({number}) " if len(reactions) > 1 else "")
    for reason in result.reasons:
        screen.say(reason)


def show_yields(screen: Screen, amounts: Yields, conventions: Conventions) -> None:
    screen.heading(Message("balance.amounts"))
    for statement in amounts.statements:
        screen.say(statement)
    for measured in amounts.measured:
        screen.line()
        screen.say(Message("balance.given", species=measured.term.formula, amount=measured.given.amount))
        show_steps(screen, measured.working.steps, indent=2)
    screen.line()
    for sentence in limiting_working(amounts):
        decides = sentence.code in ("limiting", "run-out-together")
        screen.say(sentence, style="bold" if decides else "", indent=2 if sentence.code == "quotient" else 0)
    screen.line()
    headers, rows = portions_table(amounts, conventions)
    screen.table(rows, headers, "<<>>>"[: len(headers)], indent=2)
    for sentence in percent_yields(amounts):
        screen.say(sentence)
    screen.notes(amounts.notes)
