"""Click's own usage errors in Japanese.

Click looks its messages up with gettext, which needs compiled catalogues and takes the language from the
environment. Ours come from a TOML catalogue and follow `--lang`, so we translate the finished message.
"""

import re

import click

from chemforest.core.language import Language
from chemforest.core.resources import resource_toml


def usage_message(error: click.UsageError, lang: Language) -> str:
    message = error.format_message()
    if lang == "ja":
        for english, japanese in resource_toml("catalogues", "click", "ja.toml").items():
            if found := re.search(_pattern(english), message):
                message = message.replace(found[0], japanese.format(**found.groupdict()), 1)
    return message


def _pattern(template: str) -> str:
    return re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+?)", re.escape(template)) + r"(?!\S)"
