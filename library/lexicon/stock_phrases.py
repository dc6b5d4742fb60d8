"""Tell a phrase that names a kind of writing, a merit or a place of work, and so no subject."""

from library.text.words import stems

LISTING = """
    annual meeting, best practice, case report, case study, comparative study, computer science,
    data set, empirical evaluation, empirical evidence, empirical study, experimental evaluation,
    experimental result, experimental study, future work, high performance, high quality,
    initial thought, large scale, lecture note, lessons learned, literature review, long term,
    low cost, motivating example, open problem, open question, pilot study, preliminary result,
    present study, previous work, prototype implementation, real world, related work,
    research question, short term, simple example, special case, special issue,
    statistically significant, supplementary material, technical report, working paper, world wide,
    detailed description, permission notice, quick start, reference manual, release note,
    revision history, session information, user guide, user's guide, user manual, user's manual,
    verbatim copying
"""
STOCK_PHRASES = frozenset(tuple(stems(phrase)) for phrase in LISTING.split(","))


def is_stock_phrase(text: str) -> bool:
    """Whether the whole of a text is one: `case studies`, but not `high performance computing`."""
    return tuple(stems(text)) in STOCK_PHRASES
