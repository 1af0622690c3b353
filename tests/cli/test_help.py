"""What holds for every command: its help, its place in the manual, and usage errors."""

import re
import shlex
from pathlib import Path

import click
import pytest

from chemforest.cli.base import help_entry
from chemforest.cli.main import root

MANUAL = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")


def commands(command=root, names=()):
    yield names, command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), (*names, name))


COMMANDS = dict(commands())
each_command = pytest.mark.parametrize("names", COMMANDS, ids=" ".join)


@each_command
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_help_fits_and_has_an_example(cli, names, lang):
    result = cli(*names, "--help", "--lang", lang, encoding="cp932")
    prose, _, examples = result.out.rpartition("Examples" if lang == "en" else "\n例\n")
    assert result.code == 0
    assert " ".join(("chemforest", *names)) in examples
    assert max(len(line.encode("cp932")) for line in prose.splitlines()) <= 80


@each_command
def test_japanese_help_has_no_english_sentence(cli, names):
    prose = cli(*names, "--help", "--lang", "ja").out.rpartition("\n例\n")[0]
    prose = re.sub(r"chemforest( [a-z]+)*|--[a-z-]+", "", prose)
    assert re.findall(r"\b(?:the|and|of|to|is|for|with|default|Usage|Options)\b", prose) == []


@each_command
def test_examples_use_options_that_exist(names):
    for example in help_entry(list(names))["examples"]:
        words = shlex.split(example)[1:]
        command = COMMANDS[max((each for each in COMMANDS if tuple(words[: len(each)]) == each), key=len)]
        known = {name for param in command.params for name in (*param.opts, *param.secondary_opts)}
        assert {word for word in words if word.startswith("--")} - {"--help"} <= known, example


@each_command
def test_the_manual_lists_the_command_and_its_options(names):
    command = COMMANDS[names]
    if not isinstance(command, click.Group):
        [row] = re.findall(rf"^\| \[?`{' '.join(names)}[ `].*", MANUAL, re.MULTILINE)
        shared = MANUAL.partition("## Shared options")[2].partition("\n## ")[0]
        options = [
            max(each.opts, key=len) for each in command.params if isinstance(each, click.Option) and not each.hidden
        ]
        assert [option for option in options if not re.search(rf"{option}\b(?!-)", row + shared)] == []


@pytest.mark.parametrize(
    "arguments",
    [
        *("quizz", "check", "progress x", "ladder x", "check H --json=1", "class new x"),
        *("quiz --cont 3", "quiz --count", "quiz --count x", "quiz --count 0", "quiz --weights x"),
    ],
)
def test_wrong_usage_is_exit_2_in_japanese(cli, arguments):
    result = cli("--lang", "ja", *arguments.split())
    assert (result.code, result.out) == (2, "")
    assert re.findall(r"[A-Z][a-z]+ [a-z]+|\bis\b", result.err) == []


def test_the_language_may_come_before_or_after_or_from_the_environment(cli, monkeypatch):
    japanese = cli("--lang", "ja", "check", "H").out
    assert cli("check", "H", "--lang=ja").out == japanese != cli("check", "H").out
    monkeypatch.delenv("CHEMFOREST_LANG")
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert cli("check", "H").out == japanese


def test_with_no_arguments_it_says_where_to_start(cli):
    assert (cli().code, "chemforest play --explain" in cli().out) == (0, True)


def test_any_failure_is_json_when_json_is_asked_for(cli):
    assert cli("check", "--json").json["error"]["code"] == "usage"
    assert cli("check", "H", "--level", "begginer", "--json").json["error"]["code"] == "unknown-level"
