"""The kinds that are an exam's calculations. The problems of `solve` work out their answers."""

from chemforest.core.messages import Message
from chemforest.teaching.questions.kind import Topic
from chemforest.teaching.questions.kinds.calculations.composition import find_atomic_mass, find_formula, find_share
from chemforest.teaching.questions.kinds.calculations.masses import find_reacting_mass
from chemforest.teaching.questions.kinds.calculations.mixtures import find_density, find_percent
from chemforest.teaching.questions.kinds.calculations.reacting import find_amount, find_limiting, find_yield
from chemforest.teaching.questions.kinds.calculations.solutions import find_concentration, find_ph, find_titre

_OTHER_NAMES = (
    (find_density, "密度"),
    (find_percent, "質量パーセント濃度"),
    (find_reacting_mass, "質量比"),
    (find_atomic_mass, "同位体"),
    (find_share, "質量の割合"),
    (find_formula, "組成式の決定"),
    (find_amount, "量的関係"),
    (find_limiting, "過不足"),
    (find_yield, "収率"),
    (find_concentration, "モル濃度"),
    (find_titre, "中和滴定"),
    (find_ph, "水素イオン指数"),
)
TOPICS = tuple(Topic(kind.name, (kind,), Message(f"sums.topic-{kind.name}"), (name,)) for kind, name in _OTHER_NAMES)
