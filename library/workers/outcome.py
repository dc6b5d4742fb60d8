"""How a job ended."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from library.errors import LockedError, UnreadableError

Item = TypeVar("Item")
Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Failure:
    status: str  # locked | timeout | failed
    reason: str  # follows the file's name: "is empty"

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        match error:
            case LockedError():
                return cls("locked", str(error))
            case UnreadableError():
                return cls("failed", str(error))
            case OSError(strerror=str(cause)):
                return cls("failed", f"cannot be opened: {cause}")
        return cls("failed", f"could not be read: {type(error).__name__}: {error!s:.200}")

    def as_error(self) -> UnreadableError:
        return (LockedError if self.status == "locked" else UnreadableError)(self.reason)


@dataclass(frozen=True, slots=True)
class Outcome(Generic[Item, Value]):
    item: Item
    value: Value | None = None
    failure: Failure | None = None
