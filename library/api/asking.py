"""Answer questions, and find what each paragraph of a draft could cite."""

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from library.api.exchange.bibliography import with_cite_keys
from library.errors import EmbeddingsError, QueryError, UnreadableError
from library.meaning.encoder import Encoder, shared_encoder
from library.meaning.model_files import wanted_model
from library.search.asking.answers import Answer
from library.search.asking.engine import ask
from library.store.sqlite.database import Database
from library.text.clean import clean, one_line
from library.text.decoding import read_text
from library.workers.pool import usable_cores

MAX_QUESTION = 10_000  # characters
MAX_PARAGRAPHS = 1000
MIN_PARAGRAPH = 8  # words: fewer are a heading
MAX_THREADS = 4
LONG_LINE = 200  # a text with such lines is not wrapped, so each is a paragraph
# What LaTeX, Markdown and citations add to a draft.
MARKUP = re.compile(
    r"(?m)^\s*(?:%|#+ ).*|(?s:\A.*\\begin\{document\})|\[-?@[^\]]*\]|\$[^$\n]{1,200}\$"
    r"|[ ~]?\\(?:\w*cite\w*|\w*ref|label|begin|end|\w*section|input|includegraphics)\*?"
    r"(?:\[[^\]]*\])*\{[^}]*\}|\\[a-zA-Z]+\*?|[{}]"
)


def answer(database: Database, question: str, limit: int, among: Collection[int]) -> Answer:
    if len(question) > MAX_QUESTION:
        raise QueryError(
            f"The question has {len(question):,} characters; the limit is {MAX_QUESTION:,}."
        )
    encoder, notice = _encoder() if question.strip() else (None, None)
    with database.reading() as db:
        return Answer(question, ask(db, question, limit, among, encoder), notice)


def _encoder() -> tuple[Encoder | None, str | None]:
    try:
        folder = wanted_model()
        return shared_encoder(folder, min(usable_cores(), MAX_THREADS)) if folder else None, None
    except EmbeddingsError as error:
        return None, str(error)


def answer_draft(
    database: Database, draft: str | Path, limit: int, among: Collection[int]
) -> list[Answer]:
    """Each paragraph gets the best passage of each of a few papers, whose keys are then fixed."""
    answers = []
    for paragraph in paragraphs_of(_text_of(draft) if isinstance(draft, Path) else draft):
        found = answer(database, paragraph[:MAX_QUESTION], 3 * limit, among)
        best = {passage.id: passage for passage in reversed(found.passages)}
        chosen = sorted(best.values(), key=lambda passage: -passage.score)[:limit]
        answers.append(replace(found, passages=tuple(chosen)))
    cited = {passage.id for each in answers for passage in each.passages}
    keys = {document.id: document.cite_key for document in with_cite_keys(database, cited)}
    return [
        replace(each, passages=tuple(replace(p, cite_key=keys[p.id]) for p in each.passages))
        for each in answers
    ]


def _text_of(path: Path) -> str:
    try:
        if path.suffix.lower() in (".pdf", ".docx", ".odt"):
            raise UnreadableError("is not plain text. Save the draft as text, Markdown or LaTeX")
        return read_text(path)
    except UnreadableError as error:
        raise UnreadableError(f"{path} {error}.") from None
    except OSError as error:
        raise UnreadableError(f"Cannot read {path}: {error.strerror}.") from error


def paragraphs_of(draft: str) -> list[str]:
    text = MARKUP.sub("", clean(draft))
    is_wrapped = max(map(len, text.split("\n"))) < LONG_LINE
    parts = (
        one_line(part.replace("~", " "))
        for part in re.split(r"\n\s*\n" if is_wrapped else "\n", text)
    )
    paragraphs = [part for part in parts if len(part.split()) >= MIN_PARAGRAPH]
    if len(paragraphs) > MAX_PARAGRAPHS:
        raise QueryError(
            f"The draft has {len(paragraphs):,} paragraphs; the limit is {MAX_PARAGRAPHS:,}. "
            "Give one chapter at a time."
        )
    return paragraphs
