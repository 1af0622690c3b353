"""A ladder, the report on its table, and its figures, on the screen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from statistics import mean
from typing import TYPE_CHECKING, TypeVar

from chemforest.core.messages import Message
from chemforest.ladders.additions import Addition
from chemforest.ladders.ladder import Ladder, Role
from chemforest.ladders.names import role_name
from chemforest.ladders.odds import Inversion, percent
from chemforest.ladders.tables.checking import Report
from chemforest.ladders.tables.role_checks import copies_text
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.teachers.diagnostics import show_diagnostics

if TYPE_CHECKING:
    from chemforest.kagaku.playtest import Playtest

T = TypeVar("T")

_WORST_INVERSIONS = 5
_MOST_DECIDING = 8
_MOST_NEVER_MADE = 60


def show_ladder(screen: Screen, ladder: Ladder) -> None:
    _title(screen, ladder)
    with_notes = any(role.note for role in ladder.roles)
    headers = ["common.rung", "common.role", "ladder.name", "ladder.note"][: 3 + with_notes]
    rows = [
        (role.rung if role is rung[0] else "", Styled(role, "bold"), role_name(role) or "", role.note or "")
        for rung in ladder.rungs
        for role in rung
    ]
    screen.table([row[: len(headers)] for row in rows], [Message(key) for key in headers], align=">")
    screen.line()
    screen.say(Message("ladder.how-to-read"))
    screen.say(_deck(ladder.deck))


def show_report(screen: Screen, report: Report) -> None:
    show_diagnostics(screen, report.diagnostics, report.draft.source)
    screen.notes(report.notes)
    if report.roles:
        screen.say(Message("ladder.read", roles=len(report.draft.entries), rungs=len(report.rungs)))
        screen.say(_deck(report.deck))
    show_verdict(screen, report)


def show_verdict(screen: Screen, report: Report) -> None:
    errors = len(report.errors)
    warnings = len(report.diagnostics) - errors
    key = "ladder.has-errors" if errors else "ladder.has-warnings" if warnings else "ladder.is-sound"
    verdict = Message(key, source=report.draft.source, errors=errors, warnings=warnings)
    screen.say(verdict, style="bold red" if errors else "bold green")


def show_odds(
    screen: Screen, ladder: Ladder, odds: Mapping[Role, Fraction], inversions: Sequence[Inversion], basis: Message
) -> None:
    _title(screen, ladder)
    screen.say(basis)
    screen.line()
    rows = [
        (
            role.rung if role is rung[0] else "",
            role,
            percent(odds[role]),
            Styled(screen.bar(float(odds[role]), 15), "green"),
        )
        for rung in ladder.rungs
        for role in rung
    ]
    screen.table(rows, [Message("common.rung"), Message("common.role"), Message("ladder.chance"), ""], align="><>")
    screen.heading(Message("ladder.inversions" if inversions else "ladder.no-inversions"))
    for easier, harder, _ in inversions[:_WORST_INVERSIONS]:
        high = Message("ladder.placed", roles=[easier], rung=easier.rung, chance=percent(odds[easier]))
        low = Message("ladder.placed", roles=harder[:10], rung=harder[0].rung, chance=percent(odds[harder[0]]))
        screen.say(Message("ladder.inversion", easier=high, harder=low), indent=2, bullet="- ")
    if inversions:
        screen.say(Message("ladder.about-inversions"))


def show_additions(screen: Screen, ladder: Ladder, additions: Sequence[Addition], basis: Message) -> None:
    _title(screen, ladder)
    screen.say(*([Message("ladder.additions"), "\n", basis] if additions else [Message("ladder.no-additions")]))
    headers = [Message(key) for key in ("common.rung", "common.role", "ladder.chance", "ladder.name")]
    for described, key in ((True, "ladder.textbook-additions"), (False, "ladder.other-additions")):
        if group := [each for each in additions if each.described == described]:
            screen.heading(Message(key))
            screen.table([(each.rung, each.formula, percent(each.chance), each.name) for each in group], headers, "><>")


def show_playtest(screen: Screen, test: "Playtest", bot: str, seed: int) -> None:
    games, (low, high), lengths = len(test.games), test.interval, test.lengths
    _title(screen, test.ladder)
    screen.say(Message("ladder.played", games=games, bot=Message(f"ladder.bot-{bot}"), seed=seed))
    screen.line()
    rows = {
        "ladder.first-score": Message("ladder.interval", score=test.score, low=low, high=high),
        "ladder.wins": Message("ladder.wins-of-each", first=test.wins(1), second=test.wins(2)),
        "ladder.draws": Message("ladder.share", count=test.wins(None), share=test.wins(None) / games),
        "ladder.length": Message("ladder.moves", mean=mean(lengths), least=min(lengths), most=max(lengths)),
    }
    screen.table([(Message(key), value) for key, value in rows.items()], indent=2)
    screen.line()
    for finding in test.findings:
        screen.say(finding)
    if test.deciding:
        screen.heading(Message("ladder.deciding"))
        screen.say(Message("ladder.about-deciding"))
        headers = [Message("common.rung"), Message("common.role"), Message("ladder.games"), ""]
        top = test.deciding[:_MOST_DECIDING]
        bars = [(role.rung, role, count, Styled(screen.bar(count / top[0][1], 15), "green")) for role, count in top]
        screen.table(bars, headers, align="><>", indent=2)
    never = test.never_made
    screen.heading(Message("ladder.never-made" if never else "ladder.all-made", count=len(never)))
    if never:
        screen.say([*never[:_MOST_NEVER_MADE], *["…"] * (len(never) > _MOST_NEVER_MADE)], indent=2)


def with_progress(screen: Screen, items: Iterable[T], total: int) -> Iterator[T]:
    """The bar goes to standard error, and only if that is a terminal. It is wiped at the end."""
    errors = screen.standard_error()
    if not errors.is_terminal:
        yield from items
        return

    def draw(done: int) -> None:
        # ASCII, since a block character has no sure width, and a wrapped line can't be redrawn.
        bar = ("#" * (20 * done // total)).ljust(20, "-")
        errors.stream.write("\r" + errors.text(Message("ladder.progress", bar=bar, done=done, total=total)))
        errors.stream.flush()

    try:
        draw(0)
        for done, item in enumerate(items, 1):
            draw(done)
            yield item
    finally:
        errors.stream.write("\r" + " " * (errors.width - 1) + "\r")
        errors.stream.flush()


def _title(screen: Screen, ladder: Ladder) -> None:
    screen.say(
        Message("ladder.title", name=ladder.name, roles=len(ladder.roles), rungs=len(ladder.rungs)), style="bold"
    )


def _deck(deck: Mapping[str, int]) -> Message:
    return Message("ladder.deck", count=sum(deck.values()), cards=copies_text(deck))
