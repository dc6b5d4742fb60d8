"""Time `paperatlas table` on ever more invoices: python benchmarks/forms_scale.py [COUNT...]

The default counts are 1,000 and 10,000. Each run learns the template and writes a workbook.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
from measuring import peak_megabytes, report, start

GENERATOR = Path(__file__).parent.parent / "examples" / "make_invoices.py"


def child_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


@click.command(help=__doc__)
@click.argument("counts", type=int, nargs=-1)
def main(counts: tuple[int, ...]) -> None:
    for count in counts or (1_000, 10_000):
        with tempfile.TemporaryDirectory() as scratch:
            folder, output = Path(scratch, "invoices"), Path(scratch, "invoices.xlsx")
            subprocess.run([sys.executable, GENERATOR, folder, str(count)], check=True)
            started, used = time.perf_counter(), child_seconds()
            megabytes = peak_megabytes(
                start(Path(scratch, "unused.db"), "table", folder, "-o", output)
            )
            if not output.exists():
                sys.exit("paperatlas table failed")
            report(f"{count:,} invoices", time.perf_counter() - started, "s")
            report("  processor time, all processes", child_seconds() - used, "s")
            report("  memory, all processes", megabytes, "MB")


if __name__ == "__main__":
    main()
