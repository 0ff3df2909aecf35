"""A few words on who someone is, for a reader who has only a name to go on."""

import re

from scenesim.chronicle.event import Event
from scenesim.rules.ladders import FAIR
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.phrases import phrasebook
from scenesim.story.reading import Reading

_SPEAKS_FOR_ITSELF = re.compile(r"^[a-z]| the [a-z]")
_IS_LEARNED = re.compile(r"(Dr|Doctor|Professor)\b")
_FAR_FROM_FAIR = 2


def description(who: str, about: Event, given: list[str], reading: Reading) -> str:
    """What bears on this event, or nothing. `given` are those that the story has used."""
    member, name = reading.scenario.cast[who], reading.names.person(who)
    if own := member.phrases.get("known_as"):
        return "" if reading.pov else own[0]
    is_known = who in reading.billed or _SPEAKS_FOR_ITSELF.search(name)
    if reading.pov or is_known or member.kind == "crowd":
        return ""
    book = phrasebook()
    if member.kind in CASTERS.values():
        is_a_party = who in (about.actor, getattr(about, "target", None))
        is_a_party |= getattr(about, "newcomers", ()) == (who,)
        is_looking_on = about.kind in ("challenge", "cast") and not is_a_party
        return "" if is_looking_on else _calling(member.kind, given, reading)
    if about.kind not in ("challenge", "look", "cast", "scheme") or _IS_LEARNED.match(name):
        return ""
    doubt = member.heads[0][0] - FAIR
    leaning = book["known_as_skeptic" if doubt > 0 else "known_as_believer"]
    return next((it for it in leaning if it not in given), "") * (abs(doubt) >= _FAR_FROM_FAIR)


def _calling(kind: str, given: list[str], reading: Reading) -> str:
    """Only where it tells one caster from another, or for the first of many alike."""
    kinds = [it.kind for it in reading.scenario.cast.values() if it.kind in CASTERS.values()]
    first, second = phrasebook()[f"known_as_{kind}"]
    if first in given:
        return second * (len(set(kinds)) > 1)
    return first * (len(kinds) > 1)
