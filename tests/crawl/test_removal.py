"""`prune`, `forget` and `remove` take only what the user means them to."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from library import Library
from library.crawl.stages.table import STAGES
from library.errors import NotFoundError
from tests.crawl.owning import data, make_mine
from tests.helpers import annotate, names, prose, write_pdf


@pytest.fixture
def mine(library, folder):
    return make_mine(library, folder)


def unplug(place, monkeypatch):
    place.rename(place.parent.parent / "away")


def leave_mount_point(place, monkeypatch):
    unplug(place, monkeypatch)
    place.mkdir()


def lock(place, monkeypatch):
    def refuse(path, scandir=os.scandir):
        if path in (place, str(place)):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)


@pytest.mark.parametrize(
    ("put_away", "place", "cause"),
    [
        (unplug, "", "is not there"),
        (leave_mount_point, "", "is empty"),
        (leave_mount_point, "sub", "is empty"),
        (lock, "sub", "cannot be read: Permission denied"),
    ],
)
def test_prune_skips_a_folder_that_it_cannot_read(
    library, tmp_path, monkeypatch, put_away, place, cause
):
    folder = tmp_path / "drive" / "papers"
    mine = make_mine(library, folder)
    put_away(folder / place, monkeypatch)
    skipped = []
    assert library.prune(on_skip=skipped.append) == []
    assert [(each.path, each.cause[: len(cause)]) for each in skipped] == [
        (str(folder / place), cause)
    ]
    assert data(library.document(mine)) == data(mine)


def test_prune_lists_the_users_data_on_what_was_deleted(library, folder, mine):
    write_pdf(folder / "c.pdf", prose(3))
    shutil.rmtree(folder / "sub")
    (folder / "b.pdf").unlink()
    assert {each.label: each.own_data for each in library.prune()} == {
        "Marimba Tones": ("note", "tags", "corrections", "cite key"),
        "Another Matter": (),
    }


def test_prune_waits_for_the_file_that_took_a_papers_place(library, mine):
    path = Path(mine.paths[0])
    annotate(path, "Hm.")
    whole = path.read_bytes()
    path.write_bytes(whole[:500])
    assert library.prune() == []
    path.write_bytes(whole)
    assert library.prune() == []
    assert data(library.document(path)) == data(mine)


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_forget_keeps_a_paper_that_has_moved_to_another_folder(
    library, folder, tmp_path, mine, is_saved_again
):
    (other := tmp_path / "other").mkdir()
    library.index(other, search_only=True)
    moved = Path(mine.paths[0]).rename(other / "moved.pdf")
    if is_saved_again:
        annotate(moved, "Hm.")
    assert names(library.forget(folder)) == ["b"]
    assert [data(document) for document in library.documents()] == [data(mine)]


def test_forget_hands_the_data_to_an_annotated_copy(library, folder, mine):
    annotate(shutil.copy(mine.paths[0], folder / "copy.pdf"), "Hm.")
    assert library.forget(folder / "sub") == []
    assert data(library.document(folder / "copy.pdf")) == data(mine)


def test_forget_reads_nothing_in_the_folder_that_it_is_to_forget(library, folder, mine):
    write_pdf(folder / "sub" / "new.pdf", prose(3))
    library.forget(folder / "sub", lambda _: False)
    assert names(library.cards()) == ["b", "a"]
    assert library.document(mine).status == "indexed"


def test_a_removed_document_stays_out_until_it_is_restored(library, folder, mine):
    assert names(library.remove(mine)) == ["a"]
    assert library.index().documents == 1
    moved = Path(mine.paths[0]).rename(folder / "moved.pdf")
    assert library.index(search_only=True).documents == 1
    assert library.status().kept_out == (str(moved),)
    annotate(moved, "Hm.")
    write_pdf(Path(mine.paths[0]), prose(3))  # another paper, under the name that it had
    library.index(search_only=True)
    assert names(library.cards()) == ["b", "a"]
    assert library.search("xylophonist").total == 0
    library.restore(moved)
    library.index(search_only=True)
    assert names(library.search("xylophonist").hits) == ["moved"]
    with pytest.raises(NotFoundError, match="not kept out"):
        library.restore(moved)


@pytest.mark.parametrize("command", ["prune", "forget", "remove"])
def test_removal_asks_first_and_leaves_no_trace(library, folder, tmp_path, mine, command):
    def remove(answer):
        def confirm(doomed):
            assert [card.id for card in doomed] == [mine.id]
            return answer

        if command == "remove":
            return library.remove(mine, confirm=confirm)
        if command == "forget":
            return library.forget(folder / "sub", confirm)
        return library.prune(confirm)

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


@pytest.mark.posix
def test_a_forgotten_folder_returns_only_when_it_is_named(library, folder, mine):
    (folder / "shortcut").symlink_to(folder / "sub")
    (folder / "link.pdf").symlink_to(mine.paths[0])
    library.index()
    assert library.duplicates().copies == ()
    library.forget(folder / "sub")
    assert library.index(folder, exclude="").documents == 1
    assert library.index(folder / "sub").documents == 2


@pytest.mark.posix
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


def test_after_an_upgrade_prune_reads_only_the_new_files(library, folder, monkeypatch):
    for number in 1, 2:
        write_pdf(folder / f"{number}.pdf", prose(number))
    library.index(folder)
    raised = [replace(s, version=s.version + (s.name == "text")) for s in STAGES]
    monkeypatch.setattr("library.crawl.stages.table.STAGES", raised)
    monkeypatch.setattr("library.crawl.pipeline.STAGES", raised)
    write_pdf(folder / "3.pdf", prose(3))
    seen = []
    assert library.prune(on_progress=seen.append) == []
    assert {progress.total for progress in seen if progress.phase == "read"} == {1}
    assert library.index(search_only=True).read == 2
