"""A learner's forest album, and the quizzes that fill it."""

from chemforest.activities.album import Album, Forest, newly_collected
from chemforest.activities.kagaku.seating import bot_name
from chemforest.activities.quizzes.quiz import Quiz
from chemforest.core.messages import Message
from chemforest.terminal.console.command_line import command_line, offer_command
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.quizzes.practice import run_practice


def show_album(screen: Screen, album: Album) -> None:
    screen.notes(album.problems)
    count = Message("album.count", count=album.count_of("collected"), total=album.total)
    screen.say(Styled(album.title, "bold"), "  ", count)
    screen.say(Message("album.how"))
    for forest in album.forests:
        _show_forest(screen, forest)
    beaten = [bot_name(bot) for bot, is_beaten in album.beaten.items() if is_beaten]
    screen.heading(Message("album.opponents"), "  ", Message("album.share", count=len(beaten), total=len(album.beaten)))
    if beaten:
        screen.say(beaten, indent=2, style="green")
    if others := [bot_name(bot) for bot, is_beaten in album.beaten.items() if not is_beaten]:
        screen.say(Message("album.to-beat", names=others), indent=2, style="dim")
    if album.count_of("made"):
        screen.line()
        offer_command(screen, Message("album.name-them-by"), _command(album.learner, "--quiz"))


def run_album_quiz(screen: Screen, quiz: Quiz) -> None:
    run_practice(screen, quiz)
    if formulas := newly_collected(quiz):
        screen.say(Message("album.collected", formulas=formulas), style="bold green")
    offer_command(screen, Message("album.see-by"), _command(quiz.plan.learner))


def _show_forest(screen: Screen, forest: Forest) -> None:
    collected = forest.that_are("collected")
    screen.heading(forest.title, "  ", Message("album.share", count=len(collected), total=len(forest.entries)))
    for entry in collected:
        named = Message("common.named", formula=entry.formula, name=entry.name) if entry.name else entry.formula
        screen.say(named, indent=2, style="bold green")
        if entry.fact:
            screen.say(entry.fact, indent=4)
    for state, key, style in (("made", "album.to-name", "yellow"), ("missing", "album.to-find", "dim")):
        if entries := forest.that_are(state):
            screen.say(Message(key, formulas=[entry.formula for entry in entries]), indent=2, style=style)


def _command(learner: str | None, *words: str) -> str:
    return command_line("album", *words, *(["--learner", learner] if learner else []))
