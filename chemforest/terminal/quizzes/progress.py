"""The ladder, coloured by how well a learner knows each role."""

from collections.abc import Mapping

from chemforest.activities.quizzes.progress import Progress, mastery_counts, progress_of, role_standings
from chemforest.classroom.profiles import Profile, named_learners
from chemforest.classroom.scheduling import Mastery, Memory, Standing
from chemforest.core.messages import Message
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.names import role_name
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.quizzes.practice import review_command, say_next_review

# The marks say the same as the colours, for a screen that has none.
_LOOKS: dict[Mastery, tuple[str, str]] = {
    "mastered": ("[##]", "bold green"),
    "learning": ("[#.]", "yellow"),
    "missed": ("[!!]", "red"),
    "new": ("[..]", "dim"),
}


def show_progress(screen: Screen, ladder: Ladder, profile: Profile, memory: Memory) -> None:
    standings = role_standings(memory, ladder)
    key = "practice.title-for" if profile.name else "practice.title"
    screen.say(Message(key, name=profile.name, level=ladder.name), style="bold")
    screen.line()
    _show_ladder(screen, standings)
    screen.line()
    for mastery, count in mastery_counts(standings).items():
        mark, style = _LOOKS[mastery]
        screen.say(Message(f"practice.count-{mastery}", count=count), style=style, bullet=f"{mark} ")
    screen.line()
    _show_strands(screen, progress_of(memory))
    _say_what_next(screen, profile, memory)


def _show_ladder(screen: Screen, standings: Mapping[Role, Standing]) -> None:
    rows, above = [], None
    for role, (mastery, answered, right) in standings.items():
        mark, style = _LOOKS[mastery]
        cells = (mark, role, role_name(role) or "", f"{right}/{answered}" if answered else "")
        rows.append([role.rung if role.rung != above else "", *(Styled(cell, style) for cell in cells)])
        above = role.rung
    headers = [Message("common.rung"), "", Message("common.role"), "", Message("practice.right")]
    screen.table(rows, headers, align="><<<>")


def _show_strands(screen: Screen, progress: Progress) -> None:
    for name, strands in (("skills", progress.skills), ("units", progress.units), ("lessons", progress.lessons)):
        rows = [
            (each.title, f"{each.right}/{each.answered}", screen.bar(each.right / each.answered, 10))
            for each in strands
        ]
        if rows:
            screen.table(rows, [Message(f"practice.{name}"), Message("practice.right"), ""], align="<><")
            screen.line()
    if progress.answered:
        screen.say(progress.totals)
        screen.line()


def _say_what_next(screen: Screen, profile: Profile, memory: Memory) -> None:
    if due := len(memory.due_reviews()):
        screen.say(Message("practice.waiting", count=due))
        screen.line("  ", review_command(profile))
    elif memory.is_empty:
        screen.say(Message("practice.no-answers"))
    else:
        say_next_review(screen, memory)
    if (memory.is_empty or not profile.name) and (learners := named_learners(profile.folder.parent)):
        screen.say(Message("practice.other-learners", names=learners[:50]))
