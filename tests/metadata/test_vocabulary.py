"""The words by which the parts of a document are known, each in a line as it would be printed."""

import pytest

from library.metadata.describe import describe
from library.metadata.front.bylines import names_in
from library.metadata.references.parsing import parse_references
from tests.metadata.lines import PROSE, TITLE, article, document, line, prose

ABSTRACT_LINES = PROSE.capitalize(), PROSE, f"{PROSE}."
ABSTRACT = " ".join(ABSTRACT_LINES)
ENTRIES = [f"Amsel, R. (200{n}). How round stones roll. Shore Notes, 3, 1–9." for n in range(3)]
CITED = "How round stones roll down a beach"


def each(table):
    """Runs a test on each `text` in a table whose cells are parted by bars and line breaks."""
    cells = [cell.strip() for row in table.split("\n") for cell in row.split("|")]
    return pytest.mark.parametrize("text", list(filter(None, cells)))


def column(*texts, top=480, size=9):
    return [line(text, top - 1.2 * size * number, size) for number, text in enumerate(texts)]


def read(*texts, **where):
    return describe(article(*column(*texts, **where))).metadata


def names(text):
    return [person.name for person in names_in(text)]


@each("""
    Harbour Clinic | Gravel Research | Earth Sciences | Coastal Engineering | Gravel Technologies
    Applied Mathematics | Computing Unit | Health Informatics | Dune Systems | Pebble Software
    Harbour Press | Gravel Publishing | Shore Journal | Tides Conference | Google Brain
    Microsoft Cambridge | Amazon Alexa | North Campus | Quay Avenue | Slovak Republic | P.R. China
    New Haven | San Diego | Santa Barbara | Los Alamos | Palo Alto | South Korea
    North America | Western Australia | East Africa | Central Asia | Sub-Saharan Africa
    Berner Fachhochschule | Fachbereich Physik | Faculdade de Letras | Programa de Geologia
    Harbour City | Univerza Maribor | Smithsonian Institution | Gravel International
    Harbour Univ. | Dune Institute | Geology Department | Dipartimento di Geologia | Geology Dept.
    Arts Faculty | Cliff College | Tide Laboratory | Gravel Labs | Hochschule Bremerhaven
    École Navale | Escuela Naval | Naval Academy | Harbour Hospital | Politecnico di Bari
    Fisheries Ministry | Gravel Corporation | Gravel Inc | Gravel Ltd | Gravel LLC | Kies GmbH
    Gravel Corp | Marine Centre | Tides Group | Survey Team | Dune Project | Amsel Foundation
    Gravel Company | Harbour Council | Steering Committee | Royal Society | Pilots Association
    Weather Bureau | Space Agency | Maritime Museum | Cliff Observatory | European Commission
    Met Office | Coastal Network | Marine Division | Medical School | Forest Service
    United Nations | Dune Programme | Graduate Program | Scottish Government | Port Authority
    Seamen Union | National Trust | World Bank | Wikipedia Contributors | Gravel Developers
""")
def test_an_affiliation_ends_the_names(text):
    assert names(f"Mei Okada, {text}") == ["Mei Okada"]


@each("""
    Corresponding Author | Joint Authors | Teaching Assistant | Doctoral Student | Managing Director
    Present Address | Contact Email | Second Edition | Final Report | Working Paper | Short Article
    Book Review | Guest Editorial | Unpublished Manuscript | Preliminary Draft | Extended Version
    Honours Thesis | Inaugural Dissertation | Electronic Preprint | Tax Invoice | Graphical Abstract
    General Introduction | Chapter One | Part Two | Volume Three | Open Access | All Rights Reserved
    Crown Copyright | First Submitted | First Received | Just Accepted | Last Revised | Full Name
    Due Date | Order Number | The Tides | Stones For Sale | Notes On Sand | Lessons From Norway
    Stones At Rest | Stones In Motion | Shape Of Stones | Sand Is Enough | Read This First
    Senior Lecturer | Direct Correspondence | Compiled Saturday 7 May 2011
    Oslo July 2011 | Friday October 14, 2011 | Know Your Stones | Brest Cedex
    A TIDE4 Package | A LALR(1) Parser for Stones | Stony Brook, NY 11794
""")
def test_capitalised_words_that_are_no_name(text):
    assert names(text) == []


@each("""
    Mei Okada MPH | Mei Okada MBBS | Mei Okada MBA | Mei Okada BPharm | Mei Okada MMed
    Mei Okada MStat | Mei Okada BEng Hons | Mei Okada DPhil | Mei Okada FRCP | Professor Mei Okada
    Sir Mei Okada | Mrs Mei Okada | Mei Okada et al. | Mei Okada ORCID
    Written by Mei Okada | Presented by Mei Okada
    Submitted by Mei Okada | Prepared by Mei Okada | vorgelegt von Mei Okada | Author: Mei Okada
    présentée par Mei Okada | presentada por Mei Okada | Mei Okada, Gravel Works, Inc.
    Mei Okada, Gravel Works, Ltd. | Mei Okada PharmD | Dipl.-Ing. Mei Okada
    Verfasst von Mei Okada | Ing. Mei Okada
""")
def test_a_name_is_read_without_its_trimmings(text):
    assert names(text) == ["Mei Okada"]


@each("Fellow | Life Fellow | Graduate Student Member | Senior Member | Associate Member")
def test_the_names_go_on_after_a_membership(text):
    assert names(f"Mei Okada, {text}, IEEE, and Rolf Amsel") == ["Mei Okada", "Rolf Amsel"]


@each("and | AND | And | und | et | with")
def test_a_word_between_two_names(text):
    assert names(f"Mei Okada {text} Rolf Amsel") == ["Mei Okada", "Rolf Amsel"]


@each("""
    TIDE Consortium | TIDE Investigators | TIDE Working Group | TIDE Trial Group | Tide Core Team
    World Shore Organization
""")
def test_a_team_signs_after_its_members(text):
    assert names(f"Mei Okada, on behalf of the {text}") == ["Mei Okada", text]


@each("""
    Edited by | Reviewed by | Approved by | Communicated by | Translated by | With a foreword by
    Series editors: | Advisors: | Supervised by | Committee: | Examiners: | Betreuer: | Relatore:
    Directeur de recherche : | Rapporteur :
""")
def test_people_in_other_roles_are_no_authors(text):
    found = describe(article(byline=["Mei Okada", text, "Rolf Amsel, Inga Solheim"])).metadata
    assert [one.name for one in found.authors] == ["Mei Okada"]


@each("""
    Original Research Paper | Regular Research Article | Full Length Article | Brief Clinical Report
    Rapid Short Communication | Systematic Review Article | Invited Position Paper | White Paper
    Technical Note | Discussion Paper 12 | Extended Abstract | Case Reports
    Special Issue Feature | Open Access | Author's Accepted Manuscript | Article in Press
    Research Letter | Perspectives and Commentary | Table of Contents | Part II | Chapter 3
    Working Draft | Dissertation / Doctoral Thesis | SHORE2011-101 | Bachelor’s Thesis
    Master Thesis | Release 1.0.4 | Release v3.4
    Discussion Paper Series | References | Keywords | Receipt 2011 | Rechnung 12 | Facture 12
""")
def test_a_genre_is_no_title(text):
    assert describe(document([line(text, 790, 26, bold=True), *prose(600)])).metadata.title is None


@each("""
    Bulletin of the Northern Shores | Annals of Sand and Gravel | Transactions on Sand and Gravel
    Proceedings of the Shore Club | Third Symposium on Moving Stones | Lecture Notes in Geology
    Second Workshop on Moving Stones | Northern Congress on Moving Stones | Shore Notes, Volume 12
    Harbour Economics Working Paper | Gravel Survey Technical Report | Submitted to Shore Notes
    Department of Sand and Gravel | Faculty of Sand and Gravel | School of Sand and Gravel
    Institute of Sand and Gravel | Fakultät für Sand und Kies | Northern Harbour State University
    This is an open access article | This is the accepted manuscript | To appear in Shore Notes
    Journal for Sand and Gravel | The Proceedings of the Shore Club | Sand at www.example.org
    Sand and gravel at https://example.org | Sand and gravel by DOI | Sand as in arXiv:1101.0001
    Offered in partial fulfilment of the rules | Work that is submitted for publication
    The Northern University of Sand and Gravel | This paper has been withdrawn
    Università degli Studi di Sabbia
    This is the author's own copy | How to cite these pages | This article has been withdrawn
""")
def test_a_masthead_is_no_title(text):
    page = [line(text, 780, 20, bold=True), line(TITLE, 700, 16), *prose(600)]
    assert describe(document(page)).metadata.title == TITLE


def with_abstract(label="Abstract", *after):
    texts = label, *ABSTRACT_LINES, *after
    return describe(document([line(TITLE, 730, 17), *column(*texts, top=680)])).metadata


@each("""
    SUMMARY | Executive Summary | Résumé | Resumen | Resumo | Zusammenfassung | Kurzfassung
    Riassunto | Sommario | Аннотация | 摘要
""")
def test_the_label_of_an_abstract(text):
    assert with_abstract(text).abstract == ABSTRACT


@each("""
    Additional Key Words and Phrases: | Author Keywords: | Index Terms— | Mots-clés :
    Schlüsselwörter: | Schlagwörter: | Palabras clave: | Palavras-chave: | 关键词：
""")
def test_the_label_of_the_keywords(text):
    assert with_abstract("Abstract", f"{text} sand, tides").keywords == ("sand", "tides")


@each("""
    Categories and Subject Descriptors: D.2 Tools. | CCS Concepts: Earth sciences.
    General Terms: Design. | JEL classification: Q54. | PACS numbers: 45.70. | MSC 2010: 86A05.
    2010 Mathematics Subject Classification. 86A05. | DOI: 10.5555/shore.7. | Received 3 May 2011.
    Copyright the authors. | To cite this article: Okada (2011). | Citation: Okada (2011).
    How to cite: Okada (2011). | Corresponding author: Mei Okada. | Correspondence to Mei Okada.
    E-mail: mei@example.org. | ACM Reference Format: Mei Okada. 2011. | Article history: in press.
    Permission to make copies is granted. | This is an open access article. | Author summary.
    Abbreviations: HW, high water. | Einleitung. | Introducción.
""")
def test_other_matter_ends_the_abstract(text):
    assert with_abstract("Abstract", text).abstract == ABSTRACT


def test_two_labels_in_one_line():
    labels = line("a r t i c l e i n f o a b s t r a c t", 680, 9, x=100)
    texts = [line(text, 665 - 11 * n, 9, x=200) for n, text in enumerate(ABSTRACT_LINES)]
    found = describe(
        document([line(TITLE, 730, 17), labels, line("Received", 667, 7, x=100), *texts])
    )
    assert found.metadata.abstract == ABSTRACT


@each("""
    © 2011 Example Press. | Crown Copyright © 2011 Example Press. | (c) The Author 2011.
    2011 Example Press. All rights reserved.
""")
def test_a_copyright_in_its_last_line_is_no_part_of_the_abstract(text):
    assert with_abstract("Abstract", f"They rolled. {text}").abstract == f"{ABSTRACT} They rolled."


@each("""
    Background | Objectives | Aim | Purpose | Context | Design | Setting | Participants | Results
    Materials and methods | Methodology/Principal Findings | Principal findings | Interpretation
    Significance | Discussion | Conclusions | Introduction/Aims
""")
def test_a_structured_abstract_goes_on_past_its_headings(text):
    first = [line(text, 660, 9, bold=True), *column(PROSE, f"{PROSE}.", top=645)]
    second = [line("Methods", 610, 9, bold=True), *column(PROSE, f"{PROSE}.", top=595)]
    found = describe(document([line(TITLE, 730, 17), line("Abstract", 680, 12), *first, *second]))
    assert found.metadata.abstract == f"{text} {PROSE} {PROSE}. Methods {PROSE} {PROSE}."


@each("""
    Copyright stays with the authors and | The licence allows you to share and
    Our terms of use apply to this file and | Our terms and conditions apply and
    This file was downloaded from the archive and
""")
def test_terms_of_use_are_no_abstract(text):
    notice = column(text, PROSE, f"{PROSE}.", top=675, size=8)
    assert describe(article(*notice)).metadata.abstract is None


@each("""
    Downloaded 3 May 2019 | Uploaded 3 May 2019 | Accessed 3 May 2019 | Retrieved 3 May 2019
    Typeset 3 May 2019 | Printed on 3 May 2019 | Grant of May 2019 | 3 May 2019 10:48 am
    Received 3 May 2019 | Published at https://example.org/2019/
    Figure 2: Tides up to May 2019 | Note: as of May 2019 | On May 3, 2019, the dike broke
""")
def test_a_date_that_is_not_the_papers(text):
    assert read(text, top=200).year is None


@each("""
    Available online 2011 | Publication date: 2011 | This version: 2011 | Last updated in 2011
    First revised in 2011
    Revised in 2011 | Spring 2011 issue | Summer 2011 | Autumn 2011 | Fall 2011 | Winter 2011
""")
def test_a_date_that_is_the_papers(text):
    assert read(text, top=200).year == 2011


@each("""
    Annals of Sand | Transactions on Sand | Bulletin of Sand | Zeitschrift für Sand | Sand Quarterly
    Annals for Sand
    Revue des Sables | Revista de Arena | Journal for Sand | Actes de la Journée des Sables
    Second Symposium on Sand | Nordic Congress on Sand | Nordic Colloquium on Sand
""")
def test_a_name_that_shows_a_venue(text):
    assert read(f"{text}, 2011", top=40, size=7).venue == text


@each("""
    To appear in | Appeared in | Forthcoming in | Accepted for publication in | Accepted by
    In press at | Reprinted from | Reprinted with permission from | Included in | Published in
""")
def test_a_note_that_announces_the_venue(text):
    assert read(f"{text} Shore Notes, 2011", top=200).venue == "Shore Notes"


@each("""
    See | Cf. | Refers to | Commentary on | Based on | Reply to | Response to | Erratum to
    Correction to | Corrigendum for | The original article can be found at | We thank the makers of
    The original article was at | An earlier version is at | A revised version is at
    A preliminary version: | A previous version: | A shorter version: | An extended abstract:
    Data are at | The dataset is available at | Sequences were deposited at | Our code is at
    Submitted to Shore Notes, | Submission to Shore Notes, | The software is at
    Under review at Shore Notes, | Artifact DOI: | Archives available from
""")
def test_a_note_that_points_to_another_works_doi(text):
    assert read(f"{text} https://doi.org/10.5555/other.1", top=200).doi is None


@each("""
    PO Box 12 (2011) | Quay Street 12 (2011) | Harbour Road 12 (2011) | Tel. 47 (2), 1234-5678
    Fax 47 (2), 1234-5678 | Phone 47 (2), 1234-5678 | Figure 3 (2011) | Table 3 (2011)
    Grant 12 (2011) | Technical Report 12 (2011) | Working Paper 12 (2011)
    Received 12 (2011) | Revised 12 (2011) | Copyright Act 12 (2011) | Section 12 (2011)
    Depth was 12 (2011) | Depths are 12 (2011) | This Law 12 (2011) | Version 12 (2011)
    Page 12 (2011) | Chapter 12 (2011) | Printed 7 May, 2022, 11:10 | Shore Notes 12, 345
    Okada, M. (2006) How the round stones roll down a beach. Shore Notes 15(2), 1-11
    Journal of Sand PREPRINT | Created 12 (2011) | Journal of Sand 20XX
    Conference Name 12 (2011) | Shore Notes 3 (2011), Volume XX
""")
def test_numbers_that_are_no_volume(text):
    assert read(text, top=40, size=7).venue is None


@each("""
    Please cite this article as: | How to cite this paper: | To cite this version: | Cite as:
    Citation for published version (APA): | Appearing in | ACM Reference Format:
    Sonderdruck aus:
""")
def test_a_request_to_cite_the_paper(text):
    assert read(f"{text} Shore Notes 3: 1–9.", top=200).venue == "Shore Notes"


@each("""
    Gravel Publishing | Gravel Publications | Kies Verlag | Gravel Society | Gravel Association
    Amsel & Sons | BioMed Central | Springer | Wiley | Taylor & Francis | Elsevier
    Sand and Gravel Press
""")
def test_a_copyright_that_a_publisher_holds(text):
    assert read(f"© 2011 {text}", top=40, size=7).publisher == text


@each("Ltd | Inc. | LLC | GmbH | AG | B.V. | All rights reserved | Printed in Norway")
def test_a_publisher_is_named_without_what_follows(text):
    assert read(f"Publisher: Gravel House {text}", top=40, size=7).publisher == "Gravel House"


def kind_of(text, size=14):
    cover = [line(text, 780, size), line(TITLE, 700, 20), line("Mei Okada", 660, 14)]
    return describe(document(cover, prose(760, 40))).metadata.kind


@each("""
    Doctoral Dissertation | Master's Thesis | Bachelor Thesis | Diploma Thesis | Senior Thesis
    Undergraduate Honors Thesis | A thesis submitted to the faculty | A dissertation presented to
    Dissertation for the doctorate | in partial fulfilment of the requirements | Master of Science
    Bachelor of Arts | Master of Engineering | Doctor of Philosophy | for the degree of Magister
    Bachelorarbeit | Diplomarbeit | Doktorarbeit | zur Erlangung des Doktorgrades | Proefschrift
    Habilitationsschrift | Thèse de doctorat | Mémoire présenté | Tesis doctoral | Tesi di laurea
    Dissertação de mestrado | Trabajo de fin de grado | Trabalho de conclusão de curso
    Diplomová práce | Praca magisterska | Praca licencjacka | Praca dyplomowa | Praca inżynierska
    Диссертация | Masterthesis
""")
def test_a_degree_on_the_cover_makes_a_thesis(text):
    assert kind_of(text) == "thesis"


@each("""
    Online Supplement | Web Appendix | Internet Appendix to | Technical Appendices
    Electronic Supplementary Material | Supporting Online Material for | Supplementary Methods
    Supplemental Digital Content | Supplementary Data | Supplementary Figures | Supplemental Tables
    Supplementary Note | Supporting Text | Supplementary File | Supplementary Appendix
""")
def test_a_supplement_calls_itself_one(text):
    assert kind_of(text) == "supplement"


@each("Chapter 2 | Kapitel 2 | Chapitre 2 | Capítulo 2 | Preface | Foreword")
def test_a_part_of_a_book(text):
    assert kind_of(text) == "book"


def headings_among(*texts):
    pages = ([line(text, 760, 12, bold=True), *prose(740)] for text in texts)
    return [one.text for one in describe(article(more=pages)).metadata.headings]


@each("""
    Theorem 1 | Lemma 2 | Definition 3 | Proof | Corollary 4 | Proposition 5 | Example 6 | Remark
    Figure 1: Stones | Table 2 | Algorithm 1 | List of Figures | List of Tables | Index Terms
""")
def test_a_bold_line_that_is_no_heading(text):
    assert headings_among("Methods", text, "Results") == ["Introduction", "Methods", "Results"]


@each("""
    Background | Related Work | Patients and Methods | Methodology | Results and Discussion
    Discussion | Concluding Remarks | Experimental
""")
def test_a_usual_name_shows_the_style_of_the_top_level(text):
    def section(heading, y, size):
        return [line(heading, y, size, bold=True), *prose(y - 20, 4)]

    boxes = [*section("Box of Stones", 500, 13), *section("Box of Sand", 400, 13)]
    page = [line(TITLE, 780, 20), *section("The Beach", 700, 12), *section(text, 600, 12), *boxes]
    assert [one.text for one in describe(document(page)).metadata.headings] == ["The Beach", text]


@each("Chapter | Section | Lecture | §")
def test_a_word_before_a_headings_number(text):
    assert headings_among(f"{text} 1 Sand", f"{text} 2 Clay")[-2:] == ["1 Sand", "2 Clay"]


def cited_under(heading, *after):
    page = [line(heading, 760, 12, bold=True)]
    page += [line(text, 740 - 16 * number, 9) for number, text in enumerate([*ENTRIES, *after])]
    return [reference.text for reference in describe(article(more=[page])).references]


@each("""
    Selected References | Cited References | List of References | Notes and References | Endnotes
    References Cited | Reference List | Références bibliographiques | R E F E R E N C E S
    Bibliography | Literature Cited | Works Cited | Literaturverzeichnis | Quellen
    Referências bibliográficas | Список литературы | 参考文献
""")
def test_the_heading_of_a_reference_list(text):
    assert cited_under(text) == ENTRIES


@each("""
    Appendix A | Acknowledgements | Remerciements | Agradecimientos | Supplementary Material | Index
    Supporting Information | About the Authors | Author Contributions | How to cite this article
    Cite this article as | Authors’ biographies: | Biographical notes | Affiliation:
    Affiliations | Authors’ addresses: | Corresponding author
""")
def test_what_follows_a_reference_list(text):
    assert cited_under("References", text, "Okada, M. joined the survey in 2011.") == ENTRIES


@each("in press | forthcoming | submitted | under review | n.d.")
def test_a_word_in_place_of_a_references_year(text):
    [reference] = parse_references([f"Amsel, R. ({text}). {CITED}. Shore Notes."])
    assert (reference.title, reference.year) == (CITED, None)


@each("van der | von | della | dos | ten | ibn")
def test_a_particle_is_part_of_a_cited_name(text):
    [reference] = parse_references([f"Amsel, R., {text} Berg, T. (eds.) (1999). {CITED}."])
    assert (reference.authors, reference.title) == (("Amsel", "Berg"), CITED)


@each("https://arxiv.org/abs/1905.01234 | arxiv.org/pdf/1905.01234v2 | CoRR, abs/1905.01234")
def test_an_arxiv_id_in_a_reference(text):
    assert parse_references([f"R. Amsel. {CITED}. {text}"])[0].arxiv == "1905.01234"


@each("Harbour University | Northern Institute of Technology")
def test_the_school_that_awards_a_degree(text):
    cover = [line(TITLE, 700, 20), line("Master of Science", 600, 14), line(text, 500, 14)]
    assert describe(document(cover, prose(760))).metadata.publisher == text


@each("accessed | Retrieved | visited")
def test_the_day_of_a_visit_is_not_a_references_year(text):
    [reference] = parse_references([f"R. Amsel. {CITED}, 1999. Online: {text} 3 May 2011."])
    assert reference.year == 1999


@each("""
    , in Shores | , vol. 3 | , pp. 1–9 | , Proc. Shore | , Journal of Shores | , Unpublished notes
    , PhD thesis | , Tech. Rep. | , arXiv preprint | , Ann. Shores
""")
def test_a_comma_before_the_source_ends_a_references_title(text):
    assert parse_references([f"Amsel, R. (1999). {CITED}{text}"])[0].title == CITED


@each("""
    In Proceedings of Shores | Proceedings of Shores | Proc of Shores | Available on request
    URL https://example.org | Personal communication | Ibid., p. 3 | arXiv:1905.01234 | PhD thesis
    Technical report | Unpublished notes | Nordic Journal of Shores | Vol 3 of Shores
    www.example.org
""")
def test_a_source_is_no_title_of_a_reference(text):
    assert parse_references([f"Amsel, R. (1999). {text}."])[0].title is None


@each("""
    © The Authors | All rights reserved | Authorized licensed use limited to Harbour University
    Subject to our conditions of use | Copyright (c) the authors | Copyright is held by the authors
    Copyright held by the authors | A Creative Commons licence applies | Licensed under CC BY
    See creativecommons.org | This is an open access article | An open-access article
    Permission to copy is granted | Permission to make copies is granted
    Personal use is permitted | This content downloaded on Friday | Permission is hereby granted
    Under a Free Documentation License | Under a General Public Licence | Free software; use it
    Write to the Free Software Foundation | Redistribution and use are allowed
    Redistributions of source keep this | Redistributions in binary form keep this
    With no warranty | Without any warranty | All implied warranties are void
    No promises or warranties | Gravel is a trademark | Sand and Clay are trademarks
    All registered trademarks
""")
def test_a_licence_is_no_part_of_the_body(text):
    assert text not in describe(article(line(text, 60, 7))).body
