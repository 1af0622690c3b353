"""After a game: its key moves, another try from one of them, and three questions on its compounds."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from random import Random

from chemforest.activities.games.learning import Learning
from chemforest.activities.games.saving import SavedGame, Stored, read_game, saved_games
from chemforest.activities.kagaku.first_game import moves_led
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.quizzes.quiz import Plan, Quiz
from chemforest.activities.store import Store
from chemforest.classroom.albums import finds_of, usual_formula
from chemforest.core.errors import ChemforestError
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.records import GAME
from chemforest.kagaku.review.moments import key_moves
from chemforest.kagaku.view import View, other
from chemforest.teaching.commentary.hindsight import Hindsight, hindsight
from chemforest.teaching.commentary.prospects import role_at
from chemforest.teaching.commentary.recap import roles_made
from chemforest.teaching.questions import deal_quiz
from chemforest.teaching.questions.species import telling_name

_QUESTIONS = 3
_FURTHER_KINDS = ("atoms", "mass")  # for a game with too few compounds


def table_in_file(store: Store, path: Path) -> KagakuTable:
    record = read_game(path)
    if record.get("game") != GAME:
        raise ChemforestError("review.other-game")
    return KagakuTable(SavedGame(store, path, record))


def last_finished(store: Store) -> KagakuTable:
    for path in saved_games(store, GAME):
        if (table := table_in_file(store, path)).game.over:
            return table
    raise ChemforestError("review.no-game")


def reviewing(table: KagakuTable, player: int) -> Callable[[], list[Hindsight]]:
    """A pure function, which may run in another process. It is given the player's views and nothing else."""
    _check_over(table)
    steps = pairwise(table.views(player))
    turns = [(before, after.turns[-1].move) for before, after in steps if before.to_move == player]
    return partial(_review, turns, table.seating.seed, moves_led(table.saved.record))


def retried(table: KagakuTable, number: int) -> Stored:
    """A new game's record, which stands just before a person's move. It doesn't count as a result."""
    _check_over(table)
    turns = table.game.turns
    if not 1 <= number <= len(turns) or turns[number - 1].player not in table.seating.people:
        raise ChemforestError("review.not-a-turn", number=number)
    record = table.game.to_record()
    return record | {"moves": record["moves"][: number - 1], "table": table.seating.to_json(), "retried": True}


def learning_at_device(table: KagakuTable, player: int, store: Store, learner: str | None) -> Learning | None:
    """A game on two devices is in neither player's store, so its compounds reach the album only through its quiz."""
    return Learning(table.saved, learner, store) if table.is_apart else table.learning(player)


def game_quiz(table: KagakuTable, player: int, learning: Learning | None, rng: Random) -> Quiz:
    """First the names that would collect a compound, easiest first; then the formulas of the game's others."""
    _check_over(table)
    views, ladder = table.views(player), table.game.ladder
    mine, theirs = roles_made(views, player), roles_made(views, other(player))
    if not learning:
        raise ChemforestError("album.no-learner")
    learning.made(mine)
    unnamed = finds_of(learning.profile).unnamed
    # What lies on the table at the end was meant, and is in mind. The rest may have been made only in passing.
    kept = [role for number in COLUMNS if (role := role_at(views[-1], player, number))]
    roles = dict.fromkeys([*sorted(kept, key=lambda role: -role.rung), *mine[::-1], *rng.sample(theirs, len(theirs))])
    formulas = [role.formula for role in roles if telling_name(role)]
    asks = [("name", formula) for formula in formulas if usual_formula(formula) in unnamed]
    asks += [("formula", formula) for formula in formulas if usual_formula(formula) not in unnamed]
    asks += product(_FURTHER_KINDS, formulas)
    if not asks:
        raise ChemforestError("album.nothing-to-name")
    kinds, subjects = zip(*asks[:_QUESTIONS], strict=True)
    plan = Plan("album", learning.profile.name, source=ladder.level or "", second_tries=True)
    return Quiz(learning.store, plan, deal_quiz(ladder, _QUESTIONS, rng, kinds=kinds, subjects=subjects))


def _review(turns: Sequence[tuple[View, Move]], seed: int, led: int) -> list[Hindsight]:
    return [hindsight(moment) for moment in key_moves(turns, seed, led=led)]


def _check_over(table: KagakuTable) -> None:
    if not table.game.over:
        raise ChemforestError("review.not-over")
