"""Help and the rules."""

from chemforest.activities.planets.telling import card_name
from chemforest.core.messages import Message
from chemforest.planets.cards import KINDS
from chemforest.planets.match import Match
from chemforest.terminal.console.screen import Screen, Styled


def show_welcome(screen: Screen, match: Match) -> None:
    screen.say(Message("planets.title"), style="bold")
    screen.say(Message("planets.welcome"))
    if match.lineup.mode != "screen":
        screen.say(Message(f"planets.about-{match.lineup.mode}"))


def show_help(screen: Screen, match: Match) -> None:
    at_table = match.lineup.mode == "table"
    typed = {"landing": "5 2", "miss": "miss"} if at_table else {"aim": "5"}
    words = ["buy", "fuel", *(["city", "country"] if match.game.view.effects else [])]
    typed |= {word: word for word in [*words, "undo" if at_table else "hint", "board", "rules", "quit"]}
    screen.table([(Styled(text, "bold"), Message(f"planets.help-{key}")) for key, text in typed.items()])


def show_rules(screen: Screen, match: Match) -> None:
    for rule in ("throw", "choose", "end"):
        screen.say(Message(f"planets.rule-{rule}"), bullet="- ")
    if match.lineup.mode != "screen":
        screen.say(Message(f"planets.about-{match.lineup.mode}"), bullet="- ")
    if match.game.view.effects:
        cards = [(card_name(card), "*" * kind.stars, Message(f"planets.effect-{card}")) for card, kind in KINDS.items()]
        screen.table(cards, indent=2)
    screen.say(Message("planets.credit"), style="dim")
