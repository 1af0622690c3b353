import gc
import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from chemforest.cli.main import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


def pytest_configure():
    """Thousands of tests and the product's tables stay in memory, and each full collection would walk them all."""
    gc.set_threshold(100_000)


@pytest.fixture(autouse=True, scope="session")
def compiled_once(tmp_path_factory):
    """Where Python is told to keep no bytecode, each process that a test starts would compile the package again."""
    own = tmp_path_factory.getbasetemp()
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(shared / "bytecode"))
        yield


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads or writes the real user's data, or depends on their language or window."""
    monkeypatch.setenv("CHEMFOREST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CHEMFOREST_LANG", "en")
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "home"


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """All that was printed, with line breaks and indents as single spaces."""
        return " ".join((self.out + self.err).split())


@pytest.fixture
def cli():
    """Runs a command line in this process: cli("parse", "H2O", stdin="...", encoding="cp932")."""

    def invoke(*arguments, stdin="", encoding="utf-8"):
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n", write_through=True) for _ in range(2))
        typed = stdin if isinstance(stdin, bytes) else stdin.encode()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), encoding))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            code = run([str(argument) for argument in arguments])
        return Result(code, out.buffer.getvalue().decode(encoding), err.buffer.getvalue().decode(encoding))

    return invoke
