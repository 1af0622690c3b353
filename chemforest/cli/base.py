"""What all commands share: `--lang`, and help that comes from catalogues/help/ in the user's language.

The help of `chemforest ladder show` is the table `[show]` of help/ladder.toml, and that of `chemforest check` is
the top of help/check.toml. Each has `summary`, `about`, `examples`, and an entry under `options` for each
option's long name; help/shared.toml has the options that mean the same everywhere.
"""

from collections.abc import Callable
from typing import Any

import click

from chemforest.core.language import LANGUAGES, Language
from chemforest.core.messages import Message, catalogue
from chemforest.terminal.console.screen import Screen


class UsageError(click.UsageError):
    """Options that don't go together, or a missing one: exit 2. Takes a catalogue key, as `Message` does."""

    def __init__(self, key: str, /, **arguments: object) -> None:
        context = click.get_current_context()
        super().__init__(Message(key, **arguments).render(screen_of(context).lang), context)


class DescribedOption(click.Option):
    """An option that is made from data, and brings its own help."""

    def __init__(self, *args: Any, description: Message, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.description = description


def screen_of(context: click.Context) -> Screen:
    screen: Screen = context.find_root().obj
    return screen


def current_screen() -> Screen:
    return screen_of(click.get_current_context())


def language_was_given() -> bool:
    """Whether `--lang` was typed, for commands that otherwise take the language from a file."""
    return bool(click.get_current_context().meta.get("language_was_given"))


def was_typed(*names: str) -> bool:
    """Whether any of these parameters is on the command line, even with its default value."""
    context = click.get_current_context()
    return any(context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE for name in names)


def help_entry(names: list[str]) -> dict[str, Any]:
    """The help of the command with these names after `chemforest`."""
    entry = catalogue(f"help/{names[0] if names else 'chemforest'}")
    for name in names[1:]:
        entry = entry[name]
    return entry


def option_help(option: click.Option, names: list[str]) -> dict[Language, str]:
    if isinstance(option, DescribedOption):
        return {lang: option.description.render(lang) for lang in LANGUAGES}
    name = max(option.opts, key=len).lstrip("-")
    texts: dict[Language, str] = help_entry(names).get("options", {}).get(name) or catalogue("help/shared")[name]
    return texts


class Command(click.Command):
    """Its function gets `screen` beside its parameters."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.params.append(
            click.Option(["--lang"], type=click.Choice(LANGUAGES, False), expose_value=False, callback=_note_language)
        )

    def invoke(self, ctx: click.Context) -> Any:
        ctx.params["screen"] = screen_of(ctx)
        return super().invoke(ctx)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        option = super().get_help_option(ctx)
        if option is not None:
            option.callback = _help_callback
        return option

    def show_help(self, context: click.Context) -> None:
        screen, names = screen_of(context), command_names(context)
        entry = help_entry(names)
        screen.say(Message("usage.usage", command=context.command_path, rest=self.collect_usage_pieces(context)))
        screen.line()
        screen.say(entry["summary"][screen.lang])
        if "about" in entry:
            screen.line()
            screen.say(entry["about"][screen.lang])
        self.show_commands(context)
        screen.heading(Message("usage.options"))
        options = [param for param in self.get_params(context) if isinstance(param, click.Option) and not param.hidden]
        screen.table([(_spelling(each, context), option_help(each, names)[screen.lang]) for each in options], indent=2)
        screen.heading(Message("usage.examples"))
        for example in entry["examples"]:
            screen.line("  ", example)

    def show_commands(self, context: click.Context) -> None:
        """Only a group has any."""

    def collect_usage_pieces(self, ctx: click.Context) -> list[str]:
        words = {"[OPTIONS]": "usage.options-slot", "COMMAND [ARGS]...": "usage.command-slot"}
        words["[COMMAND] [ARGS]..."] = "usage.command-slot"
        lang = screen_of(ctx).lang
        pieces = super().collect_usage_pieces(ctx)
        return [Message(words[piece]).render(lang) if piece in words else piece for piece in pieces]


class Group(Command, click.Group):
    command_class = Command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args and not self.invoke_without_command:
            self.show_help(ctx)
            ctx.exit(2)
        return super().parse_args(ctx, args)

    def show_commands(self, context: click.Context) -> None:
        screen, names = screen_of(context), command_names(context)
        screen.heading(Message("usage.commands"))
        screen.table([(name, help_entry([*names, name])["summary"][screen.lang]) for name in self.commands], indent=2)


def command(name: str) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command)


def command_names(context: click.Context) -> list[str]:
    return [*command_names(context.parent), context.command.name or ""] if context.parent else []


def _spelling(option: click.Option, context: click.Context) -> str:
    names = ", ".join(sorted([*option.opts, *option.secondary_opts], key=len))
    return names if option.is_flag else f"{names} {option.make_metavar(context)}"


def _note_language(context: click.Context, _option: click.Parameter, value: str | None) -> None:
    if value:
        context.meta["language_was_given"] = True


def _help_callback(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted and isinstance(context.command, Command):
        context.command.show_help(context)
        context.exit()
