"""Name a job, so that only the worker imports its module, and the PDF library with it."""

from pkgutil import resolve_name
from typing import Any


def call_by_name(call: tuple[Any, ...]) -> Any:
    """`("module:function", argument, ...)`"""
    name, *arguments = call
    return resolve_name(name)(*arguments)
