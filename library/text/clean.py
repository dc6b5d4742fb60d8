"""Turn what a PDF library returns into the text that a reader sees."""

import re
import unicodedata

LIGATURES = re.compile("[\ufb00-\ufb06]")
INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
BROKEN_WORD = re.compile(r"-\n(?<=[^\W\d_]-\n)(?=[^\W\d_])")


def clean(text: str) -> str:
    """Resolve ligatures and drop control characters. Line breaks stay."""
    text = LIGATURES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return unicodedata.normalize("NFC", INVISIBLE.sub("", text))


def rejoin(text: str) -> str:
    """Mend words that were hyphenated at the end of a line."""
    return BROKEN_WORD.sub("", text)
