import pytest

from library import Library
from tests.helpers import prose, write_pdf

PAPERS = {
    "paxos": (
        "Paxos Made Simple",
        ["What is consensus? Processes agree on one value.", "A quorum of acceptors votes."],
        {"authors": "Leslie B. Sample", "year": 2001},
    ),
    "raft": (
        "An Understandable Consensus Algorithm",
        ["Paxos is hard. Paxos, Paxos and Paxos again. We don't use it.", "A leader optimizes."],
        {"authors": "Dee Example; Jo Placeholders", "year": 2014},
    ),
    "compilers": (
        "Templates in Practice",
        ["C++ has std::vector, which is state-of-the-art. See https://example.org/a/b?c=1 now."],
        {"year": 2021, "doi": "10.1000/xyz(12)34-5"},
    ),
    "kernels": ("Plain Kernels", ["In C the optimal naïve Straße is high-\nlevel code."], {}),
    "sub/Zebra Notes": (
        "Field Observations",
        ["Stripes confuse flies, said the", "old leader."],
        {},
    ),
}


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    """A small library that tests only read."""
    root = tmp_path_factory.mktemp("shelf")
    for name, (title, pages, _) in PAPERS.items():
        write_pdf(root / "pdfs" / f"{name}.pdf", *pages, prose(name), title=title)
    (root / "pdfs" / "empty.pdf").touch()
    with Library(root / "library.db") as library:
        library.index(root / "pdfs", search_only=True)
        for name, (*_, fields) in PAPERS.items():
            library.edit(root / "pdfs" / f"{name}.pdf", **fields)
        library.tag("Paxos Made", "to cite", "★")
        library.tag("Plain Kernels", "to cite later")
        library.note("Field Observations", "Ask about horses.")
        library.star("Templates")
        yield library
