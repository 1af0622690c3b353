"""The opponents' faces, in ASCII so that every terminal shows them."""

from chemforest.activities.kagaku.seating import bot_habit, bot_name
from chemforest.core.messages import Message

FACES = {
    "snail": '_@_/"',
    "chick": "('v')",
    "squirrel": "(^.^)@",
    "frog": "@(--)@",
    "mouse": "O(..)O",
    "hedgehog": "{{{{'>",
    "tanuki": "(#o.o#)",
    "rabbit": "\\\\(..)//",
    "monkey": "c(o_o)D",
    "deer": "Y(..)Y",
    "boar": "(`(oo)')",
    "bear": "o('w')o",
    "fox": "^(-.-)^",
    "wolf": "^(`w')^",
    "owl": "{O,O}",
}


def introduction(bot: str) -> Message:
    return Message("opponents.meet", face=FACES[bot], bot=bot_name(bot), habit=bot_habit(bot))
