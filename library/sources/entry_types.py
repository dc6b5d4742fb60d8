"""The types of bibliography entry, by their BibTeX names, and what the other formats call them."""

import re
from dataclasses import dataclass
from typing import Any

from library.lexicon.institutions import EVENT
from library.metadata.fields import Fields, Kind


@dataclass(frozen=True, slots=True)
class EntryType:
    """In each format the first name is the one that is written."""

    bibtex: str
    ris: str
    csl: str  # with the names that Crossref gives in their place
    zotero: str = ""
    kind: Kind | None = None
    venue_field: str = "howpublished"
    publisher_field: str = "publisher"


_TYPES = (
    EntryType(
        "article", "JOUR EJOUR MGZN NEWS",
        "article-journal journal-article article-magazine article-newspaper",
        "journalArticle magazineArticle newspaperArticle", Kind.PAPER, "journal",
    ),
    EntryType(
        "inproceedings conference", "CPAPER CONF", "paper-conference proceedings-article",
        "conferencePaper", Kind.PAPER, "booktitle",
    ),
    EntryType(
        "incollection inbook inreference", "CHAP ECHAP ENCYC",
        "chapter book-chapter entry-encyclopedia entry-dictionary reference-entry",
        "bookSection encyclopediaArticle dictionaryEntry", None, "booktitle",
    ),
    EntryType(
        "book mvbook collection proceedings", "BOOK EBOOK EDBOOK", "book monograph edited-book",
        "book", Kind.BOOK, "series",
    ),
    EntryType(
        "phdthesis thesis", "THES", "thesis dissertation", "thesis", Kind.THESIS, "school", "school"
    ),
    EntryType("mastersthesis", "THES", "thesis", "", Kind.THESIS, "school", "school"),
    EntryType(
        "techreport report", "RPRT", "report", "report", None, "institution", "institution"
    ),
    EntryType("unpublished", "UNPB MANSCPT", "manuscript", "manuscript", None, "note"),
    EntryType("misc", "GEN", "document"),
)  # fmt: skip
ENTRY_TYPES = {each.bibtex.split()[0]: each for each in _TYPES}

MASTERS = re.compile(r"(?i)\bmaster|\bmathesis\b|\bm\.? ?(?:sc|a|s|eng|phil)\b")
REPORT = re.compile(r"(?i)\b(?:tech(?:nical|\.)?|research) rep(?:ort|\.)|\bworking paper\b")
MEETING = re.compile(
    rf"(?i)\b(?:{EVENT}|conf\.|symp\.|actes|lecture notes in|lncs|lipics|pmlr)(?!\w)|[’']\d\d\b"
)
PROCEEDINGS = re.compile(r"(?i)\bproc\b|\bproceedings\b")
# The journals of academies and societies are often called proceedings.
LEARNED_BODY = re.compile(
    r"(?i)\b(?:acad|soc\b|society|royal|natl|endow|inst\b|institut|acm on|acm program|ieee$)"
)
# A conference goes by its acronym. Of the few journals that do, these are the well known.
ACRONYM = re.compile(r"(?:(?:ACM|IEEE|USENIX) )?([A-Z][a-z]*[A-Z][A-Za-z/&+-]*)(?:[ -]?\d{2,4})?")
JOURNAL_ACRONYMS = re.compile(
    r"J[A-Z]+|T[A-Z]{2,5}|BMJ|PNAS|NEJM|CACM|MNRAS|PLo?S|PLOS|RNA|AIDS|PRL|CoRR|PeerJ|ApJ|LMCS"
    r"|A&A|EPL|CMAJ|PAIN|PVLDB|PACMPL"
)
CONFERENCES_LIKE_JOURNALS = frozenset(["TACAS", "TALN", "TREC", "TLCA", "TCC", "JCDL", "TYPES"])


def named(format_name: str, name: str) -> str:
    """The type that goes by this name in a format: `bibtex`, `ris`, `csl` or `zotero`."""
    matching = (
        key for key, each in ENTRY_TYPES.items() if name in getattr(each, format_name).split()
    )
    return next(matching, "misc")


def entry_type_of(record: Fields[Any]) -> str:
    """The type that was set, or else the one that the kind and the venue point to."""
    venue = record.venue or ""
    if record.entry_type:
        return record.entry_type
    if record.kind == Kind.THESIS:
        return "mastersthesis" if MASTERS.search(venue) else "phdthesis"
    if record.kind == Kind.BOOK:
        return "book"
    if REPORT.search(venue):
        return "techreport"
    if not venue or record.kind not in (None, Kind.PAPER) or re.search(r"(?i)rxiv\b", venue):
        return "misc"
    return "inproceedings" if is_conference(venue) else "article"


def is_conference(venue: str) -> bool:
    if acronym := ACRONYM.fullmatch(venue):
        return acronym[1] in CONFERENCES_LIKE_JOURNALS or not JOURNAL_ACRONYMS.fullmatch(acronym[1])
    if MEETING.search(venue):
        return not re.match(r"(?i)j(?:ournal|\.)", venue)
    if PROCEEDINGS.search(venue):
        return not LEARNED_BODY.search(venue) and not venue.endswith(("Proceedings", "Proc."))
    return bool(
        re.search(
            r"[A-Z]{2}\w* (?:19|20)\d\d\)?$|^\w+ (?:19|20)\d\d$|Neural Information Processing",
            venue,
        )
    )
