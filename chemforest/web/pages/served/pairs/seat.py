"""The pages of a player's own seat. There is no undo among them, and explanations stay on."""

from chemforest.web.pages.play import afterwards, looking, steps
from chemforest.web.pages.play.places import Finder, at
from chemforest.web.routing import Routes


def add_seat(to: Routes, address: str, find: Finder) -> None:
    to.get(address)(at(find, looking.game))
    to.get(f"{address}/replay")(at(find, looking.replay))
    to.post(f"{address}/tap")(at(find, steps.tap))
    to.post(f"{address}/bot")(at(find, steps.bot))
    to.get(f"{address}/review")(at(find, afterwards.review))
    to.post(f"{address}/questions")(at(find, afterwards.questions))
