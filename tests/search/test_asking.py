"""Questions, drafts, and the language model."""

import json
import os
import shutil
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas

from library import Library
from library.api.asking import paragraphs_of
from library.crawl.stages.embedding import _summaries
from library.errors import EmbeddingsError, QueryError
from library.meaning import model_files as files
from library.pages import Heading
from library.search.asking.passages import LONGEST_PASSAGE, SHORTEST_PASSAGE, _cut
from library.search.asking.threshold import fits
from library.search.showing.snippets import section_at
from tests.cli.test_commands import run
from tests.helpers import EXAMPLES, names, prose, write_pdf

ANSWER = "The marmots whistle twice because an eagle is circling over the meadow."


@pytest.fixture
def report(library, folder):
    """Its running head and its references have the question's words too, and more often."""
    canvas = Canvas(str(folder / "report.pdf"))
    references = [
        f"[{n}] A. Sample. Why marmots whistle twice, part {n}. 200{n}." for n in range(1, 9)
    ]
    for number in range(6):
        lines = [f"{sentence}." for sentence in prose(number, 200).split(". ")]
        if number == 2:
            lines[8:8] = ["2 Alarm Calls", ANSWER]
        canvas.setFont("Times-Roman", 8)
        canvas.drawString(56, 810, "Journal of Why Marmots Whistle Twice")
        for at, line in enumerate(lines + (["References", *references] if number == 5 else [])):
            is_heading = line in ("2 Alarm Calls", "References")
            canvas.setFont(*(("Times-Bold", 13) if is_heading else ("Times-Roman", 10)))
            canvas.drawString(56, 760 - 18 * at, line)
        canvas.showPage()
    canvas.save()
    library.index(folder)


def test_the_answer_is_quoted_and_no_head_or_reference(library, report):
    first, *others = library.ask("Why do marmots whistle twice?").passages
    assert (first.page, first.section) == (3, "2 Alarm Calls")
    assert first.text.startswith(ANSWER)
    assert [first.text[start:end] for start, end in first.highlights][:2] == ["marmots", "whistle"]
    assert [each.text for each in others if "armots" in each.text] == []


def test_a_question_needs_not_every_word(samples):
    question = "How exactly do the bees tell each other the direction of food by dancing?"
    found = samples.search(question)
    assert (found.total, found.asks_for_passages) == (0, True)
    passages = samples.ask(question, limit=40).passages
    assert "dance" in passages[0].label.lower()
    assert max([each.id for each in passages].count(each.id) for each in passages) <= 3
    assert [each.score for each in passages] == sorted(
        (each.score for each in passages), reverse=True
    )
    narrowed = samples.ask(question, query=f"-id:{passages[0].id}").passages
    assert passages[0].id not in [each.id for each in narrowed]


def test_a_passage_need_not_repeat_what_its_paper_is_about(library, folder):
    answer = "The burrows are two metres deep, as the frost reaches no further."
    for animal in "badgers", "marmots", "rabbits":
        pages = [f"We watched {animal} all summer. {prose(n)}" for n in range(3)]
        write_pdf(folder / f"{animal}.pdf", *pages, answer.replace("two", str(len(animal))))
    library.index(folder)
    first = library.ask("How deep are the burrows of marmots?").passages[0]
    assert (names([first]), first.page) == (["marmots"], 4)


def test_prose_comes_before_the_debris_of_formulas(library, folder):
    debris = "bandwidth h = 1 n 5 ( x 2 ) kernel K ( u ) 0 , 1 + h 4 f ( x ) d x = 2 n h ( 3 ) "
    sentence = "A wider bandwidth makes the kernel smooth away whatever is small in the data."
    write_pdf(folder / "smooth.pdf", prose(1), f"{debris} kernel", sentence)
    library.index(folder)
    assert library.ask("kernel bandwidth").passages[0].text == sentence


def test_a_long_selection_finds_its_like_though_its_rarest_words_are_its_own(library, folder):
    shared = "Replicas elect a leader, and a quorum of them acknowledges each write to the log."
    own = " ".join(f"zy{a}{b}x" for a in "bcd" for b in "glm")
    write_pdf(folder / "own.pdf", f"{shared} {own}")
    write_pdf(folder / "like.pdf", f"{shared} {prose(1)}")
    write_pdf(folder / "other.pdf", prose(2))
    library.index(folder)
    assert names(library.ask(f"{shared} {own}", query="-path:own.pdf").passages) == ["like"]


def test_a_term_of_two_words_beats_its_words_apart(library, folder):
    write_pdf(folder / "apart.pdf", "Each clock computes a vector from what it is told.")
    write_pdf(folder / "term.pdf", "A vector clock is a list of counters, one for each node there.")
    library.index(folder)
    assert names(library.ask("What is a vector clock?").passages) == ["term", "apart"]


def test_repeats_of_one_word_are_no_answer_and_each_passage_has_a_word(library, folder):
    write_pdf(folder / "choir.pdf", prose(1), "They sing and sing, and the boys sing too. " * 3)
    library.index(folder)
    assert library.ask("Why do whales sing?").passages == ()
    assert [each.page for each in library.ask("Why do boys sing?").passages] == [2]


def test_a_heading_is_found_however_it_is_printed():
    page = "On Bees. An abstract. 1. INTRODUCTION Bees dance."
    headings = [Heading(text="1 Introduction", level=1, page=1)]
    assert [section_at(headings, 1, page, at) for at in (10, 40)] == [None, "1 Introduction"]


@pytest.mark.parametrize("question", ["Which pharaoh built the first granite obelisk?", "why", "?"])
def test_when_nothing_fits_it_says_so(samples, question):
    assert run("ask", question).stdout == "Nothing in the library fits.\n"


def test_one_word_of_a_short_question_is_no_answer(library, folder):
    write_pdf(folder / "a.pdf", "A modular form is a form that keeps its form. " * 20)
    write_pdf(folder / "b.pdf", f"{prose(1)} The image shows a volcano. {prose(2)}")
    library.index(folder)
    assert library.ask("How do volcanoes form?").passages == ()
    assert library.ask("What is a modular form?").passages[0].paths == (str(folder / "a.pdf"),)


def test_an_empty_library_and_a_question_past_the_limit(library):
    assert library.ask("Why do bees dance?").passages == ()
    with pytest.raises(QueryError, match="limit"):
        library.ask("why " * 3000)


def test_each_line_of_input_gets_a_line_of_json(samples):
    lines = run("ask", "-", "--json", input="waggle dance\nsourdough starter\n").stdout.splitlines()
    answers = list(map(json.loads, lines))
    assert [each["question"] for each in answers] == ["waggle dance", "sourdough starter"]
    assert answers[1]["passages"][0].keys() >= {"id", "paths", "title", "page", "section", "text"}
    assert "paperatlas ask 'why would bees" in run("search", "why would bees hum tunes").stdout


def test_a_draft_gets_papers_with_their_keys(samples, tmp_path):
    bees, servers = samples.ask_draft(EXAMPLES / "draft.md")
    assert "swarm" in bees.passages[0].text.lower()
    assert len({each.id for each in servers.passages}) == 3
    best = servers.passages[0]
    assert f"{{{best.cite_key}," in samples.bibtex(best.id)
    samples.export(tmp_path / "sheet.md", draft=EXAMPLES / "draft.md")
    assert f"- [@{best.cite_key}, p. {best.page}]" in (tmp_path / "sheet.md").read_text("utf-8")


def test_markup_is_no_part_of_a_paragraph():
    latex = (
        "\\documentclass{article}\r\n\\begin{document}\r\n\\section{Bees}\r\n% to do\r\n"
        "Scouts \\emph{dance} for a site~\\citep[p.~3]{key} until\r\n$n > 15$ of them agree.\r\n"
        "\r\nToo short.\r\n\\end{document}"
    )
    assert paragraphs_of(latex) == ["Scouts dance for a site until of them agree."]


@given(st.text("ab .\nA", min_size=1, max_size=3000) | st.just("x" * 5000))
def test_passages_cover_a_page_and_none_is_long(text):
    spans = _cut(text, 0, len(text))
    assert "".join(text[start:end] for start, end in spans) == text
    assert max(end - start for start, end in spans) <= LONGEST_PASSAGE + SHORTEST_PASSAGE


@pytest.fixture(scope="session")
def downloaded(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PAPERATLAS_EMBEDDINGS", str(tmp_path_factory.mktemp("model")))
        return files.download()


@pytest.fixture
def model(downloaded, tmp_path, monkeypatch):
    monkeypatch.setenv(
        "PAPERATLAS_EMBEDDINGS", str(shutil.copytree(downloaded, tmp_path / "model"))
    )
    return tmp_path / "model"


@pytest.fixture
def two_papers(folder):
    dogs = "Puppies that are trained with rewards obey their owners, and they bark less at night."
    write_pdf(folder / "dogs.pdf", dogs, title="Rewarding Puppies")
    write_pdf(folder / "tax.pdf", "Inflation erodes the wages of workers.", title="On Wages")
    return folder


@pytest.mark.programs
def test_the_model_finds_a_paper_by_other_words(library, two_papers, model, monkeypatch):
    phases, question = [], "teaching a young dog good behaviour using treats"
    library.index(two_papers, on_progress=lambda progress: phases.append(progress.phase))
    assert phases[-1] == "embed"
    assert names(library.ask(question).passages) == ["dogs"]
    assert library.ask("the orbits of distant comets").passages == ()
    assert names(library.ask("night").passages[:1]) == ["dogs"]
    revision = library.revision()
    library.index()
    assert library.revision() == revision
    library.remove_embeddings()
    monkeypatch.setenv("PAPERATLAS_EMBEDDINGS", "off")
    assert (library.ask(question).passages, list(model.rglob("*.*"))) == ((), [])


@pytest.mark.programs
def test_near_words_pick_the_page_and_their_vectors_are_made_again(library, folder, model):
    answer = "Inexpensive automobiles were purchased by physicians."
    write_pdf(folder / "cars.pdf", prose(1), prose(2), answer, prose(3))
    library.index(folder)
    whole = (model / files.WORD_VECTORS).stat().st_size
    os.truncate(model / files.WORD_VECTORS, 1000)
    first, *_ = library.ask("Did doctors buy cheap cars?").passages
    assert (first.page, first.text) == (3, answer)
    assert (model / files.WORD_VECTORS).stat().st_size == whole


def test_the_model_reads_past_a_title_page(library, folder):
    write_pdf(folder / "thesis.pdf", "A thesis, handed in late.", ANSWER, title="Alarm Calls")
    library.index(folder)
    with library._database.reading() as db:
        (summary,) = _summaries(db, {library.cards()[0].id}).values()
    assert ANSWER in " ".join(summary.split())


@pytest.mark.programs
def test_embedding_resumes_where_it_stopped(library, two_papers, model, monkeypatch):
    def interrupt(progress):
        if progress.phase == "embed":
            raise KeyboardInterrupt

    monkeypatch.setattr("library.crawl.stages.embedding.BATCH", 1)
    with pytest.raises(KeyboardInterrupt):
        library.index(two_papers, on_progress=interrupt)
    assert all(card.x is not None for card in library.cards())
    seen = []
    library.embed(seen.append)
    assert [(progress.done, progress.total) for progress in seen] == [(1, 1)]


@pytest.mark.programs
def test_a_broken_model_falls_back_to_words(library, two_papers, model):
    os.truncate(model / files.NETWORK, 1000)
    (notice,) = library.index(two_papers).notices
    answer = library.ask("What erodes wages?")
    assert names(answer.passages) == ["tax"]
    assert answer.notice == notice
    assert "missing or broken" in notice
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"


def test_nothing_is_fetched_while_it_is_off(tmp_path):
    with Library(tmp_path / "library.db") as library, pytest.raises(EmbeddingsError, match="off"):
        library.download_embeddings()


@pytest.mark.parametrize(("terms", "is_offered"), [(2, False), (8, True)])
def test_a_short_question_must_be_nearer_in_meaning(terms, is_offered):
    paper = SimpleNamespace(meaning=0.2)
    passage = SimpleNamespace(meaning=0.4, words=0.6, page=SimpleNamespace(paper=paper))
    assert fits(SimpleNamespace(length=terms), passage, has_model=True) is is_offered
