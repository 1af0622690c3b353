"""What substances make together, by the school rules in lessons/reaction-rules/."""

from chemforest.chemistry.reactions.doubts import would_not_happen
from chemforest.chemistry.reactions.ionic import ionisation, net_ionic, spectators
from chemforest.chemistry.reactions.predicting import predict, react
from chemforest.chemistry.reactions.prediction import MEANS, Means, Prediction

__all__ = [
    "MEANS",
    "Means",
    "Prediction",
    "ionisation",
    "net_ionic",
    "predict",
    "react",
    "spectators",
    "would_not_happen",
]
