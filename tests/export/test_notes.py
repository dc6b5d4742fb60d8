"""Notes for Obsidian, formatted references and collected PDFs."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from library.cli.group import paperatlas
from library.errors import NotFoundError
from library.export.bibliography.citations import references
from library.export.file_names import file_stem
from library.export.obsidian import write_notes
from library.lexicon.people import Person
from library.model.atlas import Neighbour
from library.pages import Annotation
from library.records import Document
from library.sources.entry import Entry
from tests.helpers import EXAMPLES

PAPER = EXAMPLES / "papers/space/0000.00001v2.pdf"
STONES = Entry(
    title="The π of stones",
    authors=(Person("Giulia", "De Santis"), Person("Émile", "Zola")),
    year=2004,
    entry_type="article",
    venue="Shore Notes",
    volume="3",
    page_range="1-9",
)


def export(folder, **changes):
    tides = Document(id=2, paths=(str(PAPER),), title="Tides [draft]", cite_key="b")
    stones = {
        "title": 'Stones: "a" count',
        "year": 2004,
        "volume": "1",
        "cite_key": "a",
        "cites": (2,),
        "similar": (Neighbour(2, 0.5, True),),
        "annotations": (Annotation(3, "highlight", "they *roll*", "Do they?"),),
    }
    papers = [Document(id=1, paths=(str(PAPER),), **stones | changes), tides]
    return write_notes(folder, papers, {paper.id: paper for paper in papers})


def test_a_note_has_properties_highlights_and_links(tmp_path):
    export(tmp_path, user_tags=("to cite",))
    text = (tmp_path / "a.md").read_text(encoding="utf-8")
    assert text.startswith('---\ntitle: "Stones: \\"a\\" count"\nyear: 2004\n')
    assert 'tags: ["to-cite"]\n' in text
    assert f"- [p. 3]({PAPER.as_uri()}#page=3): “they \\*roll\\*” Do they?" in text
    assert "## Cites\n\n- [[b|Tides draft]]\n\n## Resembles\n\n- [[b|Tides draft]]" in text


def test_exporting_again_keeps_what_the_user_wrote(tmp_path):
    (tmp_path / "b.md").write_text("Not ours.", encoding="utf-8")
    export(tmp_path)
    note = (tmp_path / "a.md").rename(tmp_path / "Renamed.md")
    text = note.read_text(encoding="utf-8").replace('volume: "1"', "volume: 9\nrating:\n  - 5")
    note.write_text(f"{text}My thoughts.\n", encoding="utf-8")
    export(tmp_path, year=2005, volume="2", abstract="New.", cite_key="changed")
    text = note.read_text(encoding="utf-8")
    for kept in "year: 2005\nvolume: 9\nrating:\n  - 5\n", "New.", "My thoughts.", "[[b (2)|":
        assert kept in text
    assert (tmp_path / "b.md").read_text(encoding="utf-8") == "Not ours."
    assert len(list(tmp_path.iterdir())) == 3
    note.write_text(edited := text.replace("New.", "New, or so they say."), encoding="utf-8")
    assert export(tmp_path, year=2006)[1] == [note]
    assert note.read_text(encoding="utf-8") == edited


@pytest.mark.parametrize(
    ("style", "reference"),
    [
        ("apa", "De Santis, G., & Zola, É. (2004). The π of stones. Shore Notes, 3, 1–9."),
        (
            "IEEE",
            "[1] G. De Santis and É. Zola, “The π of stones,” Shore Notes, vol. 3, pp. 1–9, 2004.",
        ),
    ],
)
def test_references(style, reference):
    assert references([STONES], style) == [reference]


@pytest.mark.parametrize("style", ["acm", "acs", "ama", "chicago", "harvard", "mla", "vancouver"])
def test_each_named_style_prints_a_title_once_and_as_it_is(style):
    lines = references([STONES, Entry(title="Tides", year=2001, venue="Shore Notes")], style)
    assert (" ".join(lines).count("π"), " ".join(lines).count("Tides")) == (1, 1)


@pytest.mark.parametrize(
    ("style", "reference"),
    [
        ("apa", "Example, A. B. (2013). Mills [PhD thesis]. Leeds."),
        ("chicago", "Example, Ann B. 2013. “Mills.” PhD thesis, Leeds."),
        ("mla", "Example, Ann B. Mills. 2013. Leeds, PhD thesis."),
        ("ieee", "[1] A. B. Example, “Mills,” PhD thesis, Leeds, 2013."),
    ],
)
def test_names_labels_and_stops_are_as_the_style_means(style, reference):
    author = Person(given="Ann B.", family="Example")
    thesis = Entry(
        entry_type="phdthesis", title="Mills", authors=(author,), year=2013, venue="Leeds"
    )
    assert references([thesis], style) == [reference]


def test_a_question_takes_no_full_stop():
    assert "Why? Shore Notes" in references([replace(STONES, title="Why?")], "apa")[0]


def test_a_style_that_is_none(tmp_path):
    (tmp_path / "bad.csl").write_text("<html>", encoding="utf-8")
    for style in "nonesuch", "../apa/x", str(tmp_path / "bad.csl"), str(tmp_path / "none.csl"):
        with pytest.raises(NotFoundError, match="style"):
            references([STONES], style)


def test_the_commands(samples, tmp_path):
    def run(*arguments):
        return (
            CliRunner().invoke(paperatlas, list(map(str, arguments)), catch_exceptions=False).stdout
        )

    assert run("cite", PAPER).startswith("Example, B., & Mockup, E. (2012). Detecting Exoplanet")
    assert "Wrote 5 notes" in run(
        "export", tmp_path / "vault", "--obsidian", "--query", "path:space"
    )
    name = "Example 2012 Detecting Exoplanet Transits in Noisy Light Curves"
    (out := tmp_path / "out").mkdir()
    (out / f"{name}.pdf").write_bytes(b"mine")
    for _ in range(2):
        assert "Collected 5 PDFs" in run("collect", out, "--query", "path:space")
    assert len(list(out.iterdir())) == 6
    assert (out / f"{name}.pdf").read_bytes() == b"mine"
    assert (out / f"{name} (2).pdf").read_bytes() == PAPER.read_bytes()


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        ("../TCP/IP: why?", "-TCP-IP - why"),
        ("CON", "_CON"),
        ("...", "Untitled"),
        ("é" * 99, "é" * 75),
    ],
)
def test_file_names_suit_every_system(text, stem):
    assert file_stem(text) == stem
