"""How a bank was read, and its faults."""

from chemforest.core.messages import Message
from chemforest.teaching.banks.bank_file import BankReport
from chemforest.terminal.console.command_line import show_command
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.teachers.diagnostics import show_diagnostics


def show_bank(screen: Screen, report: BankReport) -> None:
    screen.heading(report.title)
    width = len(str(max((reading.line for reading in report.readings), default=0)))
    for reading in report.readings:
        question = reading.question
        screen.say(question.text(screen.lang), bullet=f"{reading.line:>{width}} | ")
        about = Message("banks.read-as", type=Message(f"banks.type-{reading.type}"), points=question.points)
        screen.say(Styled(question.solution, "bold"), about, indent=width + 3)
        for key, texts in (("banks.also-right", reading.also), ("banks.wrong-choices", reading.wrong)):
            if texts:
                screen.say(Message(key, answers=texts), indent=width + 3)
    screen.line()
    show_diagnostics(screen, report.faults, report.source)
    errors, count = len(report.errors), len(report.readings)
    key = "banks.has-errors" if errors else "banks.has-warnings" if report.faults else "banks.is-sound"
    verdict = Message(key, count=count, errors=errors, warnings=len(report.faults) - errors)
    screen.say(verdict, style="bold red" if errors else "bold green")
    if not errors:
        show_command(screen, "quiz", "--bank", report.source)
