"""Questions about one column of cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Role
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.kind import ROLE, its_answers, kind
from chemforest.teaching.questions.ladder_setting import LadderSetting
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.species import described, own_names, telling_name
from chemforest.teaching.verdicts import dead_reason, needs_text

LONGEST_COLUMN = 24

_CANDIDATES = 4
_MOST_LISTED = 9
_YES = Choice(Bilingual("yes", "はい"), also=("y", "dead", "it is dead", "true", "うん", "○", "まる"))
_NO = Choice(Bilingual("no", "いいえ"), also=("n", "not dead", "alive", "it is not dead", "false", "×", "ばつ"))


def makes_a_column(setting: LadderSetting, role: Role) -> bool:
    """A single card would be its own answer."""
    return 1 < len(role.cards) <= LONGEST_COLUMN and setting.can_lay(role)


def label(role: Role) -> object:
    """What a list of candidates calls a role: its name where it has one, so that the formula is left to the pupil."""
    return telling_name(role) or role


@kind("role", ROLE, hint="question-hints.role", hides=its_answers)
def what_it_makes(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if makes_a_column(setting, role):
        counts = [Message("quiz.card-count", count=count, card=card) for card, count in Counter(role.cards).items()]
        yield Question(
            "role",
            both(Message("quiz.ask-role")),
            Bilingual.of(role.formula),
            Key("substance", (role.formula,), own_names([role]), any_order=not name_of(role.parsed)),
            both(Message("quiz.why-role", counts=counts, role=described(role), rung=role.rung)),
            role.formula,
            setting.laid_out(role.cards, role),
        )


@kind("complete", ROLE, hint="question-hints.complete")
def which_card(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if not makes_a_column(setting, role):
        return
    for missing in setting.shuffled(dict.fromkeys(role.cards)):
        column = list(role.cards)
        column.remove(missing)
        completions = _completions(setting, column)
        # One question for a column, whichever role it was reached from.
        if next(iter(completions.values())) is not role:
            continue
        shown = list(completions.values())[: _CANDIDATES - 1]
        others = setting.near_misses(column, list(completions.values()), _CANDIDATES - len(shown))
        shown = setting.shuffled([*shown, *others])
        ways = [Message("quiz.card-makes", card=card, role=described(made)) for card, made in completions.items()]
        yield Question(
            "complete",
            both(Message("quiz.ask-complete-another" if setting.ladder.judge(column).role else "quiz.ask-complete")),
            Bilingual.of(missing),
            Key("card", tuple(completions)),
            both(Message("common.sentences", sentences=ways[:_MOST_LISTED])),
            role.formula,
            setting.laid_out(column, role),
            given=(both(Message("quiz.some-roles", roles=[label(each) for each in shown])),),
        )


def _completions(setting: LadderSetting, column: Sequence[str]) -> dict[str, Role]:
    """Each card that gives a role, the strongest that can be dealt first."""
    made = {card: role for card in setting.ladder.deck if (role := setting.ladder.judge([*column, card]).role)}
    return dict(sorted(made.items(), key=lambda pair: (not setting.can_deal(pair[1].cards), pair[1].rung)))


@kind("dead", ROLE, hint="question-hints.dead")
def is_it_dead(setting: LadderSetting, role: Role) -> Iterator[Question]:
    if not makes_a_column(setting, role):
        return
    begun = [setting.shuffled(role.cards)[:size] for size in range(1, min(len(role.cards), 4) + 1)]
    spoilt = [[*column, card] for column in begun[:3] for card in setting.rest_of_deck(column)[:3]]
    unfinished = [column for column in begun[1:] if not setting.ladder.judge(column).role]
    dead = [column for column in spoilt if unfinished and not setting.is_in_a_role(column)]
    # Only where both answers are possible, and either as likely to come first, so that guessing gets half.
    for columns in setting.shuffled([unfinished, dead]) if unfinished and dead else ():
        yield from filter(None, (_dead_question(setting, column, role) for column in setting.shuffled(columns)))


def _dead_question(setting: LadderSetting, column: list[str], role: Role) -> Question | None:
    judgement = setting.ladder.judge(column)
    # All the roles with the column's rarest card are enough to decide by.
    with_card = {card: [each for each in setting.ladder.roles if card in each.cards] for card in sorted(set(column))}
    card, listed = min(with_card.items(), key=lambda pair: len(pair[1]))
    if not listed:
        return None
    given = Message("quiz.all-roles-with", cards=card, roles=listed)
    if len(listed) > _MOST_LISTED:
        listed = _a_fair_few(setting, listed, [prospect.role for prospect in judgement.can_become])
        given = Message("quiz.only-these-roles", roles=listed)
    why = Message("quiz.why-dead", reason=dead_reason(judgement)) if judgement.dead else None
    if not why:
        target, needs = next(prospect for prospect in judgement.can_become if prospect.role in listed)
        why = Message("quiz.why-alive", needs=needs_text(needs), role=described(target))
    return Question(
        "dead",
        both(Message("quiz.ask-dead")),
        (_YES if judgement.dead else _NO).text,
        Key("choice", ("1" if judgement.dead else "2",), choices=(_YES, _NO)),
        both(why),
        role.formula,
        tuple(setting.shuffled(column)),
        given=(both(given),),
    )


def _a_fair_few(setting: LadderSetting, roles: list[Role], reachable: list[Role]) -> list[Role]:
    """A part of a long list that gives the same answer as the whole."""
    needed = [setting.rng.choice(reachable)] if reachable else []
    others = islice((role for role in setting.drawn(roles) if role not in needed), 6 - len(needed))
    return sorted([*needed, *others], key=lambda role: role.rung)
