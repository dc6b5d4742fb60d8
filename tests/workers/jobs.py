"""Jobs that misbehave, for workers to import."""

import faulthandler
import os
import subprocess
import sys
import time


def act(what):
    match what:
        case "hang":
            while True:
                pass
        case "segfault":
            faulthandler._sigsegv()
        case "exit":
            os._exit(3)
        case "hoard":
            hoard = b"x" * (400 << 20)
            time.sleep(600)
            return hoard
        case "raise":
            raise ValueError("bad xref")
        case "chatter":
            print("noise on standard output", flush=True)
        case "ask":
            return os.read(0, 1)
        case "large":
            return "x" * 50_000_000
    return what


def act_on_visit(what, visit):
    return act(what)


def hang_with_a_child(pid_file):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    pid_file.with_suffix(".tmp").write_text(f"{os.getpid()} {child.pid}")
    pid_file.with_suffix(".tmp").rename(pid_file)
    time.sleep(600)


def wait_for(flag):
    flag.with_suffix(".started").touch()
    while not flag.exists():
        time.sleep(0.01)
    return "done"


def meet(job):
    """Raise a flag, or wait until another job has."""
    flag, role = job
    if role == "raise":
        flag.touch()
    while not flag.exists():
        time.sleep(0.01)
    return role
