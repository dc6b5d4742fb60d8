"""Tell a person's full name by its given name."""

from library.text.words import fold

# Only names that are no common word, and that seldom name a theorem, a place or a product.
LISTING = """
    aaron adam adrian ahmed alan albert alberto alessandro alex alexander alexandre alfred ali alice
    amartya amy ana andrea andreas andrew angela ann anna anne anthony antoine antonio arthur
    barack barbara benjamin bernard bernhard bertrand betty brian bruce bruno carl carlos carol
    caroline catherine charles charlotte chris christine christoph christopher claire claude daniel
    david deborah dennis diana diego dmitri donald dorothy douglas edgar edmund edsger eduardo
    edward elena elinor elizabeth emily emma emmanuel emmy enrico eric erik ernest ernst erwin
    eugene fatima federico felix fernando francesco francis francisco francois franz fred frederick
    friedrich gabriel gary geoffrey georg george gerald gilles giorgio giovanni giuseppe gottfried
    gregory hannah hans harold harry heinrich helen henri henry herbert hermann hiroshi howard hugo
    ian ibrahim igor immanuel isaac isabel ivan jacques james jane janet jason javier jean jeffrey
    jennifer jeremy jessica joao johann johannes john jonathan jorge jose joseph joshua juan judith
    julie jurgen karen karl katherine keith kenneth kevin kurt larry laura leonard leonardo
    leonhard leslie linda lisa louis lucy ludwig luigi luis manuel marco margaret maria marie mario
    martha martin mary matthew maurice michael michel miguel milton mohamed mohammad muhammad nancy
    nicholas nicolas niels nikolai noam norbert olga oliver otto pablo paolo patricia patrick paul
    pedro peter philip philippe pierre rachel rafael ralph raymond rebecca rene ricardo richard
    robert roberto roger ronald rosalind rudolf ruth samuel sandra sara sarah sergei sigmund simon
    simone sophie stefan stephen steve steven susan theodore thomas timothy vincent vladimir walter
    werner wilhelm william winston wolfgang yuri
"""
GIVEN_NAMES = frozenset(LISTING.split())


def is_full_name(text: str) -> bool:
    """`Mary Quill` is one, and so is `mary quill`, but `Martin kernel` is not."""
    first, _, rest = text.partition(" ")
    return fold(first) in GIVEN_NAMES and bool(rest) and first[0].isupper() == rest[0].isupper()
