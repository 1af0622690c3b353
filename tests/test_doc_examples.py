"""The manual's examples run, and print what the manual shows. CONTRIBUTING.md says how to write one."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_examples_print_what_the_page_shows(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for file_name, kind, body in BLOCK.findall(page.read_text("utf-8")):
        if file_name:
            Path(file_name).write_text(body, "utf-8")
        elif kind == "pycon":
            examples = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, clear_globs=False).failed == 0
            names = examples.globs
        elif kind == "console":
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, *shown = example.splitlines()
                program, *arguments = shlex.split(command, comments=True)
                assert program == "chemforest", command
                typed = "".join(line[2:] + "\n" for line in shown if line.startswith("> "))
                result = cli(*arguments, stdin=typed)
                assert result.code == 0 or (result.code == 1 and shown), (command, result.err)
                printed = squeezed(result.out + result.err)
                for line in shown:
                    for piece in [] if line.startswith("> ") else line.split("…"):
                        assert squeezed(piece) in printed, (command, line, result.out + result.err)
