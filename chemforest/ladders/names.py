"""What a role is called."""

from chemforest.chemistry.substances.lookup.naming import name_of
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Role


def role_name(role: Role) -> Bilingual | None:
    """The teacher's own name for it, or else the chemical name."""
    if role.name:
        return role.name
    name = name_of(role.parsed)
    return name.text if name else None


def named_role(role: Role) -> object:
    """Its formula, with its name if it has one."""
    name = role_name(role)
    return Message("common.named", formula=role, name=name) if name else role
