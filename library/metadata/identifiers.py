"""DOIs and arXiv ids, read from lines as printed: a hyphen at a line's end is part of them."""

import re

DOI = re.compile(
    r"10\.(?<![\d.]10\.)\n?\d{4,9} ?\n?/ ?\n?"
    # It goes on in the next line after a dash or a slash, and after a dot unless a sentence starts.
    r"(?:[^\s\"“”]|(?<=[-/_(])\n|(?<=\.)\n(?=[a-z\d]\S+\d)|\n(?=[./-]\w)){1,150}"
)
# What people copy along with one.
DOI_PREFIX = re.compile(r"^(?:(?:https?://)?(?:dx\.)?doi\.org/|doi:\s*)(?=10\.)", re.IGNORECASE)
ARXIV = re.compile(
    r"(?:ar[Xx]iv(?:\.org/pdf/|[:.]| preprint| e-prints?)?|abs/"
    r"|(?=(?:quant-ph|hep-..|astro-ph|cond-mat|gr-qc)/))\s*"
    r"(\d\d[01]\d\.\s?\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?/\d{7})"
)
# TeX draws the underscore before a chapter's number as a rule, which reads as a space.
CHAPTER = re.compile(r"(/[\d-]{11,16}-[\dX]) (\d{1,3}\.?)$", re.MULTILINE)
WEB_PAGE = re.compile(r"(?:/(?:-/|suppl|full\b|abstract\b|e?pdf\b)|\.pdf$|[?&]\w+=).*")
# Templates print a placeholder until the publisher gives a number.
UNASSIGNED = re.compile(r"(?i)xxx|nnnn|^1122445\.1122456$|^[^1-9/]*$|^\D*0[^1-9]*$|^.{0,2}$|-$")
DASHES = str.maketrans("‐‑–−", "----", " \n")


def dois_in(text: str) -> list[str]:
    printed = DOI.findall(CHAPTER.sub(r"\1_\2", text)) if "10." in text else ()
    found = (_without_punctuation(one.translate(DASHES)) for one in printed)
    return [doi for doi in found if not UNASSIGNED.search(doi.partition("/")[2])]


def arxiv_in(text: str) -> str | None:
    match = ARXIV.search(text) if "Xiv" in text or "xiv" in text or "/" in text else None
    return match[1].translate(DASHES) if match else None


def _without_punctuation(doi: str) -> str:
    """A DOI may hold brackets, but those of the sentence around it do not pair up."""
    doi = WEB_PAGE.sub("", doi.rstrip(".,;:'’"))
    while doi[-1] in ")]>}" and sum(map(doi.count, "([<{")) < sum(map(doi.count, ")]>}")):
        doi = doi[:-1].rstrip(".,;:")
    return doi
