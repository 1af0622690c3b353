import click

from chemforest.activities.quizzes.progress import progress_of
from chemforest.activities.store import Store
from chemforest.classroom.profiles import Profile
from chemforest.classroom.scheduling import Memory
from chemforest.cli.base import command
from chemforest.cli.options import json_option, level_option
from chemforest.cli.options.levels import open_level
from chemforest.core.clock import now
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.quizzes.practice import recall
from chemforest.terminal.quizzes.progress import show_progress


@command("progress")
@level_option
@click.option("--learner", metavar="NAME")
@json_option
def cli(screen: Screen, level: str, learner: str | None, as_json: bool) -> None:
    ladder, profile = open_level(level), Profile(learner, Store.personal().learners)
    if not as_json:
        show_progress(screen, ladder, profile, recall(screen, profile))
        return
    history, problems = profile.history()
    memory = Memory(history, now())
    next_due = memory.next_due()
    roles = [
        {"formula": role.formula, "rung": role.rung, **memory.standing(role.formula)._asdict()} for role in ladder.roles
    ]
    screen.json(
        {
            "learner": profile.name,
            "roles": roles,
            **progress_of(memory).to_json(screen.lang),
            "due": len(memory.due_reviews()),
            "next_due": next_due and next_due.isoformat(),
            "notes": problems,
        }
    )
