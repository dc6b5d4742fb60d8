"""Score automatic tags on SemEval-2010: python tags.py CORPUS

The texts are typeset as plain PDFs and indexed as one library.

tags_f1   Mean F1 of the first 10 tags against the authors' and readers' keyphrases, Porter-stemmed.
class_*   The figures of topics.py, with each paper's ACM class as its subject.
"""

import gzip
import json
import textwrap
from pathlib import Path

import Stemmer
from product import Row, f1, main, mean, scratch, words
from reportlab.pdfgen.canvas import Canvas
from topics import agreement

TAGS = 10
LINES_PER_PAGE = 58
PORTER = Stemmer.Stemmer("porter")


def typeset(text: str, path: Path) -> None:
    title, *paragraphs = text.split("\n\n")
    lines = [(15, line) for line in textwrap.wrap(title, 64)]
    for paragraph in paragraphs:
        wrapped = textwrap.wrap(paragraph, 100, break_on_hyphens=False)
        lines += [(10, line) for line in ["", *wrapped]]
    canvas = Canvas(str(path), invariant=True)
    for start in range(0, len(lines), LINES_PER_PAGE):
        page = canvas.beginText(56, 790)
        for size, line in lines[start : start + LINES_PER_PAGE]:
            page.setFont("Times-Roman", size)
            page.textLine(line)
        canvas.drawText(page)
        canvas.showPage()
    canvas.save()


def tag_f1(row: Row, tags: list[str]) -> float:
    def key(phrase: str, stemmed: bool) -> tuple[str, ...]:
        return tuple(words(phrase) if stemmed else PORTER.stemWords(words(phrase)))

    given = row["stemmed"]
    wanted = {key(phrase, given) for phrase in row["keyphrases"]}
    same = {key(v, given): key(group[0], given) for group in row["variants"] for v in group}
    offered = {same.get(k, k) for k in (key(tag, False) for tag in tags[:TAGS])}
    return f1(len(wanted & offered), len(wanted), TAGS)


def measure(corpus: Path) -> dict[str, float]:
    with gzip.open(corpus / "documents.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = {f"{number:05}.pdf": json.loads(line) for number, line in enumerate(file)}
    with scratch() as library:
        for name, row in rows.items():
            typeset(row["text"], library.folder / name)
        library.run("index", library.folder, "--no-ocr")
        documents = library.documents()
    classes = agreement([(documents[name], row["id"][0]) for name, row in rows.items()])
    return {
        "tags_f1": mean(tag_f1(row, documents[name]["tags"]) for name, row in rows.items()),
        **{f"class_{name}": value for name, value in classes.items()},
    }


if __name__ == "__main__":
    main(measure)
