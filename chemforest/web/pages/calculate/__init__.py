"""/calculate: balancing by hand, and one form for converting, reacting and each of `solve`'s problems."""

from chemforest.web.pages.calculate import balancing, calculators
from chemforest.web.routing import Routes

routes = Routes([*balancing.routes, *calculators.routes])
