from chemforest.teaching.marking.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("changed-subscripts", ("balance",), always=True),
    Mistake("unbalanced-equation", ("balance", "equation", "half-equation"), always=True),
    Mistake("unreduced-coefficients", ("balance", "equation"), always=True),
    Mistake("wrong-state", ("states",), always=True),
)
