"""CPU time to read and check a bank of the largest size, with each type of answer in turn."""

import time
from pathlib import Path

from chemforest.teaching.banks.bank_file import MOST_QUESTIONS, bank_report


def row(number: int) -> str:
    alkane = f"C{number % 30 + 1}H{2 * (number % 30) + 4}"
    answers = (f"{number} g", alkane, "2Mg + O2 -> 2MgO", "oxygen,nitrogen", f"word {number} here")
    return f"What is number {number}?,{answers[number % len(answers)]}\n"


def main() -> None:
    content = "Question,Answer,Wrong\n" + "".join(map(row, range(MOST_QUESTIONS)))
    start = time.process_time()
    report = bank_report(content.encode(), Path("bank.csv"))
    print(f"{len(report.readings)} questions in {time.process_time() - start:.1f} s of CPU")


if __name__ == "__main__":
    main()
