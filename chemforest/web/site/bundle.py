"""The Python that a browser runs: chemforest and its libraries, as they are installed here."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from chemforest.core.archives import files_under, zipped
from chemforest.core.errors import ChemforestError
from chemforest.core.resources import resource_path
from chemforest.web.site.packing import heaped

_PACKAGE = Path(__file__).parents[2]
_NOT_FOR_A_BROWSER = ("cli/", "terminal/", "web/server/", "web/static/", "web/site/shell/", "web/site/licences/")
# The last two serve only parts of periodictable that chemforest doesn't use.
_UNNEEDED_LIBRARIES = {"click", "rich", "uvicorn", "ifaddr", "numpy", "pyparsing"}
_UNNEEDED_FILE = re.compile(
    r"^\.\.|\.(?:pyc|pyi|so|pyd|c)$|/(?:tests?|testsuite)/|-info/(?!METADATA)"
    r"|^periodictable/(?:activation|nsf|xsf|cromermann|magnetic_ff|fasta|plot)|^anyio/_backends/_trio|^lark/tools/"
)
_LICENCE = re.compile(r"-info/.*(?:licen[cs]e|copying|notice)", re.IGNORECASE)
_SECONDS_TO_PREPARE = 900


class Archives(NamedTuple):
    app: bytes
    standard_library: bytes
    is_compiled: bool


def libraries() -> list[Distribution]:
    """All that chemforest requires on any system, and what they require in turn."""
    found: dict[str, Distribution] = {}
    waiting = list(_required_by(_installed("chemforest")))
    while waiting:
        if (name := waiting.pop()) not in found and name not in _UNNEEDED_LIBRARIES:
            found[name] = _installed(name)
            waiting += _required_by(found[name])
    return [found[name] for name in sorted(found)]


def _installed(name: str) -> Distribution:
    try:
        found = distribution(name)
    except PackageNotFoundError as fault:
        raise ChemforestError("site.not-installed", name=name) from fault
    if not found.files:
        raise ChemforestError("site.not-installed", name=name)
    return found


def _required_by(library: Distribution) -> Iterator[str]:
    unconditional = (line for line in library.requires or () if ";" not in line)
    return (re.split(r"[^\w.-]", line)[0].lower().replace("_", "-") for line in unconditional)


def source_files() -> dict[str, bytes]:
    """By their paths under site-packages. A library's compiled speed-ups are left out, and it does without them."""
    files = {
        str(file): file.read_binary() for each in libraries() for file in each.files or () if _is_needed(str(file))
    }
    own = {"": _PACKAGE, "grammar/": resource_path("grammar"), "lessons/": resource_path("lessons")}
    for place, folder in own.items():
        for name, content in files_under(folder).items():
            if _is_needed(name) and not (place + name).startswith(_NOT_FOR_A_BROWSER):
                files[f"chemforest/{place}{name}"] = content
    return files


def _is_needed(name: str) -> bool:
    return not _UNNEEDED_FILE.search(name)


def licences() -> Iterator[tuple[str, str]]:
    """The name and the licence of everything that the site holds."""
    for name, content in sorted(files_under(Path(__file__).with_name("licences")).items()):
        yield name.removesuffix(".txt").capitalize(), content.decode()
    for each in (_installed("chemforest"), *libraries()):
        texts = [file.read_binary().decode(errors="replace") for file in each.files or () if _LICENCE.search(str(file))]
        named = "".join(each.metadata.get_all("License-Expression") or each.metadata.get_all("License") or ())
        yield f"{each.name} {each.version}", "\n".join(texts) or named


def archives(runtime: Mapping[str, bytes]) -> Archives:
    """Compiling ahead takes Node, since the bytecode must be Pyodide's own."""
    sources = source_files()
    plain = Archives(heaped(sources), runtime["python_stdlib.zip"], is_compiled=False)
    if not (node := shutil.which("node")):
        return plain
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in {**runtime, "source.zip": zipped(sources)}.items():
            Path(scratch, name).write_bytes(content)
        command = [node, str(Path(__file__).with_name("prepare.mjs")), scratch]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_SECONDS_TO_PREPARE)
        except (subprocess.SubprocessError, OSError):
            return plain
        return Archives(Path(scratch, "app.data").read_bytes(), Path(scratch, "python.data").read_bytes(), True)
