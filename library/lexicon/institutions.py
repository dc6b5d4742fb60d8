"""Tell the name of a university, a company, a meeting or another body."""

import re

# Capitalised, as these words are in a name. None of them is also a common surname.
INSTITUTION = re.compile(
    r"(?=[A-ZÉ])(?i:\b(?:univ(?:ersi|erz|\b)|i(?:n)?stitu(?:t[eo]?s?|tion)\b|d[eé]part[ae]?ment"
    r"|dipartiment|dept\b|fa[ck]ul[dt]|school of|college|laborato|labs?\b|[eé]cole\b"
    r"|(?:fach)?hochschule|fachbereich|h[öø]gskol|hogeschool|yliopisto|uniwersytet|egyetem"
    r"|escuela|academy|hospital\b|pol[iy]te[ck]|ministry|corporation|(?:inc|ltd|llc|gmbh)\b))"
)
# Within running text these are ordinary words, but in a name they mean that it is no person's.
COLLECTIVE = re.compile(
    r"(?i)\b(?:(?:cent(?:er|re|ro)|group|team|project|foundation|company|council|committee|society"
    r"|association|bureau|agency|museum|observatory|consortium|collaboration|organi[sz]ation"
    r"|commission|office|network|division|school|service|nation|program(?:me|a)?|investigator"
    r"|contributor|developer|government|authority|union)s?|(?:inter)?national|world|corp)\b"
)
# A regular expression as text, to build others from.
EVENT = r"(?i:conf[eé]rence|symposium|workshop|congress|colloqui?um|meeting)"


def has_institution(text: str) -> bool:
    """Whether a line or a word names a place of work: `Dept. of Geology`, `Gravel Ltd`."""
    return bool(INSTITUTION.search(text))


def is_organisation(name: str) -> bool:
    """Whether a text that is known to be a name is that of a body: `R Core Team`."""
    return has_institution(name) or bool(COLLECTIVE.search(name))
