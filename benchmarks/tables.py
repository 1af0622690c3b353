"""How checking a table grows with its size, and how long a playtest takes."""

import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from chemforest.ladders.ladder import Ladder
from chemforest.ladders.loading import LEVELS
from chemforest.ladders.tables.checking import check
from chemforest.ladders.tables.reading.from_file import read_draft
from chemforest.ladders.tables.writing import draft_of_ladder, table_content

DECK = {"C": 100, "H": 200, "N": 50, "O": 100, "S": 25, "Cl": 25}
SIZES = (500, 5000)
GAMES = 200


def made_up_ladder(size: int) -> Ladder:
    """Roles of up to 60 cards in a random order, so that most get a warning."""
    counts = Random(size).sample(
        list(product(range(1, 19), range(1, 25), range(5), range(9), range(3), range(5))), size
    )
    formulas = ["".join(f"{card}{count}" for card, count in zip(DECK, each, strict=True) if count) for each in counts]
    return Ladder({"rungs": [[formula] for formula in formulas], "deck": DECK})


def checking_seconds(path: Path) -> float:
    """Processor time, without start-up: the best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        report = check(read_draft(path))
        times.append(time.process_time() - start)
        assert not report.errors
    return min(times)


def playtest_seconds(level: str) -> float:
    """The whole process, by the clock."""
    command = [sys.executable, "-m", "chemforest", "ladder", "playtest", level, "--games", str(GAMES), "--seed", "1"]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print("| Task | Measured | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("toml", "csv", "xlsx", "txt"):
            paths = [Path(folder, f"{size}.{ending}") for size in SIZES]
            for size, path in zip(SIZES, paths, strict=True):
                path.write_bytes(table_content(draft_of_ladder(made_up_ladder(size)), ending, "en"))
            small, large = map(checking_seconds, paths)
            measured = f"{large:.2f} s against {small:.2f} s: {large / small:.1f}x"
            print(f"| Validate 5,000 roles against 500, {ending} | {measured} | at most 15x |", flush=True)
    for level in LEVELS:
        print(
            f"| Playtest {GAMES} games, {level} | {playtest_seconds(level):.0f} s | under 60 s on two cores |",
            flush=True,
        )


if __name__ == "__main__":
    main()
