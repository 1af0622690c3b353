"""Rewrites the parts of the manual that come from the code: python docs/generator/generate.py

A page marks such a part with `<!-- generated: NAME -->` and `<!-- end -->`, where NAME is a key of PARTS.
"""

import re
import tempfile
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click
import openpyxl

from chemforest.chemistry.quantities.courses import courses
from chemforest.cli.base import DescribedOption, help_entry, option_help
from chemforest.cli.main import COMMANDS, root
from chemforest.core.messages import Message
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.diagnostics import ERRORS, WARNINGS, Diagnostic
from chemforest.ladders.tables.reading.from_file import read_draft
from chemforest.teaching.marking.mistakes import MISTAKES, mistake_title
from chemforest.teaching.questions.kinds import ALL_TOPICS
from chemforest.teaching.units.library import all_units

HERE = Path(__file__).parent
DOCS = HERE.parent
FAULTY_TABLES = tomllib.loads((HERE / "faulty-tables.toml").read_text("utf-8"))

_PART = re.compile(r"(<!-- generated: (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)
# An option that so many commands describe in the same words is listed once.
_SHARED_BY = 3
_COMMANDS_OF_PAGES = {
    "server": "serve",
    "kagaku": "play replay review album",
    "opponents": "opponents",
    "planets": "planets",
    "quizzes": "quiz mark progress",
    "lessons": "lesson",
    "explaining": "explain",
    "calculating": "convert balance solve",
    "reactions": "react",
    "units": "units",
    "banks": "bank",
    "role-tables": "ladder",
    "classes": "class",
    "homework": "homework",
    "paper": "print export",
    "site": "site backup",
    "notation": "parse",
}
_PAGE_OF = {name: page for page, names in _COMMANDS_OF_PAGES.items() for name in names.split()}


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows)]
    return [lines[0], "|---" * len(headings) + "|", *lines[1:]]


def _leaves(command: click.Command, names: list[str]) -> Iterator[tuple[list[str], click.Command]]:
    if not isinstance(command, click.Group):
        yield names, command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        yield from _leaves(command.get_command(context, name), [*names, name])


def _options(names: list[str], command: click.Command) -> dict[str, str]:
    """The help of each, by its long name. It is empty for a problem's field, which is never shared."""
    shown = [each for each in command.params if isinstance(each, click.Option) and not each.hidden]
    return {
        max(each.opts, key=len): "" if isinstance(each, DescribedOption) else option_help(each, names)["en"]
        for each in shown
    }


def _shared_options() -> dict[str, str]:
    """Where a name has several such meanings, the commonest."""
    uses = Counter(option for leaf in _leaves(root, []) for option in _options(*leaf).items() if option[1])
    return dict(sorted(dict(option for option, count in uses.most_common()[::-1] if count >= _SHARED_BY).items()))


def shared_options() -> list[str]:
    return _table(("Option", "Meaning"), ((f"`{name}`", meaning) for name, meaning in _shared_options().items()))


def commands() -> list[str]:
    shared, lines = _shared_options(), []
    for audience, members in COMMANDS.items():
        rows = []
        for names, command in (leaf for leaf in _leaves(root, []) if leaf[0][0] in members):
            arguments = [each for each in command.params if isinstance(each, click.Argument)]
            usage = " ".join([*names, *(each.make_metavar(click.Context(command)) for each in arguments)])
            title = f"[`{usage}`](reference/{_PAGE_OF[names[0]]}.md)" if names[0] in _PAGE_OF else f"`{usage}`"
            options = _options(names, command).items()
            own = [f"`{name}`" for name, meaning in options if shared.get(name) != meaning]
            rows.append((title, help_entry(names)["summary"]["en"], " ".join(own)))
        table = _table(("Command", "Does", "Its own options"), rows)
        lines += [f"## {Message(audience).render('en')}", "", *table, ""]
    return lines[:-1]


def units() -> list[str]:
    rows = []
    for name, course in courses().items():
        listed = ", ".join(f"`{unit.id}`" for unit in all_units() if unit.course == name)
        rows.append((f"`{name}`", course.title.en, listed))
    return _table(("Course", "For", "Units, in teaching order"), rows)


def kinds() -> list[str]:
    """Kinds that are a topic by themselves share a row."""
    names = {name: [kind.name for kind in topic.kinds] for name, topic in ALL_TOPICS.items()}
    rows = [(f"`{name}`", ", ".join(f"`{kind}`" for kind in its)) for name, its in names.items() if its != [name]]
    alone = ", ".join(f"`{name}`" for name, its in names.items() if its == [name])
    return _table(("Topic", "Kinds"), [*rows, ("Each is its own topic", alone)])


def mistakes() -> list[str]:
    return _table(("Mistake", "The pupil"), ((f"`{code}`", mistake_title(code).render("en")) for code in MISTAKES))


def diagnostics_of_example(code: str) -> Sequence[Diagnostic]:
    [(ending, content)] = FAULTY_TABLES[code].items()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"table.{ending}"
        if ending == "xlsx":
            book = openpyxl.Workbook(write_only=True)
            for title, rows in content.items():
                sheet = book.create_sheet(title)
                for row in rows.splitlines():
                    sheet.append(row.split(","))
            book.save(path)
        else:
            path.write_text(content + "\n", "utf-8")
        return check(read_draft(path), None).diagnostics


def _diagnostics(codes: Sequence[str]) -> list[str]:
    rows = []
    for code in codes:
        [content] = FAULTY_TABLES[code].values()
        lines = content.splitlines() if isinstance(content, str) else [f"[sheet {title}]" for title in content]
        found = next(each for each in diagnostics_of_example(code) if each.code == code)
        said = [message.render("en") for message in (found.message, found.why, found.fix)]
        example = "<br>".join(f"`{line}`" for line in lines)
        rows.append((f"`{code}`" + ("*" if found.fixable else ""), example, *said))
    return _table(("Code", "Example", "What", "Why", "Fix"), rows)


PARTS = {
    "commands": commands,
    "shared-options": shared_options,
    "units": units,
    "kinds": kinds,
    "mistakes": mistakes,
    "errors": lambda: _diagnostics(ERRORS),
    "warnings": lambda: _diagnostics(WARNINGS),
}


def regenerated(page: str) -> str:
    return _PART.sub(lambda part: "\n".join([part[1], *PARTS[part[2]](), "", part[3]]), page)


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        before = path.read_text("utf-8")
        if (after := regenerated(before)) != before:
            path.write_text(after, "utf-8", newline="\n")
            print(f"Rewrote {path.relative_to(DOCS.parent)}")
