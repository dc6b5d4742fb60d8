"""How the commands that change the user's own data confirm it."""

from typing import TYPE_CHECKING

from library.cli.common import headline
from library.cli.terminal import print_json

if TYPE_CHECKING:
    from library.records import Document


def confirm_change(document: "Document", remark: str, as_json: bool) -> None:
    if as_json:
        print_json(document)
    else:
        headline(document, remark)


def tag_list(document: "Document") -> str:
    return f"your tags: {', '.join(document.user_tags) or 'none'}"
