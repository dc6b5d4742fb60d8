import pytest
from hypothesis import given
from hypothesis import strategies as st

from library.model.similarity.tfidf import LibraryTfidf
from library.model.tags import choose_tags, harmonise, repeats
from library.model.terms.from_record import with_record
from library.model.terms.stored import Terms
from tests.model.subjects import prose, terms_of


def tags_of(body, **front):
    terms = Terms.from_bytes(terms_of(body, **front))
    return choose_tags(terms, LibraryTfidf([terms]).vocabulary)


def test_a_phrase_replaces_its_parts():
    tags = tags_of(prose(["garbage collection", "heap", "write barrier"]))
    assert {"garbage collection", "heap", "write barrier"} <= set(tags)
    assert not {"garbage", "collection", "barrier"} & set(tags)


def test_a_phrase_crosses_no_punctuation_and_no_end_of_a_heading():
    line = "Collectors pause the program, and the length of that pause is what we are to measure."
    tags = tags_of(f"{line} The nectar, pollen. Wax (comb)\nPacing\n{line}\n{line}\n" * 5)
    assert {"nectar", "pollen"} <= set(tags)
    assert not [tag for tag in tags if tag.lower() in ("nectar pollen", "pacing collectors")]


def test_debris_and_names_are_no_tags():
    debris = "As in Fig. 3 and Smith et al. (2004), x1 = 0.5; see Eq. 2. Ada Quill wrote it. "
    body = prose(["tidal power", "turbine", "estuary", "barrage", "lagoon", "sluice"]) + debris * 9
    said = " ".join(tags_of(body, authors=["Ada Quill"])[:6]).lower().split()
    assert "turbine" in said
    assert not {"fig", "et", "al", "smith", "x1", "eq", "ada", "quill"} & set(said)


def test_the_usual_spelling_is_shown_whatever_the_title_has():
    body = prose(["TCP", "Markov chain", "packet loss"])
    tags = tags_of(body, title="PACKET LOSS IN Tcp", keywords=["Hidden Queues", "MARKOV CHAIN"])
    assert {"TCP", "Markov chain", "packet loss", "hidden queues"} <= set(tags)


def test_the_authors_keywords_come_first():
    tags = tags_of(prose(["heap", "nursery"]), keywords=["learning to rank", "memory safety"])
    assert tags[:2] == ["learning to rank", "memory safety"]


def test_front_matter_gives_no_tags():
    abstract = "We measure the tides of an estuary."
    body = "Harbour Press Quarterly. " * 5 + abstract + prose(["tides", "estuary"])
    assert "harbour" not in " ".join(tags_of(body, abstract=abstract)).lower()


@pytest.mark.parametrize(
    ("sentence", "wanted"),
    [
        (
            "Nous présentons une analyse de sentiments pour les réseaux sociaux et l'opinion. ",
            {"analyse de sentiments", "réseaux sociaux", "opinion"},
        ),
        (
            "Wir zeigen, dass die künstliche Intelligenz auch für den Klimaschutz da ist. ",
            {"künstliche Intelligenz", "Klimaschutz"},
        ),
        (
            "El cambio climático y la calidad del agua están entre los riesgos. ",
            {"cambio climático", "calidad del agua", "riesgos"},
        ),
        (
            "A saúde pública não é a mesma em uma bacia hidrográfica, nem no sertão. ",
            {"saúde pública", "bacia hidrográfica", "sertão"},
        ),
        (
            "本文提出一种基于神经网络的机器翻译，可以用于语音识别。",
            {"神经网络", "机器翻译", "语音识别"},
        ),
    ],
)
def test_other_languages(sentence, wanted):
    assert wanted <= set(tags_of(sentence * 8)[:5])


@pytest.mark.parametrize(
    ("phrase", "earlier"),
    [
        ("table", "hash tables"),
        ("DHT", "distributed hash table"),
        ("multiagent systems", "multi-agent system"),
        ("manifold learning algorithms", "manifold learning"),
    ],
)
def test_near_repeats(phrase, earlier):
    assert repeats(phrase, earlier)
    assert not repeats(phrase, "routing overlay")


def test_a_tag_is_spelt_alike_in_all_papers():
    tags = [["neural networks", "CAP"], ["neural networks", "caps"], ["Neural-network", "organ"]]
    assert harmonise(tags) == [
        ("neural networks", "CAP"),
        ("neural networks", "caps"),
        ("neural networks", "organ"),
    ]
    assert harmonise([["neural networks"]], settled=["neural network"]) == [("neural network",)]


PIECES = [*"aAbé' -.\n\x1c\x07\u2028的网络ßİ½²_+#1\ud800", "the ", " of ", "word"]
AWKWARD = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@given(st.lists(st.text() | AWKWARD, min_size=5, max_size=5))
def test_any_text_gives_tags_of_one_line(texts):
    title, abstract, keyword, author, body = texts
    front = {"title": title, "abstract": abstract, "keywords": [keyword], "authors": [author]}
    tags = tags_of(body * 3, references=[body, body], **front)
    assert len(tags) <= 10
    assert all(tag.splitlines() == [tag] and tag.isprintable() for tag in tags)


def test_no_tag_is_a_person_a_place_an_institution_or_a_word_of_every_paper():
    unwanted = ["Voss", "Peru", "South Africa", "Harbour University", "implementation", "routes"]
    body = prose(unwanted) + prose(["Voss turbulence", "turbine"])
    front = {"title": "Voss in Peru", "keywords": ["Peru", "evaluation"], "cited": ["Voss"]}
    tags = tags_of(body + prose([f"{a}ine{b}" for a in "bcd" for b in "klmn"]), **front)
    assert {"Voss turbulence", "turbine"} <= set(tags)
    assert not {*unwanted, "evaluation"} & set(tags)


def test_a_phrase_of_vague_words_may_be_a_tag():
    assert {"data structure", "ad hoc networks"} <= set(
        tags_of(prose(["data structure", "ad hoc networks", "heap"]))
    )


def test_a_phrase_does_not_run_over_the_lines_of_a_slide():
    tags = tags_of("Moving stones\nTidal sorting\nSteep beaches\n" * 9)
    assert {tag.lower() for tag in tags} == {"moving stones", "tidal sorting", "steep beaches"}


def test_a_footnote_mark_is_no_part_of_a_tag():
    assert set(tags_of(prose(["tidal power¹²", "turbine^1,2"]))[:2]) == {"tidal power", "turbine"}


def test_a_record_adds_its_words_and_can_strike_a_keyword():
    page = terms_of(prose(["heap", "nursery", "pause time"]), keywords=["pause time"])

    def tags(**record):
        terms = Terms.from_bytes(with_record(page, **record))
        return choose_tags(terms, LibraryTfidf([terms]).vocabulary)

    assert with_record(page) == page
    assert "tidal power" in tags(title="Tidal power", abstract="We study tidal power.")
    assert {"memory safety", "pause time"} <= set(tags(keywords=["memory safety"]))
    corrected = tags(keywords=["memory safety"], is_correction=True)
    assert (corrected[0], "pause time" in corrected) == ("memory safety", False)


@pytest.mark.parametrize(
    ("sentence", "title"),
    [
        pytest.param("We thank the Harbour Board for it. ", "", id="a passing name"),
        pytest.param("It is as in Harbour Board (2004). ", "Harbour Board", id="a cited name"),
        pytest.param(
            "We are at the University of Harbour Board. ", "Harbour Board", id="an address"
        ),
    ],
)
def test_a_name_ranks_below_a_subject_that_is_as_frequent(sentence, title):
    body = (sentence + "We are told of the tidal power in it. ") * 9
    assert tags_of(body, title=title)[0] == "tidal power"


def test_a_cited_author_in_the_title_ranks_below_the_subject():
    body = "We are told of Vosskuhler in it. " * 30 + prose(["tides", "estuary"], sentences=4)
    assert tags_of(body, title="Vosskuhler")[0] == "Vosskuhler"
    assert "Vosskuhler" not in tags_of(body, title="Vosskuhler", cited=["Vosskuhler"])[:2]


@pytest.mark.parametrize(
    ("name", "title", "sentence"),
    [
        ("Gravelworks", "Weir: Gravelworks's Store", "We are told of Gravelworks in it. "),
        ("Gravelworks", "The Gravelworks Store", "We are at Gravelworks for it. "),
        ("Facebook", "The Facebook Store", "We are told of Facebook in it. "),
    ],
)
def test_a_company_or_a_person_in_the_title_is_no_tag(name, title, sentence):
    body = sentence * 20 + prose([f"{a}ine{b}" for a in "bcd" for b in "klmn"], sentences=80)
    assert name not in tags_of(body, title=title)


def test_a_name_that_is_once_possessive_is_still_a_name():
    body = "We thank Vosskuhler for it. We are told of the tides in it. " * 9
    assert tags_of(f"{body} It is Vosskuhler's.")[0] == "tides"


def test_a_subject_is_spelt_as_the_noun_that_names_it():
    body = "We are told of a forecast in it. " * 12 + "We are told of forecasting in it. " * 6
    assert tags_of(body)[0] == "forecasting"


def test_a_word_and_its_gerund_are_one_tag_among_papers_on_one_subject():
    tags = [["forecasts", "tides"], ["forecasting", "tides"], ["cluster", "racks"], ["clustering"]]
    assert [own[0] for own in harmonise(tags)] == ["forecasting"] * 2 + ["cluster", "clustering"]


@pytest.mark.parametrize(
    ("name", "title", "sentence"),
    [
        ("Vosskuhler", "A Reply to G. Vosskuhler", "We are told by G. Vosskuhler of it. "),
        ("Gravelworks", "", "We are told of Gravelworks in it. "),
        ("Mary Vosskuhler", "Mary Vosskuhler", "We are told of Mary Vosskuhler in it. "),
        ("Gravel County", "Gravel County", "We are told of Gravel County in it. "),
        ("Harbour Council", "Harbour Council", "We are told of the Harbour Council in it. "),
        ("case studies", "Case studies", "We are told of the case studies in it. "),
    ],
)
def test_a_name_or_a_stock_phrase_is_no_tag_even_where_there_is_little_else(name, title, sentence):
    tags = tags_of(sentence * 20 + prose(["tides", "estuary"]), title=title)
    assert "tides" in tags
    assert name not in tags


def test_a_phrase_that_references_have_comes_before_one_authors_habit():
    body = "We are told of the sluice margin in it. We are told of the tiller garden in it. " * 9
    for name in "sluice margin", "tiller garden":
        citing = Terms.from_bytes(terms_of(body, references=[f"Notes on {name}. 1990."] * 2))
        vocabulary = LibraryTfidf([citing, citing]).vocabulary
        assert choose_tags(Terms.from_bytes(terms_of(body)), vocabulary)[0] == name


def test_a_hyphen_that_stands_only_before_a_noun_is_left_out():
    body = "We are told of a tuple space in it. " * 4
    body += "".join(f"We are told of a tuple-space {a}ine in it. " for a in "bcdfgh")
    assert tags_of(body)[0] == "tuple space"


def test_a_web_address_gives_no_tags():
    body = "The tides are at https://quillsoft.example/gravelnotes and www.sluicelab.example. " * 9
    assert tags_of(body) == ["tides"]


def test_the_names_in_code_make_no_phrase():
    settings = "LC_CTYPE=en_US.UTF-8 LC_NUMERIC=C LC_TIME=en_US.UTF-8 LC_COLLATE=C\n" * 20
    tags = tags_of(settings + prose(["tidal power", "turbine", "estuary"]))
    assert "turbine" in tags
    assert not [tag for tag in tags if "LC" in tag.upper()]


@pytest.mark.parametrize("phrase", ["user guide", "revision history", "session information"])
def test_the_parts_of_a_manual_are_no_tags(phrase):
    tags = tags_of(prose([phrase, "tidal power", "turbine"]))
    assert "tidal power" in tags
    assert phrase not in tags


def test_an_imported_keyword_has_the_capitals_that_the_pages_give_it():
    page = terms_of(prose(["Markov chain", "packet loss"]))
    terms = Terms.from_bytes(with_record(page, keywords=["Markov Chain", "Queue Length"]))
    assert terms.keywords() == ["Markov chain", "queue length"]
