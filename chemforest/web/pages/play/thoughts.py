"""Commentary cut into short thoughts, to be read one at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from chemforest.activities.kagaku.views import KagakuView, Told
from chemforest.core.messages import Message, render
from chemforest.ladders.ladder import Role
from chemforest.teaching.commentary.remarks import Remark, Weight
from chemforest.web.markup import with_scripts
from chemforest.web.visit import Visit

_NEW_THOUGHT = ("chip-", "stays-")
# The terminal's tips say what to type.
_TIPS = {"hint-and-undo": "hint"}


@dataclass(frozen=True)
class Thought:
    sentences: Sequence[object]
    kind: str = "news"
    about: Role | None = None

    @property
    def role(self) -> Role | None:
        """The one to draw beside it."""
        return self.about or next(_roles_in(self.sentences), None)

    def html(self, visit: Visit) -> Markup:
        """Each role that it speaks of is a link to that compound's page."""
        text = Remark(self.sentences).render(visit.lang)
        roles = {render(role, visit.lang): role for role in _roles_in(self.sentences) if len(role.cards) > 1}
        if not roles:
            return with_scripts(text)
        pieces = re.split(rf"(?<![A-Za-z₀-₉)])({'|'.join(map(re.escape, roles))})(?![A-Za-z₀-₉(])", text)
        link = Markup('<a class="formula" href="{}">{}</a>')
        return Markup().join(
            link.format(visit.url("/explain", q=roles[piece].formula), with_scripts(piece))
            if index % 2
            else with_scripts(piece)
            for index, piece in enumerate(pieces)
        )


def thoughts_on(view: KagakuView, *, in_replay: bool = False) -> list[Thought]:
    """A card that changed nothing speaks for itself on the table. A bot's move that matters is told first."""
    if view.guidance and view.guidance.say:
        made = None if view.moves else next(_roles_in(view.news[-1].remarks[0].sentences), None)
        return [Thought([view.guidance.say], "guide", made)]
    news = view.news[::-1] if view.news and _changes_the_game(view.news[-1]) else view.news
    if view.result:
        news = view.news[-1:]
    thoughts: list[Thought] = []
    for told in news:
        goes_without_saying = _is_plain(told) or (view.result and told.turn.move.kind == "stop")
        thoughts += _of_a_move(told)[1:] if goes_without_saying and not in_replay else _of_a_move(told)
    if view.reply:
        thoughts.insert(0, Thought([view.reply.mark.feedback], "right" if view.reply.mark.right else "wrong"))
    if view.tip:
        tip = Message(f"play.tip-{_TIPS.get(view.tip.code, view.tip.code)}", **view.tip.arguments)
        thoughts.insert(len(thoughts) if is_eventful(news) else 0, Thought([tip], "tip"))
    thoughts += [Thought(remark.sentences) for remark in view.looking_back]
    return thoughts or [thought for told in view.news[-1:] for thought in _of_a_move(told)]


def is_eventful(news: Sequence[Told]) -> bool:
    return not all(map(_is_plain, news))


def _of_a_move(told: Told) -> list[Thought]:
    event, *details = told.remarks
    made = next(_roles_in(event.sentences), None)
    parts: list[list[object]] = []
    for sentence in event.sentences:
        if not parts or (isinstance(sentence, Message) and sentence.code.startswith(_NEW_THOUGHT)):
            parts.append([])
        parts[-1].append(sentence)
    first = [Thought(part) for part in parts]
    return [
        *first,
        *(Thought(each.sentences, about=made if each.weight != Weight.OUTLOOK else None) for each in details),
    ]


def _is_plain(told: Told) -> bool:
    return told.turn.move.kind == "play" and len(told.remarks[0].sentences) == 1


def _changes_the_game(told: Told) -> bool:
    codes = [sentence.code for sentence in told.remarks[0].sentences if isinstance(sentence, Message)]
    return told.turn.move.kind != "play" or "chip-goes" in codes


def _roles_in(value: object) -> Iterator[Role]:
    if isinstance(value, Role):
        yield value
    elif isinstance(value, Message):
        yield from _roles_in(list(value.arguments.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _roles_in(item)
