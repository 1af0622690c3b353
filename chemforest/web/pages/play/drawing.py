"""The page of a table, in play or in a replay."""

from dataclasses import dataclass, field

from starlette.responses import Response

from chemforest.activities.kagaku.views import KagakuView
from chemforest.kagaku.moves import ANTS
from chemforest.kagaku.view import other
from chemforest.ladders.names import name_and_reading
from chemforest.teaching.commentary.standing import standings
from chemforest.teaching.particles.pictures import picture_of
from chemforest.teaching.verdicts import needs_text
from chemforest.web.pages.play.gestures import Gestures, Taps, prompt
from chemforest.web.pages.play.places import Place
from chemforest.web.pages.play.scene import forest_of, half, keyed
from chemforest.web.pages.play.thoughts import Thought
from chemforest.web.visit import Visit


@dataclass(frozen=True)
class Moment:
    """What the page is about just now.

    `stage` is turn, confirm, bot, alert, question, hand-over, waiting, over, replay or watch.
    """

    stage: str
    thoughts: list[Thought]
    prompt: object = None
    picked: Taps = ()
    pointed: Taps = ()  # a hint's or the guide's move
    more: dict[str, object] = field(default_factory=dict)


def draw(visit: Visit, place: Place, view: KagakuView, moment: Moment, status: int = 200) -> Response:
    table, board, gestures = place.table, view.board, Gestures(view.board, view.moves)
    # A name on the ladder would answer the question.
    names = {} if table.question else {role: name_and_reading(role) for role in board.ladder.roles}
    return visit.page(
        place.template,
        status,
        address=place.address,
        view=view,
        board=board,
        moment=moment,
        gestures=gestures,
        prompt=prompt,
        lit=gestures.following(moment.picked) if moment.picked else [],
        forest=forest_of(board.ladder),
        near=half(view, board.player, with_previews=table.seating.explain),
        far=half(view, other(board.player)),
        ants=ANTS,
        hand=keyed(board.hand, "hand"),
        standings=standings(board),
        names=names,
        needs_text=needs_text,
        picture_of=picture_of,
        explains=table.seating.explain,
        against_bot=bool(table.seating.bot),
        can_undo=table.can_undo,
        **place.values,
    )
