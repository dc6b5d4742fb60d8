"""Use an installed wheel as a user would, in a folder that holds only the examples."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import paperatlas_migrations

COMMAND = [str(Path(sys.executable).with_name("paperatlas")), "--library", "library.db"]


def run(*words: str) -> str:
    return subprocess.run([*COMMAND, *words], check=True, stdout=subprocess.PIPE, text=True).stdout


migrations = Path(paperatlas_migrations.__path__[0])
assert (migrations / "env.py").exists()
assert any(migrations.glob("versions/*.py"))

signal.signal(signal.SIGINT, signal.default_int_handler)  # or a background job passes on deafness
print(run("index", "examples/papers", "examples/invoices"), end="")
assert json.loads(run("status", "--json"))["problems"] == []
assert json.loads(run("search", "quorum has:table", "--json"))["total"]
assert json.loads(run("table", "examples/invoices", "--json"))["records"]
for suffix in "gexf", "html", "png":
    print(run("export", f"out.{suffix}"), end="")

with subprocess.Popen(
    [*COMMAND, "browse", "--no-open"], stdout=subprocess.PIPE, text=True
) as server:
    try:
        site = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        assets = [path for path in Path("app").rglob("*") if path.is_file()]
        assert assets
        for asset in assets:
            with build_opener(ProxyHandler({})).open(
                site + asset.relative_to("app").as_posix()
            ) as served:
                assert served.read() == asset.read_bytes(), asset
    finally:
        server.send_signal(signal.SIGINT)
print("The wheel works.")
