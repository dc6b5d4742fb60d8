"""Tell the headings that documents share.

The names that end in `WORDS` are regular expressions as text, to build others from. They have no
groups, and are meant to ignore case. Headings are often letter-spaced: `A B S T R A C T`.
"""

import re
from collections.abc import Iterable

ABSTRACT_WORDS = (
    "a ?b ?s ?t ?r ?a ?c ?t|(?:executive )?s ?u ?m ?m ?a ?r ?y|r[ée]sum[ée]n?|resumo"
    "|zusammenfassung|kurzfassung|riassunto|sommario|аннотация|摘 ?要"
)
KEYWORD_WORDS = (
    "(?:additional |author )?k ?e ?y[ -]?w ?o ?r ?d ?s?(?: and phrases)?|index terms"
    "|mots[ -]cl[ée]f?s?|schl(?:üssel|ag)w[öo]rter?|palabras[ -]claves?|palavras-chave|关键词"
)
# The other boxes of a front page.
FRONT_WORDS = (
    "categories and subject|ccs concepts|general terms|(?:table of )?contents$"
    "|a ?r ?t ?i ?c ?l ?e (?:i ?n ?f ?o|history)"
)
INTRODUCTION_WORDS = "introduction|einleitung|introducción"
# What may head the text that follows a title and its authors.
OPENING_WORDS = f"{ABSTRACT_WORDS}|{KEYWORD_WORDS}|{FRONT_WORDS}|{INTRODUCTION_WORDS}"
CHAPTER_WORDS = "chapter|chapitre|kapitel|cap[ií]tulo"
# What follows the text, apart from the references.
BACK_WORDS = r"appendi(?:x|ces)|acknowledge?ments?\b|remerciements|agradecim\w+"
# What a document calls itself.
SUPPLEMENT_WORDS = (
    r"(?:(?:online|web|electronic|internet|technical) )?(?:supplement|appendi(?:x|ces)"
    r"|supp(?:lementa(?:ry|l)|orting)(?: online| digital)? (?:materials?|information|appendi\w+"
    r"|methods|data|content|figures|tables|notes?|text|file)|supplementa(?:ry|l))"
)
GENRE_WORDS = (
    "articles?|papers?|reports?|reviews?|editorial|manuscript|preprint|draft|version|edition"
    "|thesis|dissertation|invoice"
)

REFERENCES = re.compile(
    r"(?i)[\dIVX.■ ]*+(?:(?:selected |cited |list of |\w++ (?:and|&) )?r ?[eé]f[eé]rences?"
    r"(?: and \w+(?: \w+)?| cited| list| bibliographiques)?|r e f e r e n c e s"
    r"|b ?ibliogra(?:ph|f)\w+|(?:literature|works) cited|(?:literatur|quellen)(?:e|verzeichnis)?"
    r"|refer[eê]ncias(?: bibliográficas)?|(?:список )?литератур[аы]|参考文献)[.: ]*"
)
BACK_MATTER = re.compile(f"{REFERENCES.pattern}$|{BACK_WORDS}")
FIRST_SECTION = re.compile(
    rf"(?:1\.? ?)?(?i:{INTRODUCTION_WORDS})(?:\W*$| and )|(?:1\.?|I\.) +[A-Z]"
)
FRONT_MATTER = re.compile(r"[\d. ]{0,4}(?:A(?i:bstract)|R(?i:ésumé)|K(?i:ey ?words))")
MAX_HEADING_LENGTH = 40


def is_references_heading(text: str) -> bool:
    """Whether a whole line announces a list of references: `7. References`, `Works Cited`."""
    return len(text) <= MAX_HEADING_LENGTH and bool(REFERENCES.fullmatch(text))


def has_leader(text: str) -> bool:
    """Whether it has the row of dots that leads to a page number in a table of contents."""
    return "." * 6 in text or " ." * 5 in text


def is_scholarly(lines: Iterable[str]) -> bool:
    """Whether a text has an abstract, keywords or references. An invoice has one "Reference"."""
    return any(
        FRONT_MATTER.match(line)
        or (is_references_heading(line) and not line.lower().strip(".: ").endswith("rence"))
        for line in lines
    )
