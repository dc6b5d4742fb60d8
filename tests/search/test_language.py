from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from library.errors import QueryError
from tests.helpers import names

ALL = "paxos raft compilers kernels Zebra empty"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("consensus", "paxos raft"),
        ("CONSENSUS Quorum", "paxos"),  # on different pages
        ("voting", "paxos"),
        ("naive strasse", "kernels"),
        ("zebra", "Zebra"),  # in the file name
        ('"agree on one value"', "paxos"),
        ("“agree on one value”", "paxos"),
        ('"value one"', ""),
        ('"said the old leader"', "Zebra"),  # across a page break
        ("consensus AND leader", "raft"),
        ("quorum OR stripes", "paxos Zebra"),
        ("consensus NOT quorum", "raft"),
        ("consensus -quorum", "raft"),
        ('consensus -"a quorum"', "raft"),
        ("leader -title:consensus", "Zebra"),
        ("leader -(stripes OR quorum)", "raft"),
        ("(quorum OR leader) consensus", "paxos raft"),
        ("leader consensus OR stripes", "raft Zebra"),
        ("NOT consensus", "compilers kernels Zebra empty"),
        ("NOT NOT quorum", "paxos"),
        ("optimiz*", "raft"),
        ("optim*", "raft kernels"),
        ("title:understandabl*", "raft"),
        ("state-of-the-ar*", "compilers"),
        ('"on one v*"', "paxos"),
        ('"leader optimiz*"', "raft"),
        ("title:paxos", "paxos"),
        ("Title:paxos", "paxos"),
        ("title: paxos", "paxos"),
        ('title:"made simple"', "paxos"),
        ("title:(paxos OR kernels)", "paxos kernels"),
        ("author:sample", "paxos"),
        ('author:"Leslie Sample"', "paxos"),
        ('author:"Sample, Leslie"', "paxos"),
        ('author:"Example Jo"', ""),
        ("author:placeholder", ""),
        ("author:place*", "raft"),
        ("year:2014", "raft"),
        ("year:2001..2014", "paxos raft"),
        ("year:2001-2014", "paxos raft"),
        ("year:2014..", "raft compilers"),
        ("year:>2014", "compilers"),
        ("year:<=2001", "paxos"),
        ('tag:"to cite"', "paxos"),
        ("tag:cite", "paxos kernels"),
        ("tag:lat*", "kernels"),
        ("tag:★", "paxos"),
        ("path:SUB/", "Zebra"),
        ("path:%", ""),
        ("note:horse", "Zebra"),
        ("has:note", "Zebra"),
        ("is:starred", "compilers"),
        ("is:failed", "empty"),
        ("C++", "compilers"),
        ("don't", "raft"),
        ("don’t", "raft"),
        ("state-of-the-art", "compilers"),
        ("high-level", "kernels"),  # broken at its own hyphen
        ("std::vector", "compilers"),
        ("10.1000/xyz(12)34-5", "compilers"),
        ("https://doi.org/10.1000/xyz(12)34-5", "compilers"),
        ("https://example.org/a/b?c=1", "compilers"),
        ("What is consensus?", "paxos"),
        ("Paxos: made simple", "paxos"),
        ('"quorum of', "paxos"),
        ("(quorum", "paxos"),
        ("quorum)", "paxos"),
        ("quorum - votes", "paxos"),
        ("NOT", ""),
        ("?!", ""),
        ("", ALL),
    ],
)
def test_query(shelf, query, expected):
    results = shelf.search(query)
    assert sorted(name.split()[0] for name in names(results.hits)) == sorted(expected.split())
    assert results.total == len(expected.split())


@pytest.mark.parametrize(
    "query",
    [
        "year:abc",
        "quorum year:20",
        "year:2020..2010",
        "has:wings",
        "is:tall",
        "topic:x",
        "title:?",
        "a year:",
    ],
)
def test_a_senseless_value_is_named(shelf, query):
    with pytest.raises(QueryError, match=query.split()[-1].replace("?", r"\?")):
        shelf.search(query)


@pytest.mark.parametrize("query", ["word " * 500, "(a " * 600 + ")" * 100, "NOT " * 400 + "a"])
def test_limits(shelf, query):
    with pytest.raises(QueryError, match=r"limit|nested"):
        shelf.search(query)


pieces = st.sampled_from(
    [
        *"()\"*-:. \n\0'\\^~{}+中é\ud800",
        "AND",
        "OR",
        "NOT",
        "NEAR",
        " OR ",
        " AND ",
        " NOT ",
        "paxos",
    ]
    + [f"{field}:" for field in ("title", "author", "tag", "topic", "path", "year", "table", "has")]
    + ["2014", "a", "the", "rowid", "_"]
)


@settings(max_examples=400)
@given(st.one_of(st.lists(pieces, max_size=12).map("".join), st.text()))
def test_any_string_is_a_query_or_gets_a_message(shelf, query):
    with suppress(QueryError):
        results = shelf.search(query)
        assert results.total == len(results.hits)
        assert not {hit.id for hit in results.near} & set(results.ids)
