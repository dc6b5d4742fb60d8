from library.export.worksheet import worksheet
from library.records import Document


def test_papers_go_by_year_with_key_abstract_and_notes():
    text = worksheet(
        [
            Document(id=1, paths=("/papers/scan.pdf",), cite_key="paper"),
            Document(id=2, title="Late", year=2010, cite_key="late"),
            Document(
                id=3,
                title="Early",
                year=1999,
                cite_key="early",
                abstract="Stones move.",
                note="Cite it.",
            ),
        ],
        "stones",
    )
    assert [line for line in text.splitlines() if line.startswith("#")] == [
        "# Related work: stones",
        "## 1999",
        "### Early",
        "## 2010",
        "### Late",
        "## Year unknown",
        "### scan.pdf",
    ]
    assert "`early`\n\n> Stones move.\n\n**Notes:** Cite it." in text


def test_text_from_a_file_is_never_markup():
    text = worksheet([Document(id=1, title="<img src=x>\n# ![a](b)")])
    assert r"### \<img src=x\> \# !\[a\](b)" in text
