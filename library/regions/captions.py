"""Captions, which name what they stand beside, and the notes under a table."""

import re

NUMBER = r"\s*(?:[A-Z]{0,2}[-–.]?\d+(?:[-–.]\d+)*[a-z]?|[IVXL]+|[A-Z])\b"
# What follows the number tells a caption from a sentence that starts with "Table 2 shows".
OPENING = r"(?:\s*$|\s*[:|–—-]|\.(?!\d)|\s+(?![a-z,;)]))"
TABLE_CAPTION = re.compile(
    r"(?:(?i:supplementa\w+|appendix|annex|extended data) )?"
    r"(?:T ?(?i:a ?b ?l ?e|ab\.|ableau|abelle|abla|abela|abella|abel)"
    r"|(?i:cuadro|quadro|таблица)|表)" + NUMBER + OPENING
)
# An exhibit may be a table or a chart.
EXHIBIT_CAPTION = re.compile(r"(?:Exhibit|EXHIBIT|Schedule)" + NUMBER + OPENING)
FIGURE_CAPTION = re.compile(
    r"(?=[A-ZР图図])(?i:fig(?:ure|ura|\.)?|chart|graph|scheme|abb(?:ildung|\.)|рис\.|图|図|listing"
    r"|algorithm|algorithme|procedure)" + NUMBER + OPENING
)
CAPTION = re.compile("|".join(p.pattern for p in (TABLE_CAPTION, EXHIBIT_CAPTION, FIGURE_CAPTION)))
NOTE = re.compile(r"(?i:notes?|sources?|abbreviations?|key|legend)\s?[:.]")
