"""The tables, key-value listings and lists of PDF and text files, and their rows as files."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from library.errors import ExportError, PaperatlasError, UnreadableError
from library.export.spreadsheet import Sheet, write_csv, write_xlsx
from library.output import replacing
from library.pages import Box, Page
from library.regions.records import METHODS, Method, Region, Survey
from library.workers.pool import Outcome, Pool

FORMATS = (".csv", ".xlsx", ".json")
TIMEOUT = 600.0


def find_regions(
    path: str | os.PathLike[str],
    *,
    method: Method = "full",
    lines: bool = False,
    password: str | None = None,
) -> Survey:
    """The regions of a PDF or a text file, and with `lines` a score for each of its lines."""
    (outcome,) = survey_files([Path(path)], method=method, lines=lines, password=password)
    if outcome.failure:
        raise type(outcome.failure.as_error())(f"{path} {outcome.failure.reason}.")
    assert outcome.value is not None
    return outcome.value


def survey_files(
    paths: Sequence[Path], *, method: Method, lines: bool, password: str | None = None
) -> Iterator[Outcome[Path, Survey]]:
    """The outcome for each distinct file, in the order given."""
    if method not in METHODS:
        raise PaperatlasError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    order = list(dict.fromkeys(path.absolute() for path in paths))
    job = partial(survey_file, method=method, lines=lines, password=password)
    ready: dict[Path, Outcome[Path, Survey]] = {}
    with Pool(timeout=TIMEOUT) as pool:
        outcomes = pool.run(job, order)
        for path in order:
            while path not in ready:
                outcome = next(outcomes)
                ready[outcome.item] = outcome
            yield ready.pop(path)


def survey_file(path: Path, method: Method, lines: bool, password: str | None) -> Survey:
    """The job of a worker."""
    from library.regions.survey import survey

    return survey(read_pages(path, method, password), method, lines=lines)


def read_pages(path: Path, method: Method, password: str | None) -> Sequence[Page]:
    if not path.is_file():
        raise UnreadableError("is not a file" if path.exists() else "does not exist")
    with path.open("rb") as file:
        is_pdf = path.suffix.lower() == ".pdf" or file.read(5) == b"%PDF-"
    if not is_pdf:
        from library.regions.plaintext import typeset
        from library.text.files import read_text

        return typeset(read_text(path))
    from library.pdf.read import read_pdf
    from library.regions.screen import may_hold_regions

    wanted = may_hold_regions if method == "full" else lambda _: True
    return read_pdf(path, password=password, wants_geometry=wanted).pages


def region_json(region: Region) -> dict[str, object]:
    return {
        "page": region.page,
        "bbox": rounded(region.bbox),
        "kind": region.kind,
        "score": round(region.score, 4),
        "rows": region.rows,
        "caption": region.caption,
        "header_rows": region.header_rows,
    }


def survey_json(path: Path, survey: Survey, *, lines: bool) -> dict[str, object]:
    found: dict[str, object] = {
        "path": str(path),
        "structure": round(survey.structure, 4),
        "regions": [region_json(region) for region in survey.regions],
    }
    if lines:
        found["lines"] = [
            {"page": page, "bbox": rounded(box), "text": text, "score": round(score, 6)}
            for page, box, text, score in survey.lines
        ]
    return found


def rounded(box: Box) -> list[float]:
    return [round(edge, 1) for edge in box]


def check_output(target: Path, sources: Iterable[Path]) -> None:
    if target.suffix.lower() not in FORMATS:
        raise ExportError(f"Cannot write {target}: its name must end in .csv, .xlsx or .json.")
    if target.exists() and any(source.exists() and target.samefile(source) for source in sources):
        raise ExportError(
            f"Will not write over {target}, which is being read. Choose another name."
        )


def write_regions(target: Path, surveys: Mapping[Path, Survey], *, lines: bool = False) -> None:
    """Write CSV, XLSX or JSON, by the extension of `target`."""
    check_output(target, surveys)
    found = [(path, region) for path, survey in surveys.items() for region in survey.regions]
    match target.suffix.lower():
        case ".json":
            files = [survey_json(path, survey, lines=lines) for path, survey in surveys.items()]
            with replacing(target) as draft:
                draft.write_text(json.dumps(files[0] if len(files) == 1 else files) + "\n", "utf-8")
        case ".xlsx":
            write_xlsx(target, workbook(found))
        case _:
            write_csv(target, found[0][1].rows if len(found) == 1 else titled_rows(found))


def titled_rows(found: Iterable[tuple[Path, Region]]) -> Iterator[Sequence[str]]:
    for path, region in found:
        yield [path.name, f"page {region.page}", region.kind, region.caption or ""]
        yield from region.rows
        yield []


def workbook(found: Sequence[tuple[Path, Region]]) -> list[Sheet]:
    """A sheet for each region, and a last one that says where each is from."""
    sheets = []
    sources: list[Sequence[str | int | None]] = [["Sheet", "File", "Page", "Kind", "Caption"]]
    for number, (path, region) in enumerate(found, 1):
        sheets.append(Sheet(f"{number} {region.kind} p{region.page}", region.rows))
        sources.append([sheets[-1].name, str(path), region.page, region.kind, region.caption])
    return [*sheets, Sheet("Sources", sources)]
