"""Whole commands against `python -c "import click"`, with their output on a pipe and on a terminal."""

import compileall
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import chemforest

ROUNDS = 7
CHEMFOREST = str(Path(sys.executable).with_name("chemforest"))
COMMANDS = {
    'python -c "import click"': [sys.executable, "-c", "import click"],
    "check H H O": [CHEMFOREST, "check", "H", "H", "O"],
    "check Mg O O H wild --level expert": [CHEMFOREST, "check", "Mg", "O", "O", "H", "wild", "--level", "expert"],
    "explain H2O": [CHEMFOREST, "explain", "H2O"],
    "explain Mg(OH)2 --lang ja": [CHEMFOREST, "explain", "Mg(OH)2", "--lang", "ja"],
    "explain SO42-": [CHEMFOREST, "explain", "SO42-"],
    "explain Fe2(SO4)3": [CHEMFOREST, "explain", "Fe2(SO4)3"],
    "explain 'iron(III) sulfate'": [CHEMFOREST, "explain", "iron(III) sulfate"],
    "a molar mass by chempy": [
        sys.executable,
        "-c",
        "from chempy import Substance; Substance.from_formula('H2O').mass",
    ],
}


def seconds(command: list[str], output: int, environment: dict[str, str] | None = None) -> float:
    """Processor time, which other work on the machine changes less than the clock's."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=output, env=environment, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def medians(output: int) -> list[float]:
    """The commands take turns, so that a busy moment favours none."""
    rounds = [[seconds(command, output) for command in COMMANDS.values()] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def terminal() -> int:
    """A pseudo-terminal whose output is thrown away. Not on Windows."""
    reader, writer = os.openpty()

    def drain() -> None:
        while os.read(reader, 65536):
            pass

    threading.Thread(target=drain, daemon=True).start()
    return writer


def main() -> None:
    # As pip does on installing, even where PYTHONDONTWRITEBYTECODE is set.
    compileall.compile_dir(Path(chemforest.__file__).parent, quiet=1)
    piped, shown = medians(subprocess.DEVNULL), medians(terminal())
    print("| Command | ms | Ratio | Ratio, on a terminal | Ratio, first run ever |\n|---|--:|--:|--:|--:|")
    for (name, command), pipe_time, terminal_time in zip(COMMANDS.items(), piped, shown, strict=True):
        with tempfile.TemporaryDirectory() as empty:
            cold = seconds(command, subprocess.DEVNULL, os.environ | {"XDG_CACHE_HOME": empty})
        ratios = f"{pipe_time / piped[0]:.1f} | {terminal_time / shown[0]:.1f} | {cold / piped[0]:.1f}"
        print(f"| {name} | {pipe_time * 1000:.0f} | {ratios} |")


if __name__ == "__main__":
    main()
