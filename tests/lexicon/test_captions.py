import pytest

from library.lexicon.captions import caption_label, is_table_note, mentioned_labels


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("Table 2: Counts by bay", ("table", "Table 2", "2")),
        ("TABLE IV", ("table", "TABLE IV", "IV")),
        ("Table 3 continued", ("table", "Table 3", "3")),
        ("Tabelle 1.2 Zählungen", ("table", "Tabelle 1.2", "1.2")),
        ("Supplementary Fig. S1 | The bay", ("figure", "Supplementary Fig. S1", "S1")),
        ("Figure 10. Tides", ("figure", "Figure 10", "10")),
        ("Algorithm 1 Count", ("listing", "Algorithm 1", "1")),
        ("Tableau 2 : Comptages", ("table", "Tableau 2", "2")),
        ("Tabla 2. Recuentos", ("table", "Tabla 2", "2")),
        ("Cuadro 2. Recuentos", ("table", "Cuadro 2", "2")),
        ("Quadro 2 – Contagens", ("table", "Quadro 2", "2")),
        ("Таблица 2. Подсчёты", ("table", "Таблица 2", "2")),
        ("Annex Table 2. Counts", ("table", "Annex Table 2", "2")),
        ("Appendix Figure A1: Tides", ("figure", "Appendix Figure A1", "A1")),
        ("Extended Data Fig. 2 | Tides", ("figure", "Extended Data Fig. 2", "2")),
        ("Figura 2. Mareas", ("figure", "Figura 2", "2")),
        ("Figuur 2. Getijden", ("figure", "Figuur 2", "2")),
        ("Abbildung 2: Gezeiten", ("figure", "Abbildung 2", "2")),
        ("Рисунок 2 – Приливы", ("figure", "Рисунок 2", "2")),
        ("Tab. 2: Counts", ("table", "Tab. 2", "2")),
        ("Abb. 2: Gezeiten", ("figure", "Abb. 2", "2")),
        ("Рис. 2. Приливы", ("figure", "Рис. 2", "2")),
        ("表 2 数量", ("table", "表 2", "2")),
        ("图 2 潮汐", ("figure", "图 2", "2")),
        ("図 2 潮汐", ("figure", "図 2", "2")),
        ("Table 3, cont.", ("table", "Table 3", "3")),
        ("Table 3 cont'd", ("table", "Table 3", "3")),
        ("Chart 2: Tides", ("figure", "Chart 2", "2")),
        ("Graph 2: Tides", ("figure", "Graph 2", "2")),
        ("Scheme 2. Synthesis of the dye", ("figure", "Scheme 2", "2")),
        ("Plate II. The bay", ("figure", "Plate II", "II")),
        ("Exhibit 2: Costs", ("exhibit", "Exhibit 2", "2")),
        ("Schedule A – Costs", ("exhibit", "Schedule A", "A")),
        ("Listing 2: The counter", ("listing", "Listing 2", "2")),
        ("Procedure 2 Count", ("listing", "Procedure 2", "2")),
        ("Table 2 shows the counts", None),
        ("Figure 2.1 shows the bay", None),
        ("figure 2. The next", None),
        ("TABLES", None),
        ("Algorithm A 0.5", None),
        ("Chart 24 7.5% 12", None),
    ],
)
def test_a_caption_is_told_by_its_label(text, label):
    assert caption_label(text) == label


@pytest.mark.parametrize(
    "text", ["Source: our survey", "Abbreviations: HW, high water", "Key: * rare", "Legend: + seen"]
)
def test_a_note_under_a_table(text):
    assert is_table_note(text)
    assert not is_table_note(text.replace(":", " of"))


def test_running_text_mentions_labels_in_either_kind_of_numeral():
    mentions = mentioned_labels("as Fig. 2.1 and Table IV show")
    assert [(start, label.text) for start, label in mentions] == [(3, "Fig. 2.1"), (16, "Table IV")]
