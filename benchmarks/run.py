"""Prints every current figure, as Markdown. Give topics to run only those: python benchmarks/run.py parsing."""

import os
import platform
import sys
from importlib import import_module

TOPICS = (
    "parsing",
    "start_up",
    "balancing",
    "naming",
    "tables",
    "banks",
    "class_report",
    "opponents",
    "reviewing",
    "planets",
    "browser",
)


def main() -> None:
    chosen, sys.argv[1:] = sys.argv[1:] or TOPICS, []
    if unknown := [topic for topic in chosen if topic not in TOPICS]:
        sys.exit(f"No topic {unknown[0]}. The topics are: {', '.join(TOPICS)}.")
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for topic in chosen:
        print(f"\n## {topic}\n", flush=True)
        import_module(topic).main()


if __name__ == "__main__":
    main()
