"""Help, the rules and hints."""

from chemforest.core.messages import Message
from chemforest.planets.bots import weigh
from chemforest.planets.cards import HOLE, KINDS
from chemforest.planets.match import Match
from chemforest.planets.throwing import landing_chances
from chemforest.planets.view import View
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.planets.names import card_name
from chemforest.terminal.planets.telling import offer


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


def hint(view: View, spread: float) -> Message:
    decision = weigh(view, spread)
    if not isinstance(decision, int):
        return Message("planets.hint-choice", choice=decision, offer=offer(view, decision))
    chances = landing_chances(view, decision, spread)
    holes = sum(chance for slot, chance in chances.items() if view.card_at(slot) == HOLE)
    risk = Message("planets.hint-holes", chance=holes) if holes else ""
    return Message("planets.hint-aim", slot=decision, hit=chances.get(decision, 0), miss=chances[None], holes=risk)
