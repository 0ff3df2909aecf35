"""The wants of a cast list, as game masters word them."""

import re
from dataclasses import dataclass

from scenesim.importing.directory import Directory
from scenesim.importing.draft import Entry
from scenesim.importing.starters import Outfitter

FORMS = (
    "'reach PLACE', 'get the THING', 'help NAME', 'protect NAME', 'expose NAME', 'PLACE is TRAIT'"
)
_VERBS = {
    verb: form
    for form, verbs in {
        "at": "reach,go to,get to,get into,be at,at,escape to,flee to",
        "have": "get,have,take,steal,find,recover,retrieve,obtain",
        "help": "help,aid,assist,serve",
        "protect": "protect,guard,defend,save",
        "expose": "expose,unmask,catch,stop,thwart",
    }.items()
    for verb in verbs.split(",")
}
_VERB = re.compile(
    rf"(?:wants? )?(?:to )?({'|'.join(sorted(_VERBS, key=len, reverse=True))}):? (.+)",
    re.IGNORECASE | re.ASCII,
)
# Without its article, a thing could as well be "rich" or "revenge".
_THING = re.compile(r"((?:the|an?) .+?)(?: (?:from|in|at) (.+))?", re.IGNORECASE)
_STATE = re.compile(r"(.+?) (?:is|to be) (.+)", re.IGNORECASE)


@dataclass
class GoalReader:
    outfitter: Outfitter
    places: Directory
    people: Directory
    hiding_place: str
    """Where a thing lies if the list does not say."""

    def read(self, text: str, who: str) -> Entry | None:
        text = text[:200].rstrip(".")
        if match := _VERB.fullmatch(text):
            return self._of_verb(_VERBS[match[1].lower()], match[2], who)
        if match := _STATE.fullmatch(text):
            if target := self.places.get(match[1]) or self.people.get(match[1]):
                return {"target": target, "is": match[2].casefold()}
        return None

    def _of_verb(self, form: str, what: str, who: str) -> Entry | None:
        place = self.places.get(what)
        if form == "at" or (form == "have" and place):
            return {"target": who, "at": place} if place else None
        if form == "have":
            return self._of_thing(what)
        other = place if place and form == "protect" else self.people.get(what)
        return {form: other} if other and other != who else None

    def _of_thing(self, what: str) -> Entry | None:
        match = _THING.fullmatch(what)
        if not match or self.people.get(match[1]):
            return None
        given = match[2] and (self.places.get(match[2]) or self.people.get(match[2]))
        return {"have": self.outfitter.place_thing(match[1], given, self.hiding_place)}
