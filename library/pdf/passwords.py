"""Try the passwords that the user gave."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from library.errors import LockedError

Value = TypeVar("Value")


def unlocking(attempt: Callable[[str | None], Value], passwords: Sequence[str]) -> Value:
    *others, last = None, *passwords
    for password in others:
        with suppress(LockedError):
            return attempt(password)
    return attempt(last)
