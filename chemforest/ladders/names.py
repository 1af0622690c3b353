"""What a role is called."""

from functools import lru_cache

from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Role


def role_name(role: Role) -> Bilingual | None:
    """The teacher's own name for it, or else the chemical name."""
    return name_and_reading(role)[0]


@lru_cache(maxsize=2048)
def name_and_reading(role: Role) -> tuple[Bilingual | None, str | None]:
    name = None if role.name else name_of(role.parsed)
    return (name.text, name.reading) if name else (role.name, None)


def named_role(role: Role) -> object:
    """Its formula, with its name if it has one."""
    name = role_name(role)
    return Message("common.named", formula=role, name=name) if name else role
