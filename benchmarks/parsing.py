"""The parser beside its peers: speed, agreement with PubChem's masses, labelled cases, and memory on a stream."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.resources import files
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import molmass
from chemicals.elements import charge_from_formula, nested_formula_parser, simple_formula_parser
from chempy.util.parsing import formula_to_composition
from chempy.util.periodic import symbols

from chemforest import FormulaError, parse
from chemforest.chemistry.substances.ions import ions

CASES = Path(__file__).parent.parent / "tests" / "chemistry" / "formula-cases.jsonl"
ROUNDS = 7


def pubchem() -> list[tuple[str, float]]:
    table = files("chemicals") / "Identifiers" / "chemical identifiers pubchem large.tsv"
    rows = (line.split("\t") for line in table.read_text("utf-8").splitlines())
    return [(row[2], float(row[3])) for row in rows]


def bracketed(flat: list[str]) -> list[str]:
    """The table has no brackets, so its formulas are put in some: Fe2(C6H5O7)3."""
    cations = cycle(ion.text for ion in ions() if ion.charge > 0 and ion.text.isalpha())
    return [f"{next(cations)}2({formula}){2 + index % 3}" for index, formula in enumerate(flat[:2000])]


def microseconds(readers: dict[str, Callable[[str], object]], formulas: list[str]) -> dict[str, float]:
    """The best round of each. They take turns, so that a busy moment favours none."""
    best = dict.fromkeys(readers, float("inf"))
    for _ in range(ROUNDS):
        for name, read in readers.items():
            start = time.process_time()
            for formula in formulas:
                read(formula)
            best[name] = min(best[name], (time.process_time() - start) / len(formulas) * 1e6)
    return best


def speed(rows: list[tuple[str, float]]) -> None:
    flat = [
        formula for formula in dict(rows) if formula.isalnum() and not {"D", "T"} & set(simple_formula_parser(formula))
    ]
    ours: dict[str, Callable[[str], object]] = {"chemforest": lambda text: parse(text).atoms}
    # The peers return the atoms. They are called through a lambda too, since that costs a twentieth of the time.
    nested = {
        "chempy": lambda text: formula_to_composition(text),
        "chemicals": lambda text: nested_formula_parser(text),
    }
    print("| Formulas | Peer | Peer, µs | chemforest, µs | Times as fast |\n|---|---|--:|--:|--:|")
    for kind, formulas, peers in [
        ("flat", flat, {"chemicals": lambda text: simple_formula_parser(text)}),
        ("bracketed", bracketed(flat), nested),
    ]:
        times = microseconds(ours | peers, formulas)
        for peer in peers:
            figures = f"{times[peer]:.2f} | {times['chemforest']:.2f} | {times[peer] / times['chemforest']:.2f}"
            print(f"| {len(formulas):,} {kind} | {peer} | {figures} |")


def masses(rows: list[tuple[str, float]]) -> None:
    def agrees(formula: str, mass: float) -> bool:
        try:
            return abs(parse(formula).grams_per_mole / mass - 1) <= 0.0005
        except FormulaError:
            return False

    agreeing = sum(agrees(*row) for row in rows)
    print(f"\nMolar masses within 0.05% of the table's: {agreeing:,} of {len(rows):,} ({agreeing / len(rows):.3%}).\n")


def by_chempy(text: str) -> tuple[dict[str, Any], Any]:
    composition = formula_to_composition(text)
    return {symbols[number - 1]: count for number, count in composition.items() if number}, composition.get(0, 0)


def by_molmass(text: str) -> tuple[dict[str, Any], Any]:
    formula = molmass.Formula(text)
    return {key: item.count for key, item in formula.composition().items() if key != "e-"}, formula.charge


def labelled_cases() -> None:
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    readers: dict[str, Callable[[str], tuple[dict[str, Any], Any]]] = {
        "chemforest": lambda text: (dict(parse(text).atoms), parse(text).charge),
        "chempy": by_chempy,
        "molmass": by_molmass,
        "chemicals": lambda text: (nested_formula_parser(text), charge_from_formula(text)),
    }
    print(f"| Parser | Right, of {len(cases)} | Misread in silence |\n|---|--:|--:|")
    for name, read in readers.items():
        right = silent = 0
        for case in cases:
            try:
                correct = read(case["input"]) == (case.get("atoms"), case.get("charge"))
                silent += not correct
            except Exception:  # each peer refuses in its own way
                correct = bool(case.get("refused"))
            right += correct
        print(f"| {name} | {right} | {silent} |")


def stream_memory(rows: list[tuple[str, float]]) -> None:
    """Linux only: the peak comes from /proc."""
    program = (
        "import sys; from chemforest.cli.main import run; run(['parse', '-', '--json']);"
        "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1], file=sys.stderr)"
    )
    print("\n| Lines to `parse -` | Peak memory, MB |\n|--:|--:|")
    for count in (100_000, 1_000_000):
        with tempfile.TemporaryFile("w+") as lines:
            lines.writelines(
                f"{formula}Xe{index + 2}\n" for index, (formula, _) in enumerate(islice(cycle(rows), count))
            )
            lines.seek(0)
            done = subprocess.run(
                [sys.executable, "-c", program], stdin=lines, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
        print(f"| {count:,} | {int(done.stderr) / 1024:.1f} |")


def main() -> None:
    rows = pubchem()
    speed(rows)
    masses(rows)
    labelled_cases()
    stream_memory(rows)


if __name__ == "__main__":
    main()
