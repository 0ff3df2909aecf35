"""A user's file as text."""

import codecs
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from scenesim.errors import InputError

# A few names are too little to tell one code page from another, so any other has to be asked for.
_USUAL = ["utf_8", "utf_16", "utf_32", "cp1252"]


class TextFile(NamedTuple):
    text: str
    encoding: str


def read_text(path: str | Path, largest: int, encoding: str | None = None) -> TextFile:
    try:
        size = Path(path).stat().st_size  # 0 for a pipe
        with Path(path).open("rb") as file:
            raw = file.read((size or largest) + 1) if size <= largest else b""
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    _check_size(size, path, largest)
    return decode(raw, path, largest, encoding)


def _check_size(size: int, path: str | Path, largest: int) -> None:
    if size > largest:
        raise InputError(f"{path} is past the limit of {largest:,} bytes")


def decode(raw: bytes, path: str | Path, largest: int, encoding: str | None = None) -> TextFile:
    _check_size(len(raw), path, largest)
    try:
        codecs.lookup(encoding or "utf-8")
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {encoding!r}. Name one like cp1251.") from None
    allowed = [encoding] if encoding else _USUAL
    found = from_bytes(raw, cp_isolation=allowed, threshold=1, preemptive_behaviour=False).best()
    if found is None or "\0" in str(found):
        expected = encoding or "UTF-8, UTF-16 with a byte-order mark, or Windows-1252"
        raise InputError(f"{path} is not text in {expected}. Save it as plain text in UTF-8.")
    return TextFile(str(found), found.encoding)
