"""What `react` answers, as a value for any front end to show."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from chemforest.chemistry.equations import Equation
from chemforest.chemistry.formulas.formula import Formula
from chemforest.chemistry.reactions.tables import Sentence
from chemforest.core.language import Language
from chemforest.core.messages import Bilingual, Message

Status = Literal["reacts", "none", "unknown"]
Means = Literal["heat", "electrolysis"]
MEANS: tuple[Means, ...] = ("heat", "electrolysis")

Text = Message | Sentence


class WordEquation(NamedTuple):
    reactants: tuple[Bilingual, ...]
    products: tuple[Bilingual, ...]

    def render(self, lang: Language) -> str:
        return " → ".join(" + ".join(name.render(lang) for name in side) for side in self)


class Half(NamedTuple):
    role: str  # oxidation or reduction; in electrolysis, anode or cathode
    equation: Equation

    @property
    def label(self) -> Message:
        return Message(f"react.half-{self.role}")


@dataclass(frozen=True, slots=True)
class Prediction:
    status: Status
    reactants: tuple[Formula, ...]
    reason: Text
    kind: str | None = None  # such as neutralisation
    equation: Equation | None = None  # balanced, with state symbols
    words: WordEquation | None = None
    ionic: Equation | None = None
    spectators: tuple[Formula, ...] = ()
    halves: tuple[Half, ...] = ()
    conditions: Text | None = None  # what it takes, beyond mixing
    seen: tuple[Text, ...] = ()
    warnings: tuple[Text, ...] = ()
    notes: tuple[Text, ...] = ()

    @property
    def products(self) -> tuple[Formula, ...]:
        return tuple(term.formula for term in self.equation.products) if self.equation else ()

    @property
    def headline(self) -> object:
        """The equation, or else that there is none."""
        return self.equation or Message(f"react.{self.status}", reactants=list(self.reactants))

    @property
    def details(self) -> list[tuple[Message, list[object]]]:
        """Each label with what stands under it, in reading order. Warnings and notes come after."""
        rows: list[tuple[Message, list[object]]] = [
            (Message("react.label-words"), [self.words]),
            (Message("react.label-kind"), [self.kind and Message(f"react.kind-{self.kind}")]),
            (Message("react.label-conditions"), [self.conditions]),
            (Message("react.label-reason"), [self.reason]),
            (Message("react.label-ionic"), [self.ionic != self.equation and self.ionic]),
            (Message("react.label-spectators"), [list(self.spectators)]),
        ]
        for half in self.halves:
            rows.append((half.label, [half.equation]))
        rows.append((Message("react.label-seen"), list(self.seen)))
        return [(label, pieces) for label, pieces in rows if any(pieces)]

    def to_json(self, lang: Language) -> dict[str, Any]:
        terms = self.equation.terms if self.equation else ()
        return {
            "status": self.status,
            "reactants": [str(formula) for formula in self.reactants],
            "products": [str(formula) for formula in self.products],
            "coefficients": [term.coefficient for term in terms],
            "states": [term.state for term in terms],
            "equation": self.equation and str(self.equation),
            "words": self.words and self.words.render(lang),
            "kind": self.kind,
            "reason": self.reason.render(lang),
            "conditions": self.conditions and self.conditions.render(lang),
            "ionic": self.ionic and str(self.ionic),
            "spectators": [str(formula) for formula in self.spectators],
            "half_equations": {half.role: str(half.equation) for half in self.halves},
            "seen": [text.render(lang) for text in self.seen],
            "warnings": [text.to_json(lang) for text in self.warnings],
            "notes": [text.to_json(lang) for text in self.notes],
        }
