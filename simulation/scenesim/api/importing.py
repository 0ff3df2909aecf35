"""Making a scenario from a map and a cast list."""

from dataclasses import dataclass
from pathlib import Path

from scenesim.api.scenarios import Scenario, save_new
from scenesim.errors import InputError
from scenesim.scenario.document import read_document
from scenesim.scenario.limits import LARGEST_FILE
from scenesim.scenario.loading import validate


@dataclass(frozen=True)
class Imported:
    """What `import_map` made."""

    yaml: str
    """The text of a commented scenario file."""
    notes: tuple[str, ...]
    """What was guessed, filled in or left out."""
    scenario: Scenario

    def save(self, path: str | Path) -> None:
        """Write a new file, whole or not at all. One that exists may hold an author's edits."""
        save_new(path, self.yaml)


def import_map(
    map_file: str | Path, *, cast: str | Path | None = None, encoding: str | None = None
) -> Imported:
    """Read a Universal VTT, One Page Dungeon or GraphML map, and a CSV file of characters.

    `encoding` is that of the cast list, where it is not UTF-8, UTF-16 or Windows-1252.
    """
    from scenesim.importing.assembly import assemble  # shapely and numpy are slow to import
    from scenesim.importing.writing import as_yaml

    draft = assemble(map_file, cast, encoding)
    sources = " and ".join(Path(file).name for file in (map_file, cast) if file is not None)
    text = as_yaml(draft, f"Imported from {sources}. What was guessed, filled in or left out:")
    if len(text.encode()) > LARGEST_FILE:
        raise InputError(
            f"the scenario made from {sources} is past the limit of {LARGEST_FILE:,} bytes"
        )
    document = read_document(text, "the imported scenario")
    return Imported(text, tuple(draft.notes), Scenario(validate(document), document))
