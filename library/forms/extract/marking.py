"""Tell a template's labels from the values in a form.

A label is a whole phrase, or words that end in a colon anywhere in one. Written `Order no. *`, it
may also open a phrase without a colon; written `Thank you for …`, it is any phrase that begins so.
In `Sales in {}`, the braces stand for a date or a period.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Self

from library.forms.alignment import aligned, is_inline, is_stacked, parted
from library.forms.counting import neighbours
from library.forms.naming import COLONS, key_of, undated
from library.forms.template import GOES_ON, OPENS, VALUE, label_key
from library.forms.value_types import is_text
from library.layout.phrases import Phrase, Row, merge_phrases, phrase_of, text_of
from library.lexicon.prose import is_prose

MAX_LABEL_WORDS = 12
LINKING_WORDS = (" of", " for", " the", " and", " &", " /")  # at which no label ends
DIVIDERS = ("|", "·", "•", "-", "–", "—", "/")

Lines = list[Phrase]  # one below the other


class Label(Phrase):
    """One use of a label, and once it is linked, the blocks of values that it owns."""

    key: str
    known: bool  # False if it only looks like a label
    section = ""  # the key of the heading that it is under
    after: list[Lines]
    below: list[Lines]
    above: list[Lines]

    @classmethod
    def of(cls, phrase: Phrase, key: str | None = None) -> Self:
        label = cls._make(phrase)
        label.key, label.known = key_of(phrase.text) if key is None else key, key is not None
        label.after, label.below, label.above = [], [], []
        return label


def is_label(phrase: Phrase | None) -> bool:
    return isinstance(phrase, Label)


def is_value(phrase: Phrase | None) -> bool:
    return phrase is not None and not isinstance(phrase, Label)


def has_colon(phrase: Phrase | None) -> bool:
    return phrase is not None and phrase.text.endswith(COLONS)


def can_name(phrase: Phrase) -> bool:
    """Could say what a value is, unlike a number or a sentence."""
    return len(phrase.words) <= MAX_LABEL_WORDS and is_text(phrase.text)


def colon_ends(phrase: Phrase) -> list[int]:
    """How many words of the phrase lead up to each of its colons."""
    return [end for end, word in enumerate(phrase.words, 1) if word.text.endswith(COLONS)]


class LabelSet:
    def __init__(self, labels: Collection[str]) -> None:
        self.keys = set(map(label_key, labels))
        self._abridged = {label_key(label) for label in labels if label.endswith(GOES_ON)}
        self._beginnings = tuple(label_key(one) for one in labels if one.endswith((OPENS, GOES_ON)))
        self._has_periods = any(VALUE in key for key in self.keys)

    def mark(self, rows: Sequence[Row]) -> list[Row]:
        """The rows, with a `Label` for each phrase or part of one that is a label."""
        marked: list[Row] = []
        for row in rows:
            above = marked[-1] if marked else Row()
            if len(above) > len(row) and all(map(is_label, above)):
                row = Row(part for phrase in row for part in parted(phrase, above))
            parts = [part for phrase in row for part in self.cut(phrase)]
            # A label's text is a value where it ends a line after a colon, as in `Status: Paid`.
            if len(parts) > 1 and has_colon(parts[-2]) > has_colon(parts[-1]):
                parts[-1] = Phrase._make(parts[-1])
            marked.append(Row(with_unknown_labels(parts, above)))
        return marked

    def cut(self, phrase: Phrase) -> Iterator[Phrase]:
        """The labels in a phrase, and the values between them."""
        if key := self.key_for(phrase.text):
            yield Label.of(phrase, key)
            return
        done, key = self._opening(phrase)
        if done:
            yield Label.of(phrase.part(0, done), key)
        for end in colon_ends(phrase):
            for start in range(max(done, end - MAX_LABEL_WORDS), end):
                if key := self.key_for(text_of(phrase.words[start:end])):
                    if start > done + (phrase.words[start - 1].text in DIVIDERS):
                        yield without_divider(phrase.part(done, start))
                    yield Label.of(phrase.part(start, end), key)
                    done = end
                    break
        if done < len(phrase.words):
            yield phrase.part(done) if done else phrase

    def opens(self, phrase: Phrase) -> bool:
        return bool(self.keys) and is_label(next(self.cut(phrase)))

    def may_join(self, upper: Phrase, lower: Phrase) -> bool:
        """Whether the lower line begins with no label, or only with the end of a longer one."""
        if not self.opens(lower):
            return True
        first = next(self.cut(merge_phrases([upper, lower])))
        return is_label(first) and len(first.words) > len(upper.words)

    def key_for(self, text: str) -> str:
        """The key of the label that a text is, if any."""
        if (key := key_of(text)) not in self.keys and self._has_periods:
            key = key_of(undated(text))
        return key if key in self.keys else ""

    def _opening(self, phrase: Phrase) -> tuple[int, str]:
        """How many words the longest label that opens the phrase takes, and its key."""
        if key_of(phrase.text).startswith(self._beginnings):
            for end in range(min(len(phrase.words), MAX_LABEL_WORDS), 0, -1):
                key = key_of(text := text_of(phrase.words[:end]))
                if key in (self.keys if text.endswith(COLONS) else self._beginnings):
                    return len(phrase.words) if key in self._abridged else end, key
        return 0, ""


def without_divider(value: Phrase) -> Phrase:
    """A value without the mark between it and the next label."""
    *words, last = value.words
    if last.text not in DIVIDERS:
        words.append(last._replace(text=last.text.rstrip(",;") or last.text))
    return phrase_of(words, value.bold, value.page)


def with_unknown_labels(row: Sequence[Phrase], above: Row) -> Iterator[Phrase]:
    """Mark what stands in a list of labels as a label, though the template does not know it.

    Its value would otherwise be read as the next line of the value above.
    """
    peers = [(one, value) for one, value in pairwise(above) if is_label(one) and is_value(value)]
    for before, phrase, after in neighbours(row):
        if is_label(phrase) or (before and is_label(before) and is_inline(before, phrase)):
            yield phrase
            continue
        listed = [(label, value) for label, value in peers if aligned(label, phrase)]
        in_list = any(not is_inline(*peer) for peer in listed)
        if is_value(after) and (has_colon(phrase) or in_list) and can_name(phrase):
            yield Label.of(phrase)
        elif listed and (ends := colon_ends(phrase)) and ends[0] <= MAX_LABEL_WORDS:
            yield Label.of(phrase.part(0, ends[0]))
            yield from [phrase.part(ends[0])] if ends[0] < len(phrase.words) else ()
        else:
            yield phrase


def join_wrapped(rows: Sequence[Row], known: LabelSet) -> list[Row]:
    """Make one phrase of a label that wraps, and of each column of prose beside another."""
    joined: list[list[Phrase]] = []
    for row in rows:
        near, rest = [(line, at) for line in joined[-3:] for at in range(len(line))], []
        for lower in row:
            for line, at in near:
                wraps = runs_on(line[at], lower) or wraps_beside(line[at], lower, line)
                if wraps and known.may_join(line[at], lower):
                    line[at] = merge_phrases([line[at], lower])
                    break
            else:
                rest.append(lower)
        joined += [rest] if rest else ()
    return list(map(Row, joined))


def wraps_beside(upper: Phrase, lower: Phrase, row: Lines) -> bool:
    """Whether a line goes on with one of several columns of prose, as a translation is set."""
    if len(row) < 2 or upper.page != lower.page or not is_stacked(upper, lower):
        return False
    last_line = text_of([word for word in upper.words if word.y0 == upper.words[-1].y0])
    return is_prose(last_line, min_words=4) and all(is_prose(c.text, min_words=5) for c in row)


def runs_on(upper: Phrase, lower: Phrase) -> bool:
    return (
        (lower.text[0].islower() or upper.text.endswith(LINKING_WORDS))
        and aligned(upper, lower)
        and 0 < upper.y0 - lower.middle < 0.95 * lower.size
        and upper.bold == lower.bold
        and 1 < len(upper.words) <= MAX_LABEL_WORDS - len(lower.words)
        and upper.text[0].isupper()
        and not colon_ends(upper)
        and is_text(lower.text)
    )
