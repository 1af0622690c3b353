"""What `check` tells of a column beyond the ladder's verdict."""

from collections import Counter

from chemforest.chemistry.notation import parse
from chemforest.chemistry.substances.lookup.real_compounds import named_compounds_with
from chemforest.core.messages import Message
from chemforest.ladders.cards import WILD
from chemforest.ladders.ladder import Judgement
from chemforest.ladders.loading import LEVELS, built_in_ladder


def off_ladder_notes(column: Judgement) -> list[Message]:
    """For cards that make no role here, yet are the atoms of a real compound."""
    if column.role or WILD in column.cards:
        return []
    notes = [
        Message("check.real-compound", compound=Message("common.named", formula=parse(text), name=name))
        for text, name in named_compounds_with(Counter(column.cards))
    ]
    levels = (level for level in LEVELS if notes and built_in_ladder(level).judge(column.cards).role)
    level = next(levels, None)
    return [*notes, Message("check.on-level", level=level)] if level else notes
