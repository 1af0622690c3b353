"""What the calculations share: neat data, the precision that is asked for, slips, and the working as an explanation."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import NamedTuple

from chemforest.chemistry.quantities.amounts import Amount
from chemforest.chemistry.quantities.conversion import GRAMS
from chemforest.chemistry.quantities.figures import USUAL_FIGURES, figures_in
from chemforest.chemistry.quantities.sheet import WorkedStep
from chemforest.chemistry.quantities.units import PERCENT, Unit
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.problems.problem import Calculation, Solved
from chemforest.teaching.questions.keys import NOTHING, Choice, Key
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting, interleaved

_MOST_NEAT_FIGURES = 4


class Slip(NamedTuple):
    """What a usual mistake gives. Its feedback is `slip-MISTAKE` in catalogues/sums.toml, or the one named."""

    mistake: str
    value: float
    feedback: str = ""

    @property
    def advice(self) -> Bilingual:
        return both(Message(f"sums.slip-{self.feedback or self.mistake}"))


class Draft:
    """One question in the making."""

    def __init__(self, setting: Setting, kind: str, *, weighs: bool = True) -> None:
        """`weighs` is whether atomic weights come into it."""
        self.kind = kind
        self.conventions = setting.conventions
        # With standard weights nothing comes out even, so data and answer all have three figures.
        self.counts_figures = self.conventions.syllabus.significant_figures or (
            weighs and self.conventions.weights == "standard"
        )
        self.weighs = weighs
        self.sheet = Calculation(self.conventions)
        self.is_neat = True

    def datum(self, value: float, unit: Unit | None, figures: int = 2) -> Amount:
        """As the question prints it, with at least `figures`. One that is too long spoils the question."""
        if self.counts_figures:
            return Amount(_rounded(value, USUAL_FIGURES), unit, USUAL_FIGURES)
        # A school balance reads to a hundredth of a gram.
        can_be_read = unit != GRAMS or math.isclose(value, round(value, 2))
        self.is_neat &= can_be_read and figures_in(value) <= _MOST_NEAT_FIGURES
        return Amount(_rounded(value, 12), unit, max(figures, figures_in(value)))

    def question(
        self,
        asked: Message,
        solved: Solved,
        slips: Sequence[Slip] = (),
        *,
        wanted: str | None = None,
        places: int | None = None,
        given: Sequence[object] = (),
        hint: Message | None = None,
    ) -> Iterator[Question]:
        """The question, or none if its numbers aren't neat. With `places`, an answer may need rounding to so many."""
        exact = solved.amount if wanted is None else next(each.value for each in solved.results if each.name == wanted)
        assert isinstance(exact, Amount)
        precision = self._precision(exact.value, places)
        if not precision or not self.is_neat:
            return
        figures, tolerance, how = precision
        answer = Amount(_rounded(exact.value, figures), exact.unit, figures)
        slips = [*slips, Slip("not-out-of-100", exact.value / 100)] if exact.unit == PERCENT else slips
        if how.code == "whole-number":
            inexact = [slip for slip in slips if slip.value > 1 and not math.isclose(slip.value, round(slip.value))]
            slips = [*slips, *(slip._replace(value=round(slip.value)) for slip in inexact)]
            # A wrong method must not round to the right answer.
            if any(round(slip.value) == round(exact.value) for slip in inexact):
                return
        foreseen = tuple(_foreseen(slips, exact, tolerance))
        answer_type = "percentage" if exact.unit == PERCENT else "amount" if exact.unit else "number"
        units = (exact.required_unit().symbol,) if answer_type == "amount" else ()
        stored = _stored(answer if self.counts_figures and self.weighs else exact)
        rounding = [] if math.isclose(answer.value, exact.value) else [Message("sums.rounds-to", answer=answer)]
        # Three figures are a habit that schools teach, so they are never wrong.
        fewest = USUAL_FIGURES if how.code == "exactly" else 0
        yield Question(
            self.kind,
            both(Message("common.sentences", sentences=[asked, how])),
            Bilingual.of(_typed(answer)),
            Key(answer_type, (stored,), foreseen=foreseen, tolerance=tolerance, units=units, figures=fewest),
            explained(_up_to(solved.steps, exact), *rounding),
            given=tuple(map(both, (*solved.statements, *given))),
            hint=both(hint) if hint else NOTHING,
        )

    def _precision(self, value: float, places: int | None) -> tuple[int, float, Message] | None:
        """The figures of the answer, how far off a pupil's may be, and the sentence that asks for it."""
        power = Decimal(repr(_rounded(value, 12))).adjusted()
        last_place = 10.0 ** (power + 1 - USUAL_FIGURES)
        if self.counts_figures:
            # Rounding a molar mass on the way can move the last figure by one.
            tolerance = last_place if self.weighs else last_place / 2
            return USUAL_FIGURES, tolerance, Message("sums.to-figures", figures=USUAL_FIGURES)
        if places is not None and not math.isclose(value, round(value)):
            return power + 1 + places, 10.0**-places / 2, Message("sums.to-one-place")
        if figures_in(value) > _MOST_NEAT_FIGURES:
            return None
        figures = figures_in(value)
        how = Message("sums.whole-number" if math.isclose(value, round(value)) else "sums.exactly")
        return figures, min(last_place, 10.0 ** (power + 1 - figures)) / 2, how


def in_turn(setting: Setting, *streams: Iterator[Question]) -> Iterator[Question]:
    """The forms of a question take turns, so that each is as likely as another."""
    return interleaved(setting.shuffled(streams))


def explained(steps: Iterable[WorkedStep], *ending: object) -> Bilingual:
    """Each step on a line, with its sum indented under it."""
    lines = [
        Message("sums.step-about", title=step.title, subject=step.subject, working=step.working)
        if step.subject
        else Message("sums.step", title=step.title, working=step.working)
        for step in steps
    ]
    return both(Message("sums.lines", lines=[*lines, *ending]))


def _up_to(steps: Sequence[WorkedStep], answer: Amount) -> Sequence[WorkedStep]:
    """A problem may go on to find what the question didn't ask."""
    ends = [index for index, step in enumerate(steps) if step.result and step.result.value == answer.value]
    return steps[: ends[-1] + 1] if ends else steps


def _foreseen(slips: Iterable[Slip], exact: Amount, tolerance: float) -> Iterator[Choice]:
    """Each as a pupil would round it, unless that could be the answer, or an earlier slip."""
    taken = [exact.value, _rounded(exact.value, USUAL_FIGURES)]
    for slip in slips:
        is_far = not math.isclose(slip.value, exact.value, rel_tol=0.1)
        for value in (_rounded(slip.value, figures) for figures in ((3, 2) if is_far else (3,))):
            if abs(value - exact.value) > 3 * tolerance and not any(math.isclose(value, each) for each in taken):
                taken.append(value)
                yield Choice(Bilingual.of(_stored(replace(exact, value=value))), slip.mistake, slip.advice)


def _rounded(value: float, figures: int) -> float:
    return float(Context(figures, ROUND_HALF_UP).create_decimal(f"{value:.12e}"))


def _stored(amount: Amount) -> str:
    return f"{amount.value:.12g} {amount.unit.symbol if amount.unit else ''}".strip()


def _typed(answer: Amount) -> str:
    """Raised digits can't be typed, nor sent through a Japanese console."""
    number = f"{Decimal(f'{answer.value:.{answer.figures - 1}e}'):f}"
    return f"{number}%" if answer.unit == PERCENT else f"{number} {answer.unit.symbol if answer.unit else ''}".strip()
