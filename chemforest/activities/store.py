"""Where one person's games and progress are kept."""

from dataclasses import dataclass
from pathlib import Path

from chemforest.core.files import data_folder


@dataclass(frozen=True)
class Store:
    """A folder, which need not exist yet."""

    root: Path

    @classmethod
    def personal(cls) -> "Store":
        """That of whoever runs the program. Only a front end asks for it."""
        return cls(data_folder())

    @property
    def games(self) -> Path:
        return self.root / "games"

    @property
    def learners(self) -> Path:
        return self.root / "learners"

    @property
    def quizzes(self) -> Path:
        return self.root / "quizzes"

    @property
    def banks(self) -> Path:
        return self.root / "banks"

    @property
    def homework(self) -> Path:
        return self.root / "homework"

    @property
    def spare_answers(self) -> Path:
        return self.root / "spare-answers"

    @property
    def tables(self) -> Path:
        return self.root / "tables"
