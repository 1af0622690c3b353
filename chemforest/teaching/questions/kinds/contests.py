"""Questions about which role is the stronger. Each shows the rungs that it turns on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Cards, Role, contest
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import ROLE, Topic, its_answers, kind
from chemforest.teaching.questions.kinds.one_column import (
    LONGEST_COLUMN,
    is_it_dead,
    label,
    makes_a_column,
    what_it_makes,
    which_card,
)
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.species import described, own_names
from chemforest.teaching.verdicts import contest_reason, needs_text

_HAND = 5
_DEALS = 6
_RUNGS_SHOWN = 5
_COLUMN_WORDS = {"A": ("first", "1st", "上", "先"), "B": ("second", "2nd", "下", "後")}


@kind("winner", ROLE, hint="question-hints.winner")
def which_wins(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if not setting.can_lay(role) or len(role.cards) > LONGEST_COLUMN:
        return
    for other in setting.drawn(setting.playable):
        if other is role or len(other.cards) > LONGEST_COLUMN:
            continue
        columns = [setting.laid_out(each.cards, each) for each in (role, other)]
        if other.rung == role.rung and setting.rng.random() < 0.5:
            columns[0] = _with_wild(setting, columns[0], role)
        yield _contest_question(setting, setting.shuffled(columns), role)


def _with_wild(setting: LadderSetting, column: Cards, role: Role) -> Cards:
    wild = (*column[1:], WILD)
    return wild if len(column) > 1 and setting.ladder.judge(wild).role is role else column


def _contest_question(setting: LadderSetting, columns: Sequence[Cards], subject: Role) -> Question:
    first, second = map(setting.ladder.judge, columns)
    roles = [judgement.role for judgement in (first, second) if judgement.role]
    winner, rule = contest(first, second)
    given = _rung_lines([*roles, *setting.near_misses(subject.cards, roles, 2)])
    if rule != "higher-rung":
        given += (both(Message("quiz.tie-rule")),)
    choices = tuple(
        Choice(both(Message("quiz.column", letter=letter)), also=(letter, *words, *{role.formula} - {"B"}))
        for (letter, words), role in zip(_COLUMN_WORDS.items(), roles, strict=True)
    )
    made = Message("quiz.columns-make", first=described(roles[0]), second=described(roles[1]))
    return Question(
        "winner",
        both(Message("quiz.ask-winner")),
        choices[winner == "second"].text,
        Key("choice", ("2" if winner == "second" else "1",), choices=choices),
        both(Message("common.sentences", sentences=[made, contest_reason(first, second)])),
        subject.formula,
        columns[0],
        columns[1],
        given,
    )


@kind("best", ROLE, hint="question-hints.best", hides=its_answers)
def best_in_hand(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if not makes_a_column(setting, role) or len(role.cards) > _HAND:
        return
    for _ in range(_DEALS):
        hand = [*role.cards, *setting.rest_of_deck(role.cards)][:_HAND]
        made = _roles_in(setting, hand)
        if made[0].rung == role.rung:
            yield _strongest_question(setting, "best", setting.laid_out(hand, role), role, made)


def _roles_in(setting: LadderSetting, hand: Sequence[str]) -> list[Role]:
    """Strongest first."""
    picks = dict.fromkeys(pick for size in range(len(hand)) for pick in combinations(sorted(hand), size + 1))
    made = (setting.ladder.judge(pick).role for pick in picks)
    return sorted(filter(None, made), key=lambda role: role.rung)


@kind("wild", ROLE, hint="question-hints.wild", hides=its_answers)
def best_with_wild(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if not makes_a_column(setting, role):
        return
    for missing in setting.shuffled(dict.fromkeys(role.cards)):
        column = list(role.cards)
        column.remove(missing)
        if setting.ladder.judge([*column, WILD]).role is role:
            fitting = (setting.ladder.judge([*column, card]).role for card in setting.ladder.deck)
            made = sorted(filter(None, fitting), key=lambda each: each.rung)
            yield _strongest_question(setting, "wild", (*setting.laid_out(column, role), WILD), role, made)


def _strongest_question(setting: LadderSetting, kind: str, cards: Cards, role: Role, made: list[Role]) -> Question:
    best = [role, *(each for each in made if each.rung == role.rung and each is not role)]
    weaker = [each for each in made if each.rung > role.rung][:2]
    shown = [*best[:3], *weaker]
    shown += setting.near_misses(cards, made, max(2, _RUNGS_SHOWN - len(shown)))
    foreseen = [Choice(Bilingual.of(each.formula), feedback=_too_weak(each, role)) for each in weaker]
    foreseen += [
        Choice(Bilingual.of(each.formula), feedback=_out_of_reach(each, cards)) for each in shown if each not in made
    ]
    why = Message(f"quiz.why-{kind}", roles=[described(each) for each in best[:3]], rung=role.rung)
    return Question(
        kind,
        both(Message(f"quiz.ask-{kind}")),
        Bilingual.of(role.formula),
        Key("substance", tuple(each.formula for each in best), own_names(best), foreseen=tuple(foreseen)),
        both(why),
        role.formula,
        cards,
        given=_rung_lines(shown, by_name=True),
    )


def _too_weak(role: Role, best: Role) -> Bilingual:
    return both(Message("quiz.too-weak", role=role, rung=role.rung, best=best, best_rung=best.rung))


def _out_of_reach(role: Role, cards: Cards) -> Bilingual:
    if WILD in cards:
        return both(Message("quiz.does-not-fit", role=role, cards=needs_text(Counter(role.cards))))
    return both(Message("quiz.cards-lacking", role=role, cards=needs_text(Counter(role.cards) - Counter(cards))))


def _rung_lines(roles: Iterable[Role], *, by_name: bool = False) -> tuple[Bilingual, ...]:
    """Part of the ladder, strongest first."""
    rungs: dict[int, list[object]] = {}
    for role in sorted(dict.fromkeys(roles), key=lambda role: (role.rung, role.formula)):
        rungs.setdefault(role.rung, []).append(label(role) if by_name else role)
    lines = [Message("quiz.rung", rung=rung, roles=shown) for rung, shown in rungs.items()]
    return tuple(map(both, [Message("quiz.part-of-ladder"), *lines]))


TOPICS = (
    Topic(
        "cards",
        (what_it_makes, which_card, which_wins, is_it_dead, best_in_hand, best_with_wild),
        Message("quiz.topic-cards"),
        ("card", "game", "roles", "カード", "手役"),
    ),
)
