"""Options that mean the same in every command that has them."""

from typing import Any

import click

from chemforest.core.files import typed_path
from chemforest.core.text import narrow


class WholeNumber(click.IntRange):
    """Also as an IME types it: １０."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        typed: Any = narrow(value) if isinstance(value, str) else value
        return super().convert(typed, param, ctx)


class _File(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return typed_path(value)


# Unchecked by Click, so that a missing or locked file gets our message and exit 1.
FILE = _File(readable=False)

json_option = click.option("--json", "as_json", is_flag=True)
level_option = click.option("--level", default="beginner", metavar="LEVEL")
seed_option = click.option("--seed", type=int, metavar="N")
force_option = click.option("--force", is_flag=True)
output_option = click.option("--output", "-o", type=FILE, metavar="FILE")
