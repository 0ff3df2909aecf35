"""Where the reader takes everyone to be, and what must be said before they can act elsewhere."""

from collections.abc import Iterable
from dataclasses import replace

from scenesim.chronicle.dfrpg import RitualCast
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Begin, SetOut
from scenesim.story.beats import SAME_SUBJECT, Line, Slots
from scenesim.story.reading import Reading

_STAGED = (
    *("gather", "cast", "elicit", "begin", "take", "disrupt"),
    *("thwarted", "hypnosis", "warm_up", "door", "exposed", "find"),
)
"""Deeds that the reader cannot picture without knowing where they are done."""
_AFTERTHOUGHTS = "change_of_mind", "explain", "retake", "crowd_turns"
_ABSENCES = "doubters_leave", "believers_left"
"""Both of these mean nothing of someone whom the reader has not met."""
_UPSHOTS = "stays_away", "still_short", "fails_still"
"""These lean on the sentence before, so no journey may come between."""
_AT_ONCE, _JUST_ARRIVED = 60, 600


def _is_a_rite(deed: Event) -> bool:
    """A ritual needs no view of its target."""
    return isinstance(deed, Begin | RitualCast)


class Whereabouts:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._at: dict[str, str] = {}
        self._has_been: set[tuple[str, str]] = set()
        self._met: set[str] = set()
        self._scene: str | None = None
        """Where the last deed was done."""
        self._reached = 0
        """The latest deed told. A journey made before it cannot be told as what came next."""

    def learn(self, line: Line, text: str, people: Iterable[str]) -> None:
        """A sentence places people if it names where they are, or someone who is with them."""
        reading, about = self._reading, line.event
        truth = {who: reading.place_after(who, about) for who in people}
        self._met.update(truth)
        if (
            about.actor in truth
            and about.kind in ("move", "exposed")
            and line.occasion != "sets_out"
        ):
            truth[about.actor] = self._place_called(line.slots.get("goal")) or truth[about.actor]
        is_a_deed = about.kind in _STAGED
        for who, place in truth.items():
            with_someone = any(self._at.get(it) == truth[it] == place for it in truth)
            is_shown = about.kind == "move" or (who == about.actor and line.setting == "known")
            if is_shown or (with_someone and is_a_deed) or self._names_it(text, place):
                self._at[who] = place
                self._has_been.add((who, place))
        if is_a_deed:
            self._scene, self._reached = self._at.get(str(about.actor)), max(self._reached, about.t)

    def staged(self, line: Line) -> list[Line]:
        """The line, with whatever it takes to put its people where it happens."""
        reading, deed = self._reading, line.event
        who, here = deed.actor, deed.place
        if deed.kind in _AFTERTHOUGHTS and who not in self._met and not reading.pov:
            return []
        absent = (*line.slots.get("doubters", ()), *line.slots.get("believers", ()))
        if line.occasion in _ABSENCES and not self._met.issuperset(absent):
            return []
        if line.occasion == "happens_to_be_there" and self._are_placed(line):
            return []
        if line.occasion == "seeks_believers" and self._at.get(str(who)) == here:
            return []  # the reader has seen them arrive
        if deed.kind == "challenge":
            return [*self._carried_there(line), *self._other_eyes(line), line]
        is_a_deed = deed.kind in _STAGED and not getattr(deed, "defending", False)
        if not (who and here and is_a_deed) or line.occasion in _UPSHOTS:
            return [line]
        if not reading.knows_mind_of(who):
            is_far_off = here not in (reading.place_of(str(reading.pov), deed), self._at.get(who))
            return [
                *self._coming_to_see(deed),
                replace(line, setting="needed") if is_far_off else line,
            ]
        if len(reading.scenario.places) == 1 or reading.place_of(who, deed) != here:
            return [line]
        is_an_outcome = line.occasion in ("fails_on", "too_little")
        other = None if reading.pov or is_an_outcome else self._other_party(line)
        arrival = self._meeting(deed, who, other) or self._view(deed, who, here)
        arrival = arrival or self._journey(line, who, here)
        sighting = self._sighting(deed, other)
        if arrival and sighting and sighting.style == "in_view":
            sighting.style = "in_view_from_there"
        ahead = [*filter(None, [arrival, sighting])]
        if not arrival:
            is_known = self._at.get(who, self._scene) == here or self._is_in_a_slot(line, here)
            is_known |= (
                any(it.style == "in_view" for it in ahead) or self._at.get(str(other)) == here
            )
            is_afar = other and not ahead and reading.place_of(other, deed) != here
            is_afar = is_afar or (not is_known and self._is_aimed_elsewhere(deed))
            if is_afar and deed.kind in ("cast", "gather") and self._at.get(who) != here:
                return [replace(line, setting="afar")]
            line = replace(line, link="") if ahead else line
            return [*ahead, replace(line, setting="known" if is_known else "needed")]
        if (arrival.occasion, line.occasion) == ("takes_up_a_view", "picks_solitude"):
            line = replace(line, style="there")  # or one walk is made twice
        is_fresh = deed.t - arrival.event.t <= _JUST_ARRIVED or arrival.event is deed
        # The hour goes with the arrival only if it is the hour of both.
        is_timely = abs((deed.t if line.t is None else line.t) - arrival.event.t) < _AT_ONCE
        arrival.is_preamble, arrival.t = not is_timely, line.t if is_timely else None
        if other and ahead[-1] is arrival and self._aims_from_afar(line, other):
            return [arrival, replace(line, setting="known", link="", opening="from there,")]
        link = SAME_SUBJECT * (is_fresh and ahead[-1] is arrival)
        return [*ahead, replace(line, setting="known", link=link, opening="")]

    def _are_placed(self, line: Line) -> bool:
        place_of = self._reading.place_of
        return all(self._at.get(who) == place_of(who, line.event) for who in line.slots["others"])

    def _aims_from_afar(self, line: Line, other: str) -> bool:
        deed = line.event
        is_apart = self._reading.place_of(other, deed) != deed.place
        return is_apart and deed.kind == "cast" and not _is_a_rite(deed)

    def _is_aimed_elsewhere(self, deed: Event) -> bool:
        target = getattr(deed, "target", None)
        is_a_place = target in self._reading.scenario.places
        return is_a_place and target != deed.place and getattr(deed, "use", "") == "counterspell"

    def _coming_to_see(self, deed: Event) -> list[Line]:
        """How the one whose story it is came to be where they could see it."""
        who = str(self._reading.pov)
        move = self._reading.last_move(who, deed)
        if not move or self._at.get(who) == move.place or move.t < self._reached:
            return []
        goal = self._reading.names.place(str(move.place))
        return [Line("goes", move, {"goal": goal}, is_preamble=True, once=("seen from", move.id))]

    def _carried_there(self, sighting: Line) -> list[Line]:
        """A spell that goes about with its caster is found where they have taken it."""
        reading, met = self._reading, sighting.event
        move = self._news_of(str(met.actor), met) if "sight" in sighting.slots else None
        if reading.pov or not move or move.place != met.place or met.actor not in self._at:
            return []
        aims = reading.scenario.spells[getattr(met, "spell", "")].effect.aims
        ends = [it.to for it in reading.causes(move, SetOut)] or [str(move.place)]
        slots: Slots = {"goal": reading.names.place(ends[0])}
        going = "goes_back" if (met.actor, ends[0]) in self._has_been else "goes"
        occasion = going if ends[0] == move.place else "sets_out"
        line = Line(occasion, move, slots, is_preamble=True, once=("carried", move.id))
        return [line] * (aims == ("self",))

    def _other_eyes(self, verdict: Line) -> list[Line]:
        """Those who are about to be counted for or against a spell, and have not been met."""
        counted = (*verdict.slots.get("doubters", ()), *verdict.slots.get("believers", ()))
        watching = {it.who for it in getattr(verdict.event, "observers", ())}
        cast = self._reading.scenario.cast
        strangers = [it for it in counted if it in watching - self._met and not cast[it].part_of]
        if not strangers or self._reading.pov:
            return []
        return [Line("is_watching_too", verdict.event, {"others": strangers}, is_preamble=True)]

    def _news_of(self, who: str, deed: Event) -> Event | None:
        """Their coming to where it is done, if the reader has yet to hear of it."""
        move = self._reading.last_move(who, deed)
        is_news = move and move.t >= self._reached and self._at.get(who) != deed.place
        return move if is_news else None

    def _meeting(self, deed: Event, who: str, other: str | None) -> Line | None:
        """Whichever of the two came last comes upon the other."""
        if not other or self._reading.place_of(other, deed) != deed.place:
            return None
        comings = filter(None, (self._news_of(it, deed) for it in (who, other)))
        if not (last := max(comings, key=lambda it: it.id, default=None)):
            return None
        host = other if last.actor == who else who
        if host == who and self._at.get(who) != deed.place:
            return Line("catches_up", deed, {"other": [other]})
        if self._at.get(host) == deed.place:
            return Line("comes_to", last, {})
        has_moved_on = host == other and self._at.get(other) not in (None, deed.place)
        return Line("finds", last, {"other": [host]}, style="elsewhere" * has_moved_on)

    def _journey(self, line: Line, who: str, here: str) -> Line | None:
        if not (move := self._news_of(who, line.event)) or self._is_in_a_slot(line, here):
            return None
        occasion = "goes_back" if (who, here) in self._has_been else "goes"
        return Line(occasion, move, {"goal": self._reading.names.place(here)})

    def _sighting(self, deed: Event, other: str | None) -> Line | None:
        """Where someone is whom a spell is aimed at from a distance."""
        there = other and self._reading.place_of(other, deed)
        if not (other and there) or there in (deed.place, self._at.get(other)) or _is_a_rite(deed):
            return None
        if self._reading.is_on_the_road(other, deed):
            return None  # the rules have them where they set out from, and the reader does not
        slots: Slots = {"other": [other], "in_goal": self._reading.names.in_place(there)}
        style = (
            "gone"
            if self._at.get(other) == deed.place
            else "in_view" * self._overlooks(deed.place, there)
        )
        line = Line("aims_afar", deed, slots, style=style, is_preamble=True)
        return replace(line, once=("afar", other, there))

    def _view(self, deed: Event, who: str, here: str) -> Line | None:
        """Going to where a spell can be cast on some other place."""
        reading, move = self._reading, self._news_of(who, deed)
        plan = reading.plan_behind(deed, getattr(deed, "spell", ""))
        if not (plan and move) or plan.venue != here or (who, here) in self._has_been:
            return None
        if _is_a_rite(deed) or not self._overlooks(here, plan.target):
            return None
        return Line("takes_up_a_view", move, {"seen": reading.names.place(plan.target)})

    def _overlooks(self, here: str | None, there: str) -> bool:
        return any((here, there) in it.directions() for it in self._reading.scenario.sightlines)

    def _other_party(self, line: Line) -> str | None:
        reading, deed = self._reading, line.event
        aimed = (*reading.causes(deed, Begin), deed)
        named = *(getattr(it, "target", None) for it in aimed), *line.slots.get("holder", ())
        return next((it for it in named if it != deed.actor and it in reading.scenario.cast), None)

    def _is_in_a_slot(self, line: Line, place: str) -> bool:
        return any(isinstance(it, str) and self._names_it(it, place) for it in line.slots.values())

    def _names_it(self, text: str, place: str) -> bool:
        names = self._reading.names
        forms = names.place(place), names.short(names.place(place))
        text = text.casefold()
        return any(it in text and f"{it} door" not in text for it in map(str.casefold, forms))

    def _place_called(self, name: object) -> str | None:
        names = self._reading.names
        return next((it for it in self._reading.scenario.places if names.place(it) == name), None)
