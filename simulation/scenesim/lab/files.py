"""Writing a file whole or not at all."""

import os
from collections.abc import Iterable
from pathlib import Path

from scenesim.errors import InputError


def check_page(path: Path) -> None:
    check_output(path, "a web page", ".html", ".htm")


def check_output(path: Path, what: str, *endings: str) -> None:
    """Refuse a bad name before the runs are played, and never replace a scenario or a batch."""
    if path.suffix.casefold() not in endings:
        raise InputError(f"this is {what}: end {path} with {endings[0]}")
    if not os.access(path.parent, os.W_OK) or os.path.isdir(path):  # noqa: PTH112  # never raises
        raise InputError(f"cannot write {path}: name a file in a folder that you can write to")


def write_whole(path: Path, text: str | Iterable[str]) -> None:
    draft = path.parent / f".scenesim-{os.getpid()}.part"
    try:
        try:
            with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.writelines([text] if isinstance(text, str) else text)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
