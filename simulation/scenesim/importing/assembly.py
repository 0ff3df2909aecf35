"""A map and a cast, put together as a whole scenario."""

from pathlib import Path

from scenesim.importing.cast import read_cast
from scenesim.importing.draft import Draft
from scenesim.importing.ground import Ground
from scenesim.importing.maps import read_map
from scenesim.importing.sheet import CastSheet
from scenesim.importing.stakes import raise_stakes
from scenesim.importing.wording import tidy
from scenesim.scenario.model import FORMAT


def assemble(map_file: str | Path, cast_file: str | Path | None, encoding: str | None) -> Draft:
    draft = read_map(map_file)
    ground = Ground(draft)
    sheet = CastSheet({"cast": {}})
    if cast_file is not None:
        sheet = read_cast(cast_file, ground.names, start=ground.start, encoding=encoding)
    ground.rename(sheet.place_names)
    raise_stakes(sheet, ground)

    draft.sections |= sheet.sections | {"format": FORMAT, "lasts": "2 h"}
    draft.notes += [*sheet.notes, "Default: the scene lasts 2 h, and has two outcomes to count."]
    draft.comments |= sheet.comments | {("lasts",): "default"}
    if not draft.sections.get("title"):
        words = tidy(Path(map_file).stem.replace("_", " ").replace("-", " ")).split()
        draft.sections["title"] = " ".join(it[0].upper() + it[1:] for it in words) or "Untitled"
        draft.comments["title",] = "default: the name of the map's file"
    draft.put("rules", "reactions", "all", "default: people gossip, investigate and do favours")
    draft.put("outcomes", "magic_works", {"event": "cast", "outcome": "success"})
    draft.put("outcomes", "magic_is_disbelieved", {"event": "challenge", "outcome": "collapses"})
    return draft
