"""The checkout's own virtual environment, made on first use and whenever pyproject.toml changes."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"


def check(*command: object) -> None:
    """Run a step of the set-up. Its output stays off standard output, which is the command's."""
    if subprocess.call([str(word) for word in command], stdout=sys.stderr):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def prepare(*, for_tests: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs on whatever Python the machine has
        sys.exit("Paperatlas needs Python 3.11 or later.")
    recipe = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{'dev' if for_tests else 'run'}-{recipe[:16]}"
    if stamp.exists():
        return
    print("Installing Paperatlas in .venv. This happens once.", file=sys.stderr)
    check(sys.executable, "-m", "venv", VENV)
    check(PYTHON, "-m", "pip", "install", "--quiet", "-e", f"{ROOT}{'[dev]' * for_tests}")
    stamp.touch()
    stamp.with_name(stamp.name.replace("-dev-", "-run-")).touch()


def become(program: str, *arguments: str) -> None:
    """Hand over to a program of the environment, so that signals reach it directly."""
    command = [str(PROGRAMS / program), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
