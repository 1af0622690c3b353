"""The exam's calculations. Each is one `Problem`, which the command, the web form and the questions all use."""

from chemforest.teaching.problems.acidity import PH
from chemforest.teaching.problems.composition import ISOTOPES, SHARE
from chemforest.teaching.problems.concentrations import CONCENTRATION, DILUTION
from chemforest.teaching.problems.empirical import EMPIRICAL
from chemforest.teaching.problems.masses import CONSERVATION, RATIO, YIELD
from chemforest.teaching.problems.mixtures import DENSITY, SOLUTION
from chemforest.teaching.problems.problem import Field, Problem, Solved
from chemforest.teaching.problems.reacting import ECONOMY, REACTING, TITRATION

__all__ = ["PROBLEMS", "Field", "Problem", "Solved"]

# In the order in which they are taught.
PROBLEMS = {
    problem.name: problem
    for problem in (
        *(DENSITY, SOLUTION, CONSERVATION, RATIO, ISOTOPES, SHARE, EMPIRICAL),
        *(REACTING, YIELD, ECONOMY, CONCENTRATION, DILUTION, TITRATION, PH),
    )
}
