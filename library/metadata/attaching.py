"""Whether a supplement, a talk or a poster goes with a paper."""

import re

from library.lexicon.headings import SUPPLEMENT_WORDS
from library.lexicon.people import Person
from library.metadata.comparing import bare, main_title, opening, spelt_alike, squash
from library.metadata.fields import Fields, Kind

ATTACHED_KINDS = (Kind.SUPPLEMENT, Kind.SLIDES, Kind.POSTER)
# "Online appendix for", before the paper's title, or ": Supplementary material" after it.
OWN_WORDING = re.compile(
    rf"(?i)^{SUPPLEMENT_WORDS}(?: (?:for|to|of)\b:?|\s*[-–—:])|\s*[-–—:(]\s*{SUPPLEMENT_WORDS}\)?$"
)
MIN_DISTINCT_TITLE = 30  # letters


def subject_of(attachment: Fields[Person]) -> str:
    """The title of the paper that it would go with."""
    title = attachment.title or ""
    title = OWN_WORDING.sub("", title) if attachment.kind == Kind.SUPPLEMENT else title
    return title.strip('“”" ')


def goes_with(attachment: Fields[Person], paper: Fields[Person]) -> bool:
    """By its title, and by an author unless the title is long and one of them names none."""
    if attachment.kind not in ATTACHED_KINDS or paper.kind in ATTACHED_KINDS or not paper.title:
        return False
    subject = subject_of(attachment)
    is_short_form = bare(subject) == bare(main_title(paper.title))
    is_alike = opening(subject) == opening(paper.title) and spelt_alike(subject, paper.title)
    if not (is_short_form or is_alike):
        return False
    ours, theirs = ({squash(one.surname) for one in each.authors} for each in (attachment, paper))
    return bool(ours & theirs) if ours and theirs else len(bare(subject)) >= MIN_DISTINCT_TITLE
