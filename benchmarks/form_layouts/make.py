"""Print made-up forms with their right values: python benchmarks/form_layouts/make.py FOLDER

Writes FOLDER/first, FOLDER/second and so on, each a corpus for benchmarks/score/forms.py with
twelve files of each layout. It needs Chromium, as the tests do. The right values are those that
the layouts print, and the layouts were written by a model.
"""

import inspect
import json
import shutil
import sys
from pathlib import Path

import fifth
import first
import fourth
import second
import seventh
import sixth
import third
from playwright.sync_api import sync_playwright
from printing import STYLE, Form

COPIES = 12


def write(draw, folder, page):
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for number in range(COPIES):
        path = folder / f"{number:02}.pdf"
        form = Form(path, number)
        if html := draw(form):
            page.set_content(STYLE + html)
            page.pdf(path=path, format="A4", print_background=True)
        else:
            form.canvas.save()
        lines.append(json.dumps({"path": path.name, "fields": form.fields, "items": form.items}))
    (folder / "truth.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for layouts in (first, second, third, fourth, fifth, sixth, seventh):
            for name, draw in inspect.getmembers(layouts, inspect.isfunction):
                if draw.__module__ == layouts.__name__:
                    write(draw, Path(sys.argv[1], layouts.__name__, name), page)
