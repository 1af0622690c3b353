"""What `chemforest serve` does under load, against its budgets.

    python benchmarks/serving.py [PART...] [--pupils N] [--games N] [--seconds N]

Each part starts a server of its own on loopback. An answer or a move is timed until its next page has come. Wall
times mean something only on a quiet machine, and `cpu` on any. The exit code is 1 if an answer is lost or repeated.
"""

import argparse
import json
import math
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from served import PATIENCE, UNREACHABLE, Class, Player, Server

from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.report import make_report

CLASS_SIZE = 35
QUESTIONS = 10
PAUSES = {"answer": 10, "poll": 1, "person": 4, "bot": 0.65}
# A wrong formula costs more to mark than a right one.
ANSWERS = ["MgOH2", "NaCl2", "CaCO3", "H2SO3", "Al2O", "KOH"]
MEMORY_SECONDS = 110


def crowd(server, options):
    """Classes at their homework, each pupil answering every ten seconds."""
    total = options.pupils or 500
    sizes = [min(CLASS_SIZE, total - first) for first in range(0, total, CLASS_SIZE)]
    classes = [Class(server, f"crowd {index}", size, QUESTIONS) for index, size in enumerate(sizes)]
    pupils = [(browser, each.homework) for each in classes for browser in each.pupils.values()]
    for browser, work in pupils:
        browser.go(work)
    times = _together([partial(_at_homework, browser, work, options.seconds) for browser, work in pupils])
    kept = sum(len(make_report(ClassFolder(each.root)).answers) for each in classes)
    print(f"{total} pupils, each answering every 10 s: {_spread(times)} (budget: p95 100 ms); {kept} answers kept")
    return kept == len(times)


def burst(server, options):
    """A live quiz, with everyone answering at one instant."""
    the_class = Class(server, "burst", options.pupils or CLASS_SIZE, 5)
    live, slowest = the_class.start_live("teacher"), []
    for number in range(1, 6):
        gate = threading.Barrier(len(the_class.pupils))

        def answer(browser, number=number, gate=gate):
            gate.wait(PATIENCE)
            began = time.perf_counter()
            browser.go(f"{live}/{number}", {"answer": random.choice(ANSWERS)})
            return [(began, time.perf_counter())]

        began, ended = zip(*_together([partial(answer, each) for each in the_class.pupils.values()]), strict=True)
        slowest.append(max(ended) - min(began))
        the_class.step()
        the_class.step()
    rounds = ", ".join(f"{seconds * 1000:.0f}" for seconds in slowest)
    print(f"{len(the_class.pupils)} pupils at once: the last is answered after {rounds} ms (budget: 1,000 ms)")
    return len(make_report(ClassFolder(the_class.root)).answers) == 5 * len(the_class.pupils)


def owls(server, options):
    """Games against the owl, beside a live quiz whose pupils poll."""
    count = options.pupils or CLASS_SIZE
    the_class, players = Class(server, "owls", count, QUESTIONS), [Player(server, seed) for seed in range(count)]
    live = the_class.start_live("own")
    # The workers start with the first bot's move.
    _together([partial(_play, Player(server, -seed), "owl", 4) for seed in range(1, 5)])
    jobs = [partial(_at_the_table, player, options.seconds) for player in players]
    timed = _together(
        jobs + [partial(_in_live_quiz, each, live, options.seconds) for each in the_class.pupils.values()]
    )
    print(f"{count} games against the owl, beside {count} pupils in a live quiz:")
    for kind, label, budget in (
        ("bot", "the owl's move", 300),
        ("person", "a pupil's", 300),
        ("answer", "answer", 100),
    ):
        print(f"  {label}: {_spread([seconds for each, seconds in timed if each == kind])} (budget: p95 {budget} ms)")
    return len(make_report(ClassFolder(the_class.root)).answers) == sum(kind == "answer" for kind, _ in timed)


def memory(server, options):
    """Each game is a new visitor's. One in a hundred is played out, and the rest for a move on each side."""
    stop, sizes, played = time.monotonic() + MEMORY_SECONDS, [], 0

    def game(seed):
        if time.monotonic() < stop:
            _play(Player(server, seed), "owl" if seed % 10 == 0 else "bear", 200 if seed % 100 == 0 else 2)
            return 1
        return 0

    with ThreadPoolExecutor(4) as pool:
        for quarter in range(4):
            played += sum(pool.map(game, range(options.games * quarter // 4, options.games * (quarter + 1) // 4)))
            sizes.append(f"{server.megabytes():.0f} MB after {played}")
    print(f"The server and its workers: {', '.join(sizes)} games (budget: 400 MB after 1,000, and not growing)")
    return True


def kill(server, options):
    """Homework and a live quiz, as fast as they go. The server is killed halfway, and started again."""
    the_class = Class(server, "kill", options.pupils or CLASS_SIZE, QUESTIONS)
    places = the_class.homework, the_class.start_live("own")
    acknowledged, halfway = [], threading.Event()

    def answer_all(student, browser):
        for number in range(1, QUESTIONS + 1):
            for index, place in enumerate(places):
                typed = f"Xe{index + 2}F{number + 1}"
                _until_acknowledged(browser, f"{place}/{number}", {"answer": typed})
                acknowledged.append((student, typed))
                if len(acknowledged) >= len(the_class.pupils) * QUESTIONS:
                    halfway.set()
        return []

    with ThreadPoolExecutor(1) as pool:
        load = pool.submit(_together, [partial(answer_all, *pupil) for pupil in the_class.pupils.items()])
        halfway.wait(PATIENCE)
        server.kill()
        # Counted before any answer can be sent again, which would hide a loss.
        before = Counter(acknowledged)
        lost = before - _lines_in(the_class.root)
        server.start()
        load.result()
    lines, wanted = _lines_in(the_class.root), Counter(acknowledged)
    reported = Counter((each.student, each.text) for each in make_report(ClassFolder(the_class.root)).answers)
    print(
        f"Killed after {before.total()} acknowledged answers, of which {lost.total()} were lost. "
        f"Of {wanted.total()} in the end, {(wanted - lines).total()} are missing "
        f"and {(lines - wanted).total()} are there twice"
    )
    return not lost and lines == wanted == reported and before.total() < wanted.total()


def cpu(server, options):
    """The event loop's own time for one step with its page, which is what everyone else waits for."""
    the_class = Class(server, "cpu", options.pupils or CLASS_SIZE, QUESTIONS)
    browsers = list(the_class.pupils.values())
    answers = [(each, number) for number in range(1, QUESTIONS + 1) for each in browsers]
    _cost(server, "opening a quiz", [partial(each.go, the_class.homework) for each in browsers])
    for label, place in (("homework", the_class.homework), ("live", the_class.start_live("own"))):
        steps = [partial(each.go, f"{place}/{number}", {"answer": ANSWERS[number % 6]}) for each, number in answers]
        _cost(server, f"an answer, {label}", steps)
    _cost(server, "a poll", [each.poll for each in browsers] * 100)
    player = Player(server, 0)
    _play(player, "rabbit", 4)

    def move():
        if player.is_over:
            player.deal("rabbit")
        player.move()

    _cost(server, "a Kagaku move", [move] * 100)
    return True


PARTS = {part.__name__: part for part in (crowd, burst, owls, memory, kill, cpu)}


def _at_homework(browser, work, seconds):
    times = []
    for number in _beats(PAUSES["answer"], seconds):
        times.append(browser.go(f"{work}/{number}", {"answer": random.choice(ANSWERS)}))
        time.sleep(2)
        browser.go(work)
    return times


def _in_live_quiz(browser, live, seconds):
    times, every = [], PAUSES["answer"] // PAUSES["poll"]
    phase = random.randrange(min(every, seconds))
    for beat in _beats(PAUSES["poll"], seconds):
        if (beat - 1) % every == phase:
            times.append(("answer", browser.go(f"{live}/{len(times) + 1}", {"answer": random.choice(ANSWERS)})))
            browser.go("/class/live")
        browser.poll()
    return times


def _at_the_table(player, seconds):
    times, stop = [], time.monotonic() + seconds
    time.sleep(random.uniform(0, PAUSES["person"]))
    player.deal("owl")
    while time.monotonic() < stop and not player.is_over:
        times.append(player.move())
        time.sleep(PAUSES["bot" if times[-1][0] == "person" else "person"])
    return times


def _play(player, opponent, moves):
    player.deal(opponent)
    return [player.move() for _ in range(moves) if not player.is_over]


def _beats(pause, seconds):
    """1, 2, 3… on time, from a random start."""
    start = time.monotonic() + random.uniform(0, min(pause, seconds))
    for beat in range(math.ceil(seconds / pause)):
        time.sleep(max(0, start + beat * pause - time.monotonic()))
        yield beat + 1


def _until_acknowledged(browser, address, fields):
    stop = time.monotonic() + PATIENCE
    while True:
        try:
            onward = browser.send(address, fields)
        except UNREACHABLE:
            if time.monotonic() > stop:
                raise
            time.sleep(0.2)
            continue
        if not onward or "note=" in onward:
            raise RuntimeError(f"{address} did not take its answer")
        return


def _lines_in(root):
    """From the files themselves, since a report would merge an answer that is there twice."""
    lines = (line for path in root.rglob("*.jsonl") for line in path.read_bytes().split(b"\n")[:-1])
    return Counter((entry["student"], entry["answer"]) for entry in map(json.loads, lines) if "answer" in entry)


def _together(jobs):
    with ThreadPoolExecutor(len(jobs)) as pool:
        return [item for result in pool.map(lambda job: job(), jobs) for item in result]


def _cost(server, label, steps):
    before = server.cpu_seconds()
    for step in steps:
        step()
    print(f"CPU for {label}: {(server.cpu_seconds() - before) / len(steps) * 1000:.1f} ms, the mean of {len(steps)}")


def _spread(times):
    if not times:
        return "none"
    median, high = (sorted(times)[math.ceil(share * len(times)) - 1] * 1000 for share in (0.5, 0.95))
    return f"median {median:.0f} ms, p95 {high:.0f} ms of {len(times)}"


@contextmanager
def _serving():
    with tempfile.TemporaryDirectory() as home:
        server = Server(Path(home))
        server.start()
        try:
            yield server
        finally:
            server.stop()


def _within(most):
    def read(text):
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"from 1 to {most}")
        return int(text)

    return read


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all but cpu")
    parser.add_argument("--pupils", type=_within(500), help="by default, 500 in the crowd and 35 elsewhere")
    parser.add_argument("--games", type=_within(1000), default=1000)
    parser.add_argument("--seconds", type=_within(90), default=30, help="how long crowd and owls last")
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    whole = True
    for name in options.parts or [each for each in PARTS if each != "cpu"]:
        with _serving() as server:
            whole &= PARTS[name](server, options)
    sys.exit(0 if whole else "An answer was lost or repeated.")


if __name__ == "__main__":
    main()
