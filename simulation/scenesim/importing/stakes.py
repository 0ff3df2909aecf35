"""What a cast needs for something to happen: a spell that is wanted, and someone to doubt it.

A spell cast before a doubter is only harder. It is one who comes upon it later who can undo it, so
those whom the list does not place are kept out of its sight.
"""

from itertools import cycle

from scenesim.importing.draft import Entry
from scenesim.importing.ground import Ground
from scenesim.importing.sheet import CastSheet
from scenesim.importing.starters import STARTERS, Outfitter
from scenesim.importing.wording import fresh_id
from scenesim.rules.ladders import FAIR
from scenesim.rules.observer.skepticism import parse_skepticism

_PLACEHOLDER = "placeholder: replace with someone of your own"


def raise_stakes(sheet: CastSheet, ground: Ground) -> None:
    outfitter = Outfitter(sheet, ground.names)
    caster = _lead(sheet) or _add_magician(sheet, outfitter, ground.start)
    if not _magic_wanted(sheet.cast[caster]):
        _want_magic(sheet, caster)
    targets = (want["target"] for want in _magic_wanted(sheet.cast[caster]))
    scene = next((it for it in targets if it in ground.names), sheet.cast[caster]["at"])
    in_sight, hidden = ground.in_sight_of(scene), ground.hidden_from(scene)
    _clear_the_scene(sheet, in_sight, hidden)
    doubter = _doubter(sheet, caster, ground.reached_from(scene), in_sight)
    doubter = doubter or _add_skeptic(sheet, outfitter, hidden[-1] if hidden else scene)
    _send(sheet, doubter, scene, ground)
    if sheet.cast[caster]["kind"] != "magician":
        why = "default: by the book, only a magician's spells can be disbelieved"
        sheet.put("rules", "consensus", "everyone", why)


def _magic_wanted(member: Entry) -> list[Entry]:
    return [want for want in member.get("wants", ()) if "is" in want]


def _lead(sheet: CastSheet) -> str | None:
    """A magician if there is one, since belief matters most to them."""
    cast = sheet.cast
    return min(
        (who for who, member in cast.items() if member["kind"] in STARTERS),
        key=lambda who: (cast[who]["kind"] != "magician", not _magic_wanted(cast[who])),
        default=None,
    )


def _add_magician(sheet: CastSheet, outfitter: Outfitter, start: list[str]) -> str:
    who = fresh_id("magician", outfitter, "")
    occupied = {member["at"] for member in sheet.cast.values()}
    alone = next((place for place in start if place not in occupied), start[0])
    magician = {"kind": "magician", "name": "the stranger", "pronouns": "she", "at": alone}
    sheet.put("cast", who, magician, _PLACEHOLDER)
    outfitter.fill_sheet(who)
    outfitter.teach(who, None, None)
    sheet.comments["cast", who, "spells"] = "default"
    sheet.notes.append("Nobody casts spells, so there is a placeholder magician.")
    return who


def _want_magic(sheet: CastSheet, who: str) -> None:
    """It goes first, since a want such as helping someone is never done with."""
    member = sheet.cast[who]
    (trait,) = sheet.sections["spells"][member["spells"][0]]["effect"]["gives"]
    own = member.get("wants", [])
    member["wants"] = [{"target": member["at"], "is": trait}, *own]
    sheet.comments["cast", who, "wants"] = "default: the first of these" if own else "default"
    sheet.notes.append(
        f"Default: so that a spell gets cast, {member['name']} first wants to make a place "
        f"{trait}. Change what the spell gives, and that want, to suit your story."
    )


def _clear_the_scene(sheet: CastSheet, in_sight: set[str], hidden: list[str]) -> None:
    elsewhere = cycle(hidden)
    for who, member in sheet.cast.items() if hidden else ():
        unplaced = sheet.is_default(who, "at") and member["kind"] not in STARTERS
        if unplaced and member["at"] in in_sight:
            member["at"] = next(elsewhere)


def _doubter(sheet: CastSheet, caster: str, reached: set[str], in_sight: set[str]) -> str | None:
    """Someone above Fair who can walk to the spell, or else one who can be made so."""
    at_hand = {
        who: parse_skepticism(member["skepticism"])
        for who, member in sheet.cast.items()
        if member["kind"] not in STARTERS and member["at"] in reached
    }
    if at_hand and max(at_hand.values()) > FAIR:
        return max(at_hand, key=at_hand.__getitem__)
    enmity = {
        who: _enmity(sheet, who, caster)
        for who, level in at_hand.items()
        if level == FAIR and sheet.is_default(who, "skepticism") and "size" not in sheet.cast[who]
    }
    if not enmity or max(enmity.values()) < 0:
        return None
    who = max(enmity, key=lambda it: (enmity[it], sheet.cast[it]["at"] not in in_sight))
    sheet.default(who, "skepticism", "great", "somebody has to doubt")
    sheet.notes.append(f"Default: {sheet.cast[who]['name']} is the one who doubts magic.")
    return who


def _enmity(sheet: CastSheet, who: str, caster: str) -> int:
    """1 for someone set against the caster, and -1 for someone on their side."""
    member, wants = sheet.cast[who], sheet.cast[who].get("wants", ())

    def tied(key: str, *forms: str) -> bool:
        listed = caster in member.get(key, ()) or who in sheet.cast[caster].get(key, ())
        return listed or any({form: caster} in wants for form in forms)

    return tied("rivals", "expose") - tied("allies", "help", "protect")


def _add_skeptic(sheet: CastSheet, outfitter: Outfitter, at: str) -> str:
    who = fresh_id("skeptic", outfitter, "")
    skeptic = {"kind": "scientist", "name": "the skeptic", "pronouns": "he", "skepticism": "great"}
    sheet.put("cast", who, skeptic, _PLACEHOLDER)
    sheet.default(who, "at", at)
    sheet.notes.append("Nobody is at hand to doubt a spell, so there is a placeholder skeptic.")
    return who


def _send(sheet: CastSheet, who: str, scene: str, ground: Ground) -> None:
    """On a large map, people who stay where they are would never meet a spell."""
    member = sheet.cast[who]
    if sheet.is_default(who, "at") and member["at"] in ground.in_sight_of(scene):
        sheet.default(who, "offstage", True, "nowhere on the map is out of sight of the spell")
    elif member["at"] == scene:
        return
    how = "put" if "offstage" in member else "go"
    cue = {"at": "30 min", "give_or_take": "25 min", "who": who, how: scene}
    sheet.append("cues", cue, "default: someone comes by who may doubt what they see")
    sheet.notes.append(f"Default: a cue sends {member['name']} to {ground.names[scene]}.")
