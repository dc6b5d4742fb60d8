"""Failures that a user can understand and act on. Anything else that is raised is a bug."""


class PaperatlasError(Exception):
    """Says what happened, to which file, and what to do next."""


class UnreadableError(PaperatlasError):
    """A file is no PDF, is damaged, or is past a limit."""


class LockedError(UnreadableError):
    """A PDF needs a password that was not given."""


class LibraryError(PaperatlasError):
    """The library file cannot be opened or written."""


class NotFoundError(PaperatlasError):
    """No document, page or folder answers to a name, or several do."""


class QueryError(PaperatlasError):
    """A query asks for something that makes no sense."""


class ExportError(PaperatlasError):
    """An output file cannot be written."""


class InvalidValueError(PaperatlasError):
    """A tag, a note or a correction cannot be stored as it was given."""


class ViewerError(PaperatlasError):
    """The system has no program with which to show a PDF."""


class MapError(PaperatlasError):
    """The model stage did not finish."""


class ConflictError(PaperatlasError):
    """Someone else has changed a note or the topics since the writer last saw it."""


class ServiceError(PaperatlasError):
    """A lookup service cannot be reached, or does not answer as it should."""


class EmbeddingsError(PaperatlasError):
    """The language model cannot be fetched or loaded."""
