"""What the studio opens with, and in which folder."""

import os
from collections.abc import Mapping
from pathlib import Path

from scenesim.api.generating import generate
from scenesim.api.scenarios import generated_seed, load
from scenesim.errors import InputError, unknown
from scenesim.scenario.bundled import bundled_files
from scenesim.studio.folder import Folder
from scenesim.studio.rewrite import rewritten

type Opening = dict[str, object]
"""A `file` of the folder, an `example`, or a `draft` that is in no file."""

_FIRST_EXAMPLE = "antarctica"


def starting_point(
    source: str | Path | None, folder: str | Path | None, overrides: Mapping[str, object]
) -> tuple[Folder, Opening]:
    given = Path(source or "")
    if file := next(filter(os.path.isfile, (given, Path(folder or "") / given)), None):
        resolved = file.resolve()
        home = Folder(Path(folder) if folder else resolved.parent)
        if resolved.parent != home.path:
            raise InputError(f"{source} is not in the folder {folder}")
        text = home.read(resolved.name).text
        return home, _changed(file, text, overrides) or {"file": resolved.name}
    home, name = Folder(Path(folder or "")), str(source or _FIRST_EXAMPLE).casefold()
    if (seed := generated_seed(name)) is not None:
        text = generate(seed)
        return home, _changed(name, text, overrides) or _draft(name, text)
    if name not in bundled_files():
        choices = [*bundled_files(), *home.names()]
        raise InputError(unknown("file or bundled scenario", str(source), choices))
    text = bundled_files()[name].read_text("utf-8")
    return home, _changed(name, text, overrides) or {"example": name}


def _changed(source: str | Path, text: str, overrides: Mapping[str, object]) -> Opening | None:
    """Under another name, so that saving does not make `--set` a change to the file."""
    if not overrides:
        return None
    wanted = load(source, set=overrides)._recipe.data()
    return _draft(f"{Path(source).stem}-changed", rewritten(text, wanted))


def _draft(stem: str, text: str) -> Opening:
    return {"draft": {"name": f"{stem}.yaml", "text": text}}
