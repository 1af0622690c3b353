"""A predicted reaction."""

from chemforest.chemistry.reactions import Prediction
from chemforest.core.messages import Message
from chemforest.terminal.console.screen import Screen


def show_prediction(screen: Screen, prediction: Prediction) -> None:
    screen.say(prediction.headline, style="bold green" if prediction.equation else "bold")
    for label, pieces in prediction.details:
        screen.say(Message("react.detail", label=label, pieces=pieces), indent=2)
    for warning in prediction.warnings:
        screen.say(Message("react.warning", message=warning), style="red")
    screen.notes(prediction.notes)
