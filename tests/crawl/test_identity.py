"""A document outlives its path and its bytes, and the user's data goes with it."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from library import Library
from library.errors import NotFoundError
from tests.helpers import annotate, names, prose, write_pdf


@pytest.fixture
def mine(library, folder):
    """A paper with the user's data on it, beside one without."""
    write_pdf(folder / "sub" / "a.pdf", f"xylophonist {prose(1)}", title="Marimba Acoustics")
    write_pdf(folder / "b.pdf", prose(2), title="Another Matter")
    library.index(folder)
    library.tag("Marimba", "thesis")
    library.note("Marimba", "Reread.")
    return library.edit("Marimba", title="Marimba Tones", year=1999)


def data(document):
    return document.user_tags, document.note, document.corrections


def test_copies_are_one_document(library, folder, mine):
    shutil.copy(mine.paths[0], folder / "copy.pdf")
    assert library.index().read == 0
    assert library.document(mine).paths == (str(folder / "copy.pdf"), mine.paths[0])
    assert [card.id for card in library.duplicates().copies] == [mine.id]


def test_a_renamed_folder_is_not_parsed_again(library, folder, mine):
    (folder / "sub").rename(folder / "moved")
    (folder / "moved" / "a.pdf").rename(folder / "moved" / "renamed.pdf")
    report = library.index()
    assert (report.read, report.missing) == (0, 0)
    assert library.document(folder / "moved" / "renamed.pdf").id == mine.id
    assert data(library.document(mine)) == data(mine)
    assert library.search("renamed").ids == (mine.id,)


def test_two_files_can_swap_names(library, folder, mine):
    a, b, spare = folder / "sub" / "a.pdf", folder / "b.pdf", folder / "spare"
    for source, target in (a, spare), (b, a), (spare, b):
        source.rename(target)
    assert library.index().read == 0
    assert library.document(mine).paths == (str(b),)


def test_saving_with_annotations_keeps_the_document(library, mine):
    annotate(mine.paths[0], "What about vibraphones?")
    assert library.index().documents == 2
    assert data(library.document(mine)) == data(mine)
    assert library.search("note:vibraphone").ids == (mine.id,)
    assert library.document(mine).annotations[0].comment == "What about vibraphones?"


def test_a_save_that_is_caught_half_way_keeps_the_document(library, mine):
    path = Path(mine.paths[0])
    annotate(path, "Hm.")
    whole = path.read_bytes()
    for content in whole[:100], whole:
        path.write_bytes(content)
        library.index()
    assert [card.status for card in library.cards()] == ["indexed"] * 2
    assert library.document(path).id == mine.id


@pytest.mark.parametrize("carry", [shutil.copy, shutil.move])
def test_data_follows_an_annotated_file_whose_old_bytes_are_elsewhere(library, folder, mine, carry):
    carry(mine.paths[0], folder / "other.pdf")
    annotated = mine.paths[0] if carry is shutil.copy else folder / "other.pdf"
    annotate(annotated, "Hm.")
    library.index()
    assert data(library.document(annotated)) == data(library.document(mine)) == data(mine)


def test_another_paper_under_the_old_name_inherits_nothing(library, mine):
    write_pdf(Path(mine.paths[0]), prose(3), title="Something Else")
    library.index()
    assert data(library.document(mine.paths[0])) == ((), None, {})
    assert library.document(mine).status == "missing"
    assert data(library.document(mine)) == data(mine)


@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_a_drive_that_returns_brings_everything_back(
    library, folder, tmp_path, mine, leaves_mount_point
):
    write_pdf(tmp_path / "home" / "c.pdf", prose(3))
    library.index(tmp_path / "home")
    before = library.documents()
    folder.rename(tmp_path / "unplugged")
    if leaves_mount_point:
        folder.mkdir()
    assert library.index().missing == 2
    assert library.search("xylophonist").hits[0].status == "missing"
    with pytest.raises(NotFoundError, match="is missing"):
        library.file(mine)
    (tmp_path / "unplugged").replace(folder)
    assert library.index().read == 0
    assert library.documents() == before


def test_an_unreadable_folder_marks_its_documents_missing(library, folder, mine, monkeypatch):
    def refuse(path, scandir=os.scandir):
        if path == str(folder / "sub"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    report = library.index()
    assert (report.missing, report.unreadable_folders) == (
        1,
        {str(folder / "sub"): "Permission denied"},
    )


@pytest.mark.parametrize("command", ["prune", "forget"])
def test_removal_asks_first_and_leaves_no_trace(library, folder, tmp_path, mine, command):
    def remove(answer):
        def confirm(doomed):
            assert [card.id for card in doomed] == [mine.id]
            return answer

        return (
            library.prune(confirm)
            if command == "prune"
            else library.forget(folder / "sub", confirm)
        )

    def traces():
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("library.db*")).lower()
        return [word for word in (b"ylophonist", b"arimba", b"thesis", b"reread") if word in stored]

    shutil.copy(library.path, tmp_path / "library.db-before-upgrade")
    if command == "prune":
        Path(mine.paths[0]).unlink()
        library.index()
    assert remove(False) == []
    assert len(traces()) == 4
    assert names(remove(True)) == ["a"]
    library.close()
    assert traces() == []
    with Library(library.path) as reopened:
        assert reopened.index().documents == 1


def test_forget_keeps_a_document_that_has_a_copy_elsewhere(library, folder, mine):
    shutil.copy(mine.paths[0], folder / "subway.pdf")
    library.index()
    assert library.forget(folder / "sub") == []
    assert library.document(mine).paths == (str(folder / "subway.pdf"),)
    with pytest.raises(NotFoundError, match="no folder"):
        library.forget(folder.parent / "elsewhere")


def test_prune_spares_a_drive_that_is_back(library, folder, tmp_path, mine):
    folder.rename(tmp_path / "unplugged")
    library.index()
    (tmp_path / "unplugged").rename(folder)
    assert library.prune() == []
    assert data(library.document(mine)) == data(mine)


def test_a_forgotten_folder_returns_only_when_it_is_named(library, folder, mine):
    (folder / "shortcut").symlink_to(folder / "sub")
    (folder / "link.pdf").symlink_to(mine.paths[0])
    library.index()
    assert library.duplicates().copies == ()
    library.forget(folder / "sub")
    assert library.index(folder, exclude="").documents == 1
    assert library.index(folder / "sub").documents == 2


def test_forget_takes_the_name_of_a_link(library, folder, tmp_path):
    write_pdf(tmp_path / "elsewhere" / "a.pdf", prose(1))
    (folder / "link").symlink_to(tmp_path / "elsewhere")
    library.index(folder, search_only=True)
    assert names(library.forget(folder / "link")) == ["a"]
    assert library.index().files == 0


def test_forget_keeps_a_document_that_an_unplugged_drive_holds_too(library, folder, tmp_path, mine):
    shutil.copytree(folder / "sub", tmp_path / "usb")
    library.index(tmp_path / "usb")
    (tmp_path / "usb").rename(tmp_path / "away")
    library.index()
    assert library.forget(folder / "sub") == []
    assert (library.document(mine).status, data(library.document(mine))) == ("missing", data(mine))


def test_naming_an_inner_folder_keeps_what_is_left_out_of_it(library, folder, monkeypatch):
    for name in "forgotten", "[excluded]", "completed":
        write_pdf(folder / "inner" / name / "a.pdf", prose(name))
    monkeypatch.chdir(folder.parent)
    library.index(folder, exclude=["[excluded]", "./papers/inner/completed"], search_only=True)
    library.forget(folder / "inner" / "forgotten")
    assert library.index(folder / "inner", search_only=True).files == 0


places = st.sampled_from(["a.pdf", "b.pdf", "d/c.pdf"])
steps = st.one_of(
    st.tuples(st.just("write"), places, st.integers(0, 2)),
    st.tuples(st.sampled_from(["move", "copy"]), places, places),
    st.tuples(st.sampled_from(["delete", "annotate"]), places, st.none()),
)


def apply(folder, action, place, other):
    path = folder / place
    if action == "write":
        write_pdf(path, f"common word{other} {prose(other)}")
    elif not path.exists() or place == other:
        return
    elif action == "delete":
        path.unlink()
    elif action == "annotate":
        annotate(path, "remark")
    else:
        (shutil.move if action == "move" else shutil.copy)(path, folder / other)


def contents(library):
    documents = {card.paths: (card.status, library.text(card)) for card in library.cards()}
    queries = "common", "word0", "word1 OR word2", "wor*", "remark", "note:remark", "b"
    hits = [{hit.paths: (hit.score, hit.pages) for hit in library.search(q).hits} for q in queries]
    return documents, hits


@settings(max_examples=12)
@given(st.lists(st.lists(steps, min_size=1, max_size=3), min_size=2, max_size=4))
def test_any_history_ends_like_a_fresh_index(history):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "pdfs")
        (folder / "d").mkdir(parents=True)
        with Library(Path(root, "grown.db")) as grown, Library(Path(root, "fresh.db")) as fresh:
            for changes in [[("write", "a.pdf", 0), ("write", "b.pdf", 1)], *history]:
                for step in changes:
                    apply(folder, *step)
                grown.index(folder, search_only=True, jobs=1)
            grown.prune()
            fresh.index(folder, search_only=True, jobs=1)
            assert contents(grown) == contents(fresh)
