"""What the players might try, as cues. `levers.py` finds out which of them matter."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.removals import keeping_away
from scenesim.adventure.standing import Standing
from scenesim.adventure.words import Words
from scenesim.rules.ladders import FAIR, POOR
from scenesim.scenario.cast import Member
from scenesim.scenario.cues import Cue
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import MINUTE, TICK_SECONDS

# No id in a file has spaces at its ends.
_PARTY, _BELIEVERS = " party ", " believers "
_STAND_INS = {_PARTY: ("the party", FAIR), _BELIEVERS: ("the four recruits", POOR)}
_HEADS = 4
_DELAY = 30 * MINUTE
_WALKS = "brings", "watches", "shows", "joins"


class Intervention(NamedTuple):
    sort: str
    text: str
    cues: tuple[Cue, ...]
    people: tuple[str, ...] = ()
    foil_of: str | None = None
    """The sort of another, beside which this one is instructive even if it changes nothing."""
    about: Mapping[str, object] = {}
    """The slots of its text."""
    hostile: bool = False
    """Whether it is what a party on the other side would do."""
    walks: bool = False
    """Whether its cues wait for people to walk there."""
    parts: tuple["Intervention", ...] = ()
    """The two that it is made of, if it is."""

    @property
    def everyone(self) -> tuple[str, ...]:
        """Those whom it is done to, and whoever is asked to do it."""
        helper = [str(self.about["who"])] if "who" in self.about else []
        return *self.people, *helper, *(who for it in self.parts for who in it.people)


def with_stand_ins(scenario: Scenario) -> Scenario:
    """Extras wait offstage to play a party that was not given."""
    at = next(iter(scenario.places))
    extras = {
        id_: Member.model_construct(
            kind="crowd",
            name=name,
            at=at,
            size=_HEADS,
            skepticism=level,
            offstage=True,
            reactions=(),
            sleeps="never",
        )
        for id_, (name, level) in _STAND_INS.items()
    }
    return scenario.model_copy(update={"cast": scenario.cast | extras})


class Interventions:
    def __init__(
        self, standing: Standing, forecast: Forecast, words: Words, party: Sequence[str]
    ) -> None:
        self._standing, self._forecast, self._words = standing, forecast, words
        self._party, self._hero = party, standing.stake.who
        self._about = [who for who in standing.place if who not in (*standing.down, self._hero)]
        foes = (*forecast.culprits, *standing.opponents_of(standing.champion))
        self._foes = [who for who in dict.fromkeys(foes) if who in self._about]

    def __iter__(self) -> Iterator[Intervention]:
        """Someone in a magical sleep cannot be turned back or talked into leaving."""
        lulled = self._standing.lulled
        return (it for it in self._all() if not any(c.exit and c.who in lulled for c in it.cues))

    def _all(self) -> Iterator[Intervention]:
        """Of two that work equally well the earlier is kept, so the most colourful come first."""
        if self._standing.hangs_on_belief:
            yield from self._audiences()
        yield from self._supplies()
        yield from self._sabotage()
        yield from self._muggings()
        yield from self._errands()
        yield from self._ruses()
        yield from self._delays()
        yield from self._doors()
        yield from self._removals()

    def _made(
        self, sort: str, *cues: Cue, others: Sequence[str] = (), **slots: object
    ) -> Intervention:
        text = self._words.say(f"lever.{sort}", others=others, hero=self._hero, **slots)
        ours = not set(others) & set(self._foes)
        hostile = sort in ("shows", "distracts", "forestalls") or (
            ours and sort in ("steals", "spoils")
        )
        walks = sort.startswith(_WALKS)
        return Intervention(sort, text, cues, tuple(others), None, slots, hostile, walks)

    def _put(self, people: Sequence[str], place: str) -> list[Cue]:
        stay = self._forecast.question.by - self._standing.cut.tick + 1
        return [Cue.model_construct(who=who, put=place, stay=stay) for who in people]

    def _fetch(self, people: Sequence[str], place: str) -> list[Cue]:
        """They are there once they could have walked it."""
        standing, cues = self._standing, []
        for cue in self._put(people, place):
            who = str(cue.who)
            home = standing.scenario.cast[who].at if who in self._party else standing.start
            walk = standing.walk(standing.place.get(who, home), place) or 0
            minutes = walk // MINUTE * MINUTE
            late = {"after": minutes, "stay": max(1, cue.stay - minutes)}
            cues.append(cue.model_copy(update=late) if minutes else cue)
        return cues

    def _can_reach(self, who: str, place: str) -> bool:
        return self._standing.walk(self._standing.place[who], place) is not None

    def _audiences(self) -> Iterator[Intervention]:
        standing, place = self._standing, self._standing.vantage
        cast, doubt = standing.scenario.cast, standing.doubt
        near = [it for it in self._about if self._can_reach(it, place)]
        away = [it for it in near if standing.place[it] != place]
        credulous = max(FAIR, standing.limit)  # the caster is Fair, so Fair does no harm
        willing = [it for it in near if doubt[it] <= credulous and it not in self._foes]
        believers = sorted(
            willing, key=lambda it: (standing.doubts(it), -cast[it].headcount, doubt[it])
        )[:1]
        skeptics = sorted(
            (it for it in away if doubt[it] > credulous), key=lambda it: -cast[it].headcount
        )
        if believers:
            sort = "brings" if believers[0] in away else "detains"
            yield self._made(sort, *self._fetch(believers, place), others=believers, place=place)
        yield self._made(
            "watches" if self._party else "watches_fair",
            *self._fetch(self._party or [_PARTY], place),
            place=place,
        )
        if not self._party:
            yield self._made("watches_poor", *self._fetch([_BELIEVERS], place), place=place)
        if skeptics:
            yield self._made(
                "shows", *self._fetch(skeptics[:1], place), others=skeptics[:1], place=place
            )

    def _supplies(self) -> Iterator[Intervention]:
        """The party splits up, so it takes as long as the longest errand."""
        standing, focus = self._standing, self._standing.focus
        if focus and focus.actor == standing.champion and standing.wanting:
            takes = max(it.takes for it in standing.wanting)
            cue = Cue.model_construct(who=focus.actor, supply=focus.spell, after=takes)
            yield self._made("supplies", cue, spell=focus.spell)

    def _sabotage(self) -> Iterator[Intervention]:
        standing, scenario = self._standing, self._standing.scenario
        for sensor in standing.sensors[: standing.hangs_on_belief]:
            yield self._made("blinds", Cue.model_construct(disable=sensor), sensor=sensor)
        spoiled: set[str] = set()
        # A source that both sides use is the foe's to lose, once the spell is cast.
        users = (*self._foes[:1], self._hero) if standing.is_cast else (self._hero, *self._foes[:1])
        for who in (*users, *standing.friends_of(self._hero)[:1]):
            for source in [it for it in standing.sources_of(who)[:1] if it not in spoiled]:
                spoiled.add(source)
                sort = "steals" if scenario.sources[source].thing else "spoils"
                cue = Cue.model_construct(disable=source)
                yield self._made(sort, cue, others=[who], source=source)

    def _muggings(self) -> Iterator[Intervention]:
        """For the link by which a foe's ritual reaches its victim."""
        standing, scenario, focus = self._standing, self._standing.scenario, self._standing.focus
        if not focus or not scenario.spells[focus.spell].complexity:
            return
        who = str(focus.actor)
        links = [id_ for id_, it in scenario.things.items() if it.link == self._hero]
        held = [it for it in links if standing.holder[it] == who]
        for id_ in held[:1] if who in self._foes else ():
            # Nobody who is awake parts with a thing, so its owner is off for the moment.
            cues = (
                Cue.model_construct(who=_PARTY, put=standing.place[who]),
                _exit(who),
                Cue.model_construct(who=_PARTY, take=id_),
                Cue.model_construct(who=_PARTY, exit=True, after=1),
                Cue.model_construct(who=who, put=standing.place[who], after=2),
            )
            yield self._made("mugs", *cues, others=[who], thing=id_)

    def _errands(self) -> Iterator[Intervention]:
        standing, stake, hero = self._standing, self._standing.stake, self._hero
        site, places = standing.site, standing.scenario.places
        if any(
            it.sort == "ends_sleep"
            for it in self._forecast.likely(least=0.15)
            if it.key in self._forecast.endings
        ):
            yield self._made("rouses", *self._put([hero], standing.place[hero]))
        if (lies := standing.holder.get(str(stake.thing))) in places:
            grab = Cue.model_construct(who=_PARTY, take=stake.thing)
            yield self._made("forestalls", *self._put([_PARTY], str(lies)), grab, thing=stake.thing)
        if stake.is_a_life or stake.thing:
            taken = {site, *(standing.place[it] for it in self._foes), standing.place.get(hero)}
            taken.add(standing.bound.get(hero))
            refuges = [id_ for id_, it in places.items() if id_ not in taken and not it.hazard]
            trapped = stake.is_a_life and places[site].hazard
            ward = hero if stake.is_a_life else str(lies)
            if refuges and not trapped and ward in standing.place:
                refuge = max(refuges, key=lambda it: places[it].threshold)
                yield self._made("hides", *self._put([ward], refuge), others=[ward], place=refuge)
        if stake.thing and lies == hero:
            yield self._made("smuggles", _exit(hero), thing=stake.thing)
        if lies in places and not places[str(lies)].hazard:
            entry = Cue.model_construct(who=hero, put=lies)
            grab = Cue.model_construct(who=hero, take=stake.thing)
            yield self._made("snatches", entry, grab, thing=stake.thing, place=lies)
            away = Cue.model_construct(who=hero, exit=True, after=2)
            yield self._made("spirits", entry, grab, away, thing=stake.thing, place=lies)
        elif stake.sort in ("works", "has") and not places[site].hazard:
            venue = getattr(standing.focus, "venue", site)
            if standing.place[hero] != venue:
                cue = Cue.model_construct(who=hero, put=venue)
                yield self._made("hurries", cue, others=[hero], place=venue)
        if (pal := next(iter(standing.friends_of(hero)), None)) and stake.is_a_life:
            if pal != standing.champion and standing.place[pal] != (there := standing.place[hero]):
                yield self._made("joins", *self._fetch([pal], there), others=[pal])

    def _ruses(self) -> Iterator[Intervention]:
        """Against the worst foe: someone else's spell, or a false trail at the last minute."""
        standing, scenario = self._standing, self._standing.scenario
        for foe in self._foes[:1]:
            helpers = (it for it in self._about if it not in self._foes and it != standing.champion)
            arms = [(who, it) for who in helpers for it in scenario.cast[who].spells]
            for who, id_ in arms if scenario.cast[foe].kind != "crowd" else ():
                spell = scenario.spells[id_]
                if spell.effect.kind in ("sleep", "harm") and not spell.complexity:
                    there = Cue.model_construct(who=who, put=standing.place[foe])
                    cast = Cue.model_construct(who=who, cast=id_, target=foe)
                    yield self._made("enlists", there, cast, others=[foe], who=who, spell=id_)
                    break
            safe = {
                id_: it for id_, it in standing.distances.items() if not scenario.places[id_].hazard
            }
            wait = self._forecast.crisis.t // TICK_SECONDS - standing.cut.tick - 5 * MINUTE
            far = max(safe, key=safe.__getitem__, default=standing.site)
            is_at_work = standing.is_begun and standing.focus and standing.focus.actor == foe
            if wait > 0 and not is_at_work and far not in (standing.site, standing.place[foe]):
                cue = Cue.model_construct(who=foe, put=far, after=wait)
                yield self._made("decoys", cue, others=[foe], place=far)

    def _delays(self) -> Iterator[Intervention]:
        standing, forecast = self._standing, self._forecast
        wait = forecast.crisis.t // TICK_SECONDS - standing.cut.tick
        # A foe is held until a little after they would have struck, but never past the deadline.
        delay = (wait // _DELAY + 1) * _DELAY
        for who in self._foes[:1] if delay < forecast.question.by - standing.cut.tick else ():
            # Someone taken off and put back has lost only time, unless a spell hung on them.
            if not any(who in (it.actor, it.target) for it in standing.spells.values()):
                back = Cue.model_construct(who=who, put=standing.place[who], after=delay)
                until = self._words.when(standing.t + delay * TICK_SECONDS, standing.t)
                yield self._made("stalls", _exit(who), back, others=[who], time=until)

    def _doors(self) -> Iterator[Intervention]:
        standing = self._standing
        routes, near = standing.scenario.routes_by_id, {standing.site, standing.vantage}
        homes = {standing.place[it] for it in self._foes[:1]}
        doors = [id_ for id_ in standing.door if (near | homes) & set(routes[id_].between)]
        doors = [
            it for it in doors if not any(each.target == it for each in standing.spells.values())
        ]
        for id_ in sorted(doors, key=lambda it: not near & set(routes[it].between))[:2]:
            if standing.door[id_] == "locked":
                yield self._made("forces", Cue.model_construct(open=id_), route=id_)
            else:
                made = self._made("locks", Cue.model_construct(lock=id_), route=id_)
                if not near & set(routes[id_].between):
                    shut_in = self._words.say("lever.shuts_in", route=id_, others=self._foes[:1])
                    made = made._replace(text=shut_in)
                yield made

    def _removals(self) -> Iterator[Intervention]:
        standing, foes = self._standing, self._foes

        def away(sort: str, people: Sequence[str]) -> Intervention:
            made = self._made(sort, *map(_exit, people), others=people)
            if made.hostile:
                return made
            return made._replace(text=keeping_away(standing, self._forecast, self._words, people))

        yield from (away("removes", [who])._replace(foil_of="clears") for who in foes[:2])
        yield from (away("clears", foes[:count]) for count in (2, 3) if len(foes) >= count)
        props = (*standing.friends_of(standing.champion), *standing.onlookers)
        rest = [who for who in dict.fromkeys(props) if who in self._about and who not in foes]
        yield from (away("distracts", [who]) for who in rest[:2])


def _exit(who: str) -> Cue:
    return Cue.model_construct(who=who, exit=True)
