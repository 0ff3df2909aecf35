"""The ties, spells and wants of a cast list, and the defaults for a caster who has none."""

from collections.abc import Mapping
from itertools import zip_longest

from scenesim.importing.columns import items
from scenesim.importing.directory import People
from scenesim.importing.draft import Entry
from scenesim.importing.goals import FORMS, GoalReader
from scenesim.importing.sheet import CastSheet
from scenesim.importing.starters import STARTERS, Outfitter
from scenesim.importing.wording import some_of

MOST_SPELLS = 20


def give_ties(sheet: CastSheet, who: str, cells: Mapping[str, str], people: People) -> None:
    member = sheet.cast[who]
    for key in filter(cells.__contains__, ("allies", "rivals")):
        # A name may have a comma in it.
        names = [
            name
            for part in items(cells[key], "|;\n")
            for name in ([part] if people.get(part) else items(part))
        ]
        if found := [other for name in names if (other := people.get(name)) and other != who]:
            member[key] = list(dict.fromkeys(found))
        if strangers := [name for name in names if not people.get(name)]:
            sheet.notes.append(
                f"Left out {key} of {member['name']} who are not in the cast: {some_of(strangers)}."
            )


def give_motives(
    goals: GoalReader, who: str, cells: Mapping[str, str], default_magic: bool
) -> None:
    draft = goals.outfitter.draft
    member = draft.sections["cast"][who]
    read = {text: goals.read(text, who) for text in items(cells.get("wants", ""), "|;\n")}
    wants = [want for want in read.values() if want]
    if unread := [repr(text) for text, want in read.items() if not want]:
        draft.notes.append(
            f"Left out wants of {member['name']} that are not like {FORMS}: {some_of(unread)}."
        )
    names = items(cells.get("spells", ""))
    if member["kind"] in STARTERS:
        given = _teach(goals.outfitter, who, names, wants, default_magic)
        if default_magic and not wants:
            wants = [{"target": member["at"], "is": given[0]}]
            draft.comments["cast", who, "wants"] = "default"
    elif names:
        draft.notes.append(
            f"Left out the spells of {member['name']}: only a magician, mystic or wizard casts."
        )
    if wants:
        member["wants"] = wants


def _teach(
    outfitter: Outfitter, who: str, names: list[str], wants: list[Entry], default_magic: bool
) -> list[str]:
    """Gives the trait that comes of each spell."""
    draft = outfitter.draft
    outfitter.fill_sheet(who)
    if len(names) > MOST_SPELLS:
        caster = draft.sections["cast"][who]["name"]
        draft.notes.append(f"Kept the first {MOST_SPELLS} spells of {caster}.")
    # Each trait that they want goes to one of their spells, so that it can be had.
    traits = list(dict.fromkeys(want["is"] for want in wants if "is" in want))
    spells = list(zip_longest(names, traits))[:MOST_SPELLS] or [(None, None)]
    given = [outfitter.teach(who, *spell) for spell in spells if spell[0] or default_magic]
    if given and not names:
        draft.comments["cast", who, "spells"] = "default"
    return given
