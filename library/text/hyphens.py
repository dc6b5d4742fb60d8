"""Rejoin words that were broken at the end of a line, and let compounds keep their hyphen.

The evidence is how the same document writes the word elsewhere. In doubt the halves are joined,
since a query for a compound also tries it without the hyphen.
"""

import re
from collections.abc import Iterable, Sequence

BREAK = re.compile(r"- ?\n(?=([^\W\d_]+)(\S*))")
BREAK_OVER_PAGE = re.compile(r"-(?<=[^\W\d_]-)[ \n]*\f([a-zß-ÿа-я]\S*) ?")
OPEN_DASH = re.compile(r"\n(?<=\S[-–—/]\n)")
SPACE = re.compile(r"\s")
LAST_WORD = re.compile(r"[^\W_]*")  # of a reversed text
AFTER_HYPHEN = re.compile(r"-(\w*)")
ADDRESS = re.compile(r"://|www\.|@\w|\b10\.\d{4,9}/|\w\.(?:com|org|edu|net|gov|io)/")
SUSPENDED = re.compile(r"(?:and|or|to|und|oder|et|ou) [^\W\d_]+-")  # pre- and post-war
# Halves that are seldom syllables of a longer English word.
PREFIXES = frozenset(["well", "self", "non", "cross", "half", "ever", "semi"])
HEADS = PREFIXES | {"so", "high", "low", "long", "real", "two"}
TAILS = frozenset(["based", "dimensional"])
LINKS = frozenset(["of", "the", "to", "and", "by"])
MIN_PART = 3
LONG_WORD = 12  # letters; two words that add up to this are seldom written as one
LONGEST_WORD = 120
# Looking this many characters to each side, and no further, keeps a long book linear.
NEARBY = 30_000
PAGE_BREAK = "\f"


class Hyphenation:
    """Which words one document writes with a hyphen."""

    def __init__(self, text: str) -> None:
        self._text = text
        heads = AFTER_HYPHEN.findall(text[::-1])[::-1]
        pairs = set(zip(heads, AFTER_HYPHEN.findall(text), strict=True))
        self._compounds = {(head[::-1].lower(), tail.lower()) for head, tail in pairs if tail}
        self._heads = {head for head, _ in self._compounds if len(head) >= MIN_PART} | HEADS
        self._tails = {tail for _, tail in self._compounds if len(tail) >= MIN_PART} | TAILS

    def is_compound(self, head: str, tail: str, at: int) -> bool:
        head, tail = head.lower(), tail.lower()
        is_long = min(len(head), len(tail)) > MIN_PART and len(head + tail) >= LONG_WORD
        if not (is_long or head in self._heads or tail in self._tails):
            return (head, tail) in self._compounds
        if self._is_near((head + tail)[1:], at):  # the first letter may be a capital there
            return False
        if (head, tail) in self._compounds or tail in TAILS:
            return True
        if head in PREFIXES and len(tail) > MIN_PART + 1:
            return True
        return self._is_word(head, self._heads, at) and self._is_word(tail, self._tails, at)

    def _is_word(self, part: str, known: set[str], at: int) -> bool:
        return part in known or (len(part) > MIN_PART and self._is_near(f" {part} ", at))

    def _is_near(self, piece: str, at: int) -> bool:
        return self._text.find(piece, max(at - NEARBY, 0), at + NEARBY) >= 0


def rejoin(pages: Sequence[str]) -> list[str]:
    """The pages of one document, with their broken words mended."""
    text = PAGE_BREAK.join(page.replace(PAGE_BREAK, "") for page in pages)
    text = BREAK_OVER_PAGE.sub(rf"-\n\1{PAGE_BREAK}", text)  # the word goes where it begins
    hyphenation = Hyphenation(text)

    def mend(match: re.Match[str]) -> str:
        at, tail = match.start(), match[1]
        token = SPACE.split(text[max(at - LONGEST_WORD, 0) : at][::-1], 1)[0][::-1]
        head = token if token.isalpha() else LAST_WORD.findall(token[::-1])[0][::-1]
        if not head:
            return match[0]
        is_plain = head is token and len(match[2]) < 2
        if _changes_case(head, tail) or (not is_plain and ADDRESS.search(token + tail + match[2])):
            return "-"
        if _is_in_chain(token, head, tail, match[2]):
            return "-"
        if SUSPENDED.match(text, match.end()):
            return "- "
        return "-" if hyphenation.is_compound(head, tail, at) else ""

    return BREAK.sub(mend, text).split(PAGE_BREAK) if pages else []


def join_lines(lines: Iterable[str]) -> str:
    """Lines as one string, with broken words mended."""
    text = "\n".join(lines)
    if "-\n" in text:
        [text] = rejoin([text])
    text = OPEN_DASH.sub("", text).replace("\n", " ")
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def _is_in_chain(token: str, head: str, tail: str, rest: str) -> bool:
    """A break beside a small word of a longer compound, as in state-of-the-art."""
    return (head in LINKS and token.endswith("-" + head)) or (
        tail in LINKS and rest[:1] == "-" and rest[1:2].isalpha()
    )


def _changes_case(head: str, tail: str) -> bool:
    """No word is broken as in Navier-Stokes, DNA-binding, x-axis or 3-fold."""
    if len(head) == 1 or not head[-1].isalpha():
        return True
    return head[-1].isupper() != tail[0].isupper()
