"""Every stage of indexing, in the order in which they run."""

from operator import attrgetter

from sqlalchemy import Connection

from library.crawl.jobs import analyses
from library.crawl.stages.cited_as import fill_from_citations
from library.crawl.stages.embedding import embed_documents
from library.crawl.stages.forms import update_tables
from library.crawl.stages.identity import settle_identity
from library.crawl.stages.imports import join_entries
from library.crawl.stages.link import group_versions, link_citations
from library.crawl.stages.mapping import update_map
from library.crawl.stages.read import analyses_in, visits_due
from library.crawl.stages.recognise import recognise
from library.crawl.stages.record_terms import follow_records
from library.crawl.stages.stage import Analysis, Occasion, Stage
from library.forms.folder_table import VERSION as FORMS_VERSION
from library.metadata.description import VERSION as METADATA_VERSION
from library.model.atlas import TERMS_VERSION
from library.regions.region import VERSION as REGIONS_VERSION
from library.store import documents
from library.store.derived import results
from library.store.progress import Input

SEARCH, EDIT, GROW, ERASE = Occasion.SEARCH, Occasion.EDIT, Occasion.GROW, Occasion.ERASE
CONTENT, FILES, RECORD, TERMS = Input.CONTENT, Input.FILES, Input.RECORD, Input.TERMS

TEXT = Analysis(analyses.read_text, results.save_texts, trouble=attrgetter("reason"))
METADATA = Analysis(analyses.read_metadata, results.save_metadata)
REGIONS = Analysis(analyses.find_regions, results.save_regions, analyses.possible_rows)

STAGES = (
    Stage("text", 9, (CONTENT,), TEXT, SEARCH | GROW),
    Stage("metadata", 1000 * METADATA_VERSION + TERMS_VERSION, ("text",), METADATA, GROW),
    Stage("regions", REGIONS_VERSION, ("text",), REGIONS, GROW),
    Stage("identity", 1, ("text", FILES), settle_identity, SEARCH),
    Stage("forms", FORMS_VERSION, ("text", "metadata", FILES), update_tables, ERASE),
    Stage("imports", 1, ("metadata", FILES, RECORD, Input.GAPS), join_entries, EDIT | ERASE),
    Stage("links", 1, ("metadata", RECORD), link_citations, EDIT),
    Stage("cited_as", 1, ("links", Input.CITERS), fill_from_citations, ERASE),
    Stage("record_terms", 2, ("metadata", RECORD), follow_records, EDIT | GROW),
    Stage("map", 1, ("metadata", TERMS), update_map, GROW | ERASE),
    Stage("versions", 2, ("metadata", RECORD), group_versions, ERASE),
    Stage("ocr", 1, ("text",), recognise),
    Stage("embeddings", 2, ("metadata", RECORD), embed_documents, Occasion.LAST),
)


def stages_for(occasion: Occasion) -> list[Stage]:
    return [stage for stage in STAGES if occasion & stage.occasions]


def unanalysed(db: Connection) -> set[int]:
    """The documents that are searchable, and wait for another visit to their file."""
    return visits_due(db, analyses_in(STAGES)).keys() & documents.with_text(db)
