"""Checks that an installed chemforest has every file of the checkout, and that its commands run."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import chemforest

COMMANDS = [
    "parse Mg(OH)2",
    "check H H O",
    "explain 水 --lang ja",
    "convert H2O 36g mol",
    "balance H2+O2->H2O",
    "quiz --count 1",
    "lesson",
    "play --explain",
    "planets",
    "ladder export --level middle -o middle.xlsx",
    "ladder validate middle.xlsx",
    "react Zn+HCl",
    "quiz --unit jp-2-equations --count 1",
    "print ladder --lang ja -o ladder.pdf",
]
PAGES = ["", "play", "planets", "quiz", "lessons", "explain?q=Mg(OH)2", "calculate", "ladders", "progress", "join"]

checkout, installed = Path(sys.argv[1]), Path(chemforest.__file__).parent
assert checkout not in installed.parents, "this is the checkout, not the wheel"
for folder, place in [("chemforest", ""), ("grammar", "grammar"), ("lessons", "lessons")]:
    for path in (checkout / folder).rglob("*.*"):
        if "__pycache__" not in path.parts:
            assert (installed / place / path.relative_to(checkout / folder)).exists(), f"the wheel lacks {path}"

for command in COMMANDS:
    subprocess.run(
        [Path(sys.executable).with_name("chemforest"), *command.split()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        env=os.environ | {"CHEMFOREST_HOME": "home"},
        check=True,
    )
serve = [sys.executable, "-m", "chemforest", "serve", "--port", "0", "--no-open", "--json"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, env=os.environ | {"CHEMFOREST_HOME": "home"}) as server:
    try:
        url = json.loads(server.stdout.readline())["url"]
        for page in PAGES:
            build_opener(ProxyHandler({})).open(url + page, timeout=60).close()
    finally:
        server.terminate()
print(f"The wheel has every file, and {len(COMMANDS)} commands and {len(PAGES)} pages ran from it.")
