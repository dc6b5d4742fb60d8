"""Everything that a paper says about itself."""

from library.metadata.records import Description, Metadata
from library.metadata.title import provisional_title
from library.pages import Reading


def describe(reading: Reading) -> Description:
    metadata = Metadata(provisional_title(reading), headings=reading.outline)
    return Description(metadata, (), "\n".join(page.text for page in reading.pages))
