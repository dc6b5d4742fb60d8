"""The checkout's own virtual environment, made on first use and whenever pyproject.toml changes.

This runs on whatever Python the machine has, which may be too old or too new for Paperatlas.
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
OLDEST, TOO_NEW = map(int, re.search(r'requires-python = ">=3\.(\d+),<3\.(\d+)"', PROJECT).groups())
VENV = ROOT / ".venv"


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name


PYTHON = program("python")


def check(*command: object, advice: str = "") -> None:
    """Run a step of the set-up. What it prints is shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        sys.exit(f"This failed: {' '.join(words)}\n{advice}".strip())


def apt_install(*packages: str) -> None:
    print(f"Installing {', '.join(packages)} with apt-get.", file=sys.stderr)
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    check(*apt, "update", "-qq")
    check(*apt, "install", "-qq", "--yes", "--no-install-recommends", *packages)


def find_uv() -> Path:
    """The machine's uv, or else one that pip installs for this checkout."""
    os.environ.setdefault("UV_SYSTEM_CERTS", "1")  # as pip does, which some networks need
    if found := shutil.which("uv"):
        return Path(found)
    venv = ROOT / ".venv-uv"
    if not program("uv", venv).exists():
        check(sys.executable, "-m", "venv", "--clear", venv)
        check(program("python", venv), "-m", "pip", "install", "--quiet", "uv")
    return program("uv", venv)


def is_supported(python: Path) -> bool:
    test = f"import sys; sys.exit(not {OLDEST} <= sys.version_info.minor < {TOO_NEW})"
    return python.exists() and subprocess.call([python, "-c", test]) == 0


def create_venv() -> None:
    if is_supported(Path(sys.executable)):
        check(sys.executable, "-m", "venv", "--clear", VENV)
        return
    supported = f"Python 3.{OLDEST} to 3.{TOO_NEW - 1}"
    print(f"Paperatlas needs {supported}, so uv will find or fetch one.", file=sys.stderr)
    options = "--quiet", "--no-project", "--clear", "--seed", f"--python=>=3.{OLDEST},<3.{TOO_NEW}"
    advice = f"Install {supported} beside the one you have, put it on PATH, and try again."
    check(find_uv(), "venv", *options, VENV, advice=advice)


def prepare(*, for_tests: bool) -> None:
    recipe = hashlib.sha256(os.fsencode(ROOT) + PROJECT.encode()).hexdigest()
    stamp = VENV / f"installed-{'dev' if for_tests else 'run'}-{recipe[:16]}"
    if stamp.exists() and PYTHON.exists():  # a system upgrade can take its Python away
        return
    print("Installing Paperatlas in .venv. This happens once.", file=sys.stderr)
    if not (is_supported(PYTHON) and program("pip").exists()):
        create_venv()
    project = f"{ROOT}[dev]" if for_tests else ROOT
    check(PYTHON, "-m", "pip", "install", "--quiet", "--prefer-binary", "--editable", project)
    # pip compiles what it copies, and not this. Each worker would, where Python may not cache it.
    check(PYTHON, "-m", "compileall", "-q", ROOT / "library", ROOT / "viz")
    stamp.touch()
    stamp.with_name(stamp.name.replace("-dev-", "-run-")).touch()


def become(name: str, *arguments: str) -> None:
    """Hand over to a program of the environment, so that signals reach it directly."""
    command = [str(program(name)), *arguments]
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches both, and is the program's
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
