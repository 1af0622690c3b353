from chemforest.teaching.marking.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("missing-unit", ("amount",), always=True),
    Mistake("wrong-unit", ("amount",), always=True),
    Mistake("inverted-conversion", ("amount",), always=True),
)
