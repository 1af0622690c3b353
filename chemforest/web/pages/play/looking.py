"""Showing a game. What is picked up, asked about or handed over is in the address, and holds for one version only."""

from starlette.responses import Response

from chemforest.activities.kagaku.seating import bot_habit, bot_name
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.kagaku.views import KagakuView, replay_view, replayable, shared_view
from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.kagaku.view import other
from chemforest.teaching.commentary.standing import about_column, about_contest
from chemforest.web.pages.play.drawing import Moment, draw
from chemforest.web.pages.play.gestures import Gestures, in_words, prompt, taps_of
from chemforest.web.pages.play.places import Place, at, own_place
from chemforest.web.pages.play.thoughts import Thought, is_eventful, thoughts_on
from chemforest.web.routing import Routes
from chemforest.web.visit import Visit

routes = Routes()

# Milliseconds before a bot moves: long enough to read what one's own move did.
_PAUSE, _READING_PAUSE, _ALONE_PAUSE = 650, 1900, 420
_WELCOME = Thought([Message("play.goal")], "tip")


async def game(visit: Visit, place: Place) -> Response:
    table = place.table
    is_current = visit.text("at") == str(table.version)
    view = shared_view(table, is_handed_over=is_current)
    moment = await _asked_for(visit, table, view) if is_current else None
    moment = moment or standing_moment(table, view)
    notices = {
        "stale": Message("saving.stale-step"),
        "retried": Message("review.back-at-move", number=len(table.game.turns) + 1),
        "switched": Message("play.explanations-on" if table.seating.explain else "play.explanations-off"),
    }
    moment.thoughts[:0] = [Thought([notice], "tip") for flag, notice in notices.items() if visit.text(flag)]
    return draw(visit, place, view, moment)


async def replay(visit: Visit, place: Place) -> Response:
    table = place.table
    numbers = replayable(table)
    number = min(max(visit.number("move", 0), numbers[0]), numbers[-1])
    view = replay_view(table, number)
    thoughts = thoughts_on(view, in_replay=True) or [Thought([table.seating.title(view.board.ladder)])]
    if numbers[0] and number == numbers[0]:
        thoughts.append(Thought([Message("play.replay-from-cover")], "tip"))
    more: dict[str, object] = {"number": number, "numbers": numbers, "runs": visit.text("run") and number < numbers[-1]}
    return draw(visit, place, view, Moment("replay", thoughts, view.result, more=more))


routes.get("/play/{game}")(at(own_place, game))
routes.get("/play/{game}/replay")(at(own_place, replay))


def standing_moment(table: KagakuTable, view: KagakuView) -> Moment:
    thoughts, guidance = thoughts_on(view), view.guidance
    if view.question:
        return Moment("question", thoughts, more={"typed": "", "slip": None})
    if view.result:
        more: dict[str, object] = {"challenge": table.next_challenge(), "winner": table.game.winner}
        return Moment("over", thoughts, view.result, more=more)
    if (bot := table.seating.bot) and not guidance and len(table.game.turns) < table.viewer:
        habit = Message("opponents.introduction", bot=bot_name(bot), habit=bot_habit(bot))
        thoughts = [*(thoughts or [_WELCOME]), Thought([habit])]
    mover = view.seats[(view.board.to_move or 1) - 1]
    if mover.bot and guidance and guidance.say:
        return Moment("bot", thoughts, more={"pause": None})
    if mover.bot:
        is_reading = table.seating.explain and is_eventful(view.news[-1:])
        pause = _ALONE_PAUSE if view.board.mine.stopped else _READING_PAUSE if is_reading else _PAUSE
        return Moment("bot", thoughts, Message("play.thinking", player=mover), more={"pause": pause})
    if view.is_apart and not view.moves:
        return Moment("waiting", thoughts or [_WELCOME], Message("pairs.waiting", player=mover))
    if not view.shows_hand:
        return Moment("hand-over", thoughts or [_WELCOME], more={"next": mover})
    if guidance and guidance.move:
        return Moment("turn", thoughts, guidance.do, pointed=taps_of(view.board, guidance.move))
    return Moment("turn", thoughts or [_WELCOME], prompt((), Gestures(view.board, view.moves).following(())))


async def _asked_for(visit: Visit, table: KagakuTable, view: KagakuView) -> Moment | None:
    board, gestures, picked = view.board, Gestures(view.board, view.moves), tuple(visit.texts("picked"))
    if table.thinking() and visit.text("cover") in map(str, COLUMNS):
        alert = table.alert(Move("cover", None, column := visit.number("cover")))
        return Moment("alert", [Thought([alert], "warning")], pointed=(f"mine-{column}",)) if alert else None
    if not view.moves:
        return None
    usual = standing_moment(table, view)
    if picked in gestures.moves and (caution := table.caution(gestures.moves[picked])):
        return Moment("confirm", [Thought([caution], "warning")], None, picked, picked[-1:])
    if visit.text("hint") and not usual.pointed:
        hint = await visit.host.work(table.hinting(board.player))
        # It goes on pointing for as long as it is followed.
        if (taps := taps_of(board, hint.move))[: len(picked)] == picked:
            parts = [[in_words(hint.move), *hint.reasons[:1]], *([reason] for reason in hint.reasons[1:])]
            what_next = prompt(picked, gestures.following(picked))
            return Moment("turn", [Thought(part, "tip") for part in parts], what_next, picked, taps, {"is_hint": True})
    if picked and (following := gestures.following(picked)):
        kind, _, name = picked[0].partition("-")
        about = [Thought([Message(f"play.about-{name}")], "tip")] if kind == "ant" and not usual.pointed else None
        return Moment("turn", about or usual.thoughts, prompt(picked, following), picked, usual.pointed)
    side, _, number = visit.text("look").partition("-")
    if number in map(str, COLUMNS) and not usual.pointed:
        about_it = about_column(board, view.seats, board.player if side == "mine" else other(board.player), int(number))
        remarks = [about_it, *about_contest(board, int(number))]
        return Moment("turn", [Thought(remark.sentences) for remark in remarks], usual.prompt)
    return None
