"""`Library`, put together from one class for each kind of job."""

from library.api.editing import Editing
from library.api.exploring import Exploring
from library.api.exporting import Exporting
from library.api.indexing import Indexing
from library.api.reading import Reading


class Library(Indexing, Exploring, Reading, Editing, Exporting):
    """A library file, created if need be. One instance may be used from several threads.

    Wherever a method takes a document, it takes an id, a path, a unique piece of a title, or a
    record that the library returned. Failures that a user can act on raise PaperatlasError.
    """
