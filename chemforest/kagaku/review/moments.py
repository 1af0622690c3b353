"""The moves that mattered most. One search of each move makes a short list, and fresh searches then test it."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.review.weighing import Search, Worth, chips_after, uncovered
from chemforest.kagaku.view import View
from chemforest.ladders.cards import WILD

_MOST_MOMENTS = 3
_FEWEST_MOMENTS = 2
_MOST_SCREENED = 34  # every move of a game on a built-in level
_MOST_SUSPECTS, _MOST_LURES = 4, 2  # that are tested
_SEARCHES = 8
_STUDENTS_T = 3.0  # one-sided 99%, for eight searches

# As shares of a win.
_SUSPICIOUS = 0.08
_LEAST_GAP = 0.05  # which the whole interval must clear


class Moment(NamedTuple):
    """Two moves, of which one was played. Only where it `is_clear` is the gap beyond the search's noise."""

    view: View
    played: Move
    stronger: Move
    weaker: Move
    gap: float  # the mean over the searches
    is_clear: bool
    plan: Worth  # after the stronger move

    @property
    def number(self) -> int:
        return len(self.view.turns) + 1

    @property
    def verdict(self) -> Literal["mistake", "good", "close"]:
        if not self.is_clear:
            return "close"
        return "good" if self.played == self.stronger else "mistake"


class Capture(NamedTuple):
    """A move that took a chip. It is compared with no other, so nothing is claimed of its strength."""

    view: View
    played: Move
    chip: int

    @property
    def number(self) -> int:
        return len(self.view.turns) + 1


class _Screened(NamedTuple):
    view: View
    played: Move
    search: Search
    score: float  # after the move
    loss: float


def key_moves(turns: Sequence[tuple[View, Move]], seed: int = 0, *, led: int = 0) -> list[Moment | Capture]:
    """Up to three, in the order of play. The game's first `led` moves were a guide's, and aren't judged."""
    judged = key_moments([(view, move) for view, move in turns if len(view.turns) >= led], seed)
    shown: dict[int, Moment | Capture] = {moment.number: moment for moment in judged if moment.is_clear}
    close_calls = [moment for moment in judged if not moment.is_clear]
    for others, enough in ((_captures(turns), _MOST_MOMENTS), (close_calls, _FEWEST_MOMENTS)):
        for each in others:
            if len(shown) < enough:
                shown.setdefault(each.number, each)
    return [shown[number] for number in sorted(shown)]


def key_moments(turns: Sequence[tuple[View, Move]], seed: int = 0) -> list[Moment]:
    """A player's worst mistakes, made up to two with good moves and then with close calls, in the order of play."""
    screened = [_screen(view, move, seed) for view, move in turns[-_MOST_SCREENED:] if len(view.legal_moves()) > 1]
    suspects = sorted((each for each in screened if each.loss > _SUSPICIOUS), key=lambda each: -each.loss)
    mistakes: list[Moment] = []
    close_calls: list[Moment] = []
    for each in suspects[:_MOST_SUSPECTS]:
        if len(mistakes) < _MOST_MOMENTS and (moment := _tested(each, each.search.best_move(), each.played, seed)):
            (mistakes if moment.is_clear else close_calls).append(moment)
    close_calls.sort(key=lambda moment: -moment.gap)
    others = chain(_good_moves([each for each in screened if each.loss <= _SUSPICIOUS], seed), close_calls)
    moments = [*mistakes, *islice(others, max(0, _FEWEST_MOMENTS - len(mistakes)))]
    return sorted(moments, key=lambda moment: moment.number)


def _captures(turns: Sequence[tuple[View, Move]]) -> list[Capture]:
    """First those whose chip was kept, and of those the later, which are nearer to deciding the game."""
    found = []
    for index, (view, move) in reversed(list(enumerate(turns))):
        chips = chips_after(view, move)
        for number in (each for each in COLUMNS if each in (move.column, move.to) and move.kind != "cover"):
            if chips[number - 1] == view.player != view.chips[number - 1]:
                is_lost = any(later.chips[number - 1] != view.player for later, _ in turns[index + 1 :])
                found.append((is_lost, Capture(view, move, number)))
    return [capture for _, capture in sorted(found, key=lambda entry: entry[0])]


def _screen(view: View, played: Move, seed: int) -> _Screened:
    search = Search(view, f"{seed} {len(view.turns)}")
    best = search.before_moving()
    # A game that is already lost has nothing more to lose.
    score = search.worth(played).score if best > _SUSPICIOUS else best
    if played.kind == "stop":
        # No plan of cards shows an objection that was left unmade.
        best = max(best, search.worth(search.best_move()).score)
    return _Screened(view, played, search, score, best - score)


def _good_moves(sound: Sequence[_Screened], seed: int) -> Iterator[Moment]:
    """Where the player did well to pass over a role that was there to be made."""
    found = [
        (each.score - each.search.worth(lure).score, each, lure)
        for each in sound
        if each.score > _SUSPICIOUS and each.played.kind != "cover" and (lure := _lure(each.view, each.played))
    ]
    found.sort(key=lambda entry: -entry[0])
    for gap, each, lure in found[:_MOST_LURES]:
        if gap > _SUSPICIOUS and (moment := _tested(each, each.played, lure, seed)) and moment.is_clear:
            yield moment


def _lure(view: View, played: Move) -> Move | None:
    """Of the other cards and the wild ant, the one that makes the strongest role at once."""
    shown, rungs = uncovered(view), {}
    for move in view.legal_moves():
        if move.kind in ("play", "wild") and move != played and move.column and not view.settled[move.column - 1]:
            role = view.ladder.judge([*shown.column(view.player, move.column).cards, move.card or WILD]).role
            if role:
                rungs[move] = move.kind == "wild", role.rung
    return min(rungs, key=lambda move: rungs[move], default=None)


def _tested(turn: _Screened, stronger: Move, weaker: Move, seed: int) -> Moment | None:
    """The weaker move gets twice the work, so that a plan that was overlooked counts in its favour."""
    if stronger == weaker:
        return None
    gaps, plans = [], []
    for repeat in range(_SEARCHES):
        search = turn.search.again(f"{seed} {len(turn.view.turns)} {repeat}")
        plans.append(search.worth(stronger))
        gaps.append(plans[-1].score - search.worth(weaker, care=2).score)
        if repeat and fmean(gaps) < _LEAST_GAP:
            break
    if fmean(gaps) <= 0:
        return None
    is_clear = fmean(gaps) - _STUDENTS_T * stdev(gaps) / len(gaps) ** 0.5 >= _LEAST_GAP
    plan = max(plans, key=lambda plan: plan.score)
    return Moment(turn.view, turn.played, stronger, weaker, fmean(gaps), is_clear, plan)
