"""How things stand at a moment, read from the log up to it."""

from functools import cached_property

from scenesim.adventure.cuts import Cut
from scenesim.adventure.loyalties import is_against, is_for
from scenesim.adventure.votes import Vote, vote
from scenesim.adventure.walks import walks_from
from scenesim.adventure.workings import is_under_way, is_unready
from scenesim.chronicle import events as e
from scenesim.chronicle import snafu, social
from scenesim.chronicle.dfrpg import Groundwork
from scenesim.chronicle.event import Event, Observer
from scenesim.rules.ladders import FAIR, TERRIBLE, Fudge
from scenesim.rules.observer.skepticism import median
from scenesim.scenario.magic import Preparation
from scenesim.scenario.model import Scenario
from scenesim.scenario.repertoire import mastery
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.reading import Reading


class Standing:
    def __init__(self, scenario: Scenario, cut: Cut) -> None:
        self.scenario, self.cut, self.stake = scenario, cut, cut.stake
        self.t = cut.tick * TICK_SECONDS
        self.past = [happened for happened in cut.log.events if happened.t < self.t]
        cast = {who: it for who, it in scenario.cast.items() if not it.starts_offstage}
        self.place = {who: member.at for who, member in cast.items()}
        self.doubt = {who: median(it.heads) for who, it in scenario.cast.items()}
        self.holder = {id_: it.at for id_, it in scenario.things.items()}
        """The place where each thing lies, or who has it."""
        self.door = {id_: it.door for id_, it in scenario.routes_by_id.items() if it.door}
        self.spells: dict[int, e.TakeHold] = {}
        """Those that are in effect, by their casting."""
        self.down: set[str | None] = set()
        for happened in self.past:
            self._note(happened)
        for who in self.place:
            self.doubt[who] = Fudge(self.doubt[who] - self._charm(who))

    def _charm(self, who: str, since: int = -1) -> int:
        """The doubt that spells now take from them. None works on its own caster."""
        sways = (it for it in self.spells.values() if it.effect == "sway" and it.id > since)
        aims = who, self.place.get(who)
        return sum(it.amount for it in sways if it.target in aims and it.actor != who)

    def _note(self, it: Event) -> None:
        who = str(it.actor)
        match it:
            case e.Move() | e.Enter() if not self.scenario.cast[who].part_of:
                self.place[who] = str(it.place)
            case e.Exit():
                self.place.pop(who, None)
            case e.TakenOut():
                self.down.add(who)
            case e.Take():
                self.holder[it.thing] = who
            case e.Door():
                self.door[it.route] = it.state
            case social.ChangeOfMind():
                self.doubt[who] = it.skepticism
            case e.TakeHold() if self.scenario.spells[it.spell].effect.nature.lasts:
                self.spells[it.causes[0]] = it
            case e.SpellEnd():
                self.spells.pop(it.causes[0], None)

    def of_kind[Kind: Event](self, kind: type[Kind], who: str | None = None) -> list[Kind]:
        return [it for it in self.past if isinstance(it, kind) and who in (None, it.actor)]

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.scenario, self.cut.log)

    def in_effect(self, spell: str | None) -> e.TakeHold | None:
        return next((it for it in self.spells.values() if it.spell == spell), None)

    @cached_property
    def lulled(self) -> set[str]:
        return {it.target for it in self.spells.values() if it.effect == "sleep"}

    @cached_property
    def bound(self) -> dict[str, str]:
        """Where each of those who are between two places is going."""
        ahead = self.cut.log.events[len(self.past) :]
        walking = {it.actor for it in ahead if isinstance(it, e.Move) and it.departed < self.t}
        return {str(it.actor): it.to for it in self.of_kind(e.SetOut) if it.actor in walking}

    @cached_property
    def focus(self) -> e.TakeHold | e.Planned | e.Begin | e.Cast | None:
        """The spell that it all turns on: in effect, under way, or still to come."""
        stake, scenario = self.stake, self.scenario

        def bears(it: e.TakeHold | e.Planned | e.Begin | e.Cast) -> bool:
            kind = scenario.spells[it.spell].effect.kind
            if stake.spell:
                return (it.actor, it.spell) == (stake.who, stake.spell)
            if stake.thing:
                return it.actor == stake.who and kind == "transform"
            is_shut_in = stake.place or scenario.places[scenario.cast[stake.who].at].hazard
            return (it.target == stake.who and kind == "harm") or bool(
                is_shut_in and kind == "open"
            )

        ahead = self.cut.log.events[len(self.past) :]
        afoot = (*self.spells.values(), *reversed(self.of_kind(e.Begin)), *ahead, *self.past)
        sorts = e.TakeHold, e.Planned, e.Begin, e.Cast
        return next((it for it in afoot if isinstance(it, sorts) and bears(it)), None)

    @cached_property
    def is_cast(self) -> bool:
        return self.focus in self.spells.values()

    @cached_property
    def is_worn(self) -> bool:
        """Whether the focus has changed its own caster."""
        return self.is_cast and self.is_a_guise

    @cached_property
    def is_a_guise(self) -> bool:
        """Whether the focus goes about with its caster, or will when it is cast."""
        it = self.focus
        changes = it and self.scenario.spells[it.spell].effect.kind == "transform"
        return bool(it and changes and it.target == it.actor)

    @cached_property
    def is_begun(self) -> bool:
        """Whether the focus is being worked at this moment."""
        return isinstance(self.focus, e.Begin) and is_under_way(self.focus, self.past)

    @cached_property
    def is_unready(self) -> bool:
        """Whether the focus is a ritual that is begun, and still short of preparation."""
        focus = self.focus if self.is_begun else None
        return isinstance(focus, e.Begin) and is_unready(self.scenario, focus, self.past)

    @cached_property
    def meddlings(self) -> list[social.Disrupt]:
        """The attempts so far to break in on the focus."""
        spell = self.focus.spell if self.focus else None
        return [it for it in self.of_kind(social.Disrupt) if it.spell == spell]

    @cached_property
    def wanting(self) -> list[Preparation]:
        """What the focus could still be prepared with, if it is a ritual that is short of that."""
        focus = self.focus
        if not focus or self.is_cast or (self.is_begun and not self.is_unready):
            return []
        laid = (it for it in self.of_kind(Groundwork, focus.actor) if it.id > focus.id)
        made = {it.aspect for it in laid if it.gain and self.is_begun}
        return [
            it for it in self.scenario.spells[focus.spell].preparations if it.aspect not in made
        ]

    @cached_property
    def champion(self) -> str:
        """Whoever is working for the stake: its owner, or someone who would get them out."""
        focus = self.focus
        rescue = (
            focus
            and self.stake.is_a_life
            and self.scenario.spells[focus.spell].effect.kind == "open"
        )
        return str(focus.actor) if focus and rescue else self.stake.who

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """Everyone who is set for or against the stake."""
        leads = self.stake.who, self.champion
        others = (it for who in leads for it in (*self.opponents_of(who), *self.friends_of(who)))
        worker = [str(self.focus.actor)] if self.focus else []
        return tuple(dict.fromkeys((*leads, *worker, *others)))

    @cached_property
    def patron(self) -> str | None:
        """Who would turn to the party for help."""
        return next(filter(self.is_up, (*self.friends_of(self.champion), self.champion)), None)

    def is_up(self, who: str) -> bool:
        return who in self.place and who not in self.down and who not in self.lulled

    @cached_property
    def open_views(self) -> list[tuple[str, str]]:
        """From where to where, with no door between."""
        lines = (it for it in self.scenario.sightlines if not it.through)
        return [pair for it in lines for pair in it.directions()]

    @cached_property
    def site(self) -> str:
        """Where matters come to a head."""
        focus, crisis, stake, places = self.focus, self.cut.crisis, self.stake, self.scenario.places
        if stake.spell and focus:
            if worked_at := stake.sort == "works" and self.scenario.spells[focus.spell].at:
                return worked_at
            if focus.target in places:
                return focus.target
        where = self.holder.get(str(stake.thing)) or (crisis and crisis.place) or stake.who
        return where if where in places else self.place.get(where, self.scenario.cast[stake.who].at)

    @cached_property
    def hangs_on_belief(self) -> bool:
        if self.stake.thing and not self.is_cast:
            return False  # a thief's disguise is no matter until it is on
        consensus = self.scenario.rules.consensus
        return bool(
            self.focus and self.scenario.spells[self.focus.spell].answers_to_belief(consensus)
        )

    @cached_property
    def limit(self) -> Fudge:
        """The most Skepticism that the focus can stand: as last cast or tested, or else unaided."""
        if not self.focus:
            return FAIR
        spell = self.scenario.spells[self.focus.spell]
        if not self.is_cast:
            return spell.plausibility
        ours = self.focus.actor, self.focus.spell
        tests = [it for it in self.of_kind(e.Challenge) if (it.actor, it.spell) == ours]
        last = self.cut.log[max([self.focus.causes[0], *(it.id for it in tests)])]
        return max(getattr(last, "plausibility", spell.apparent), spell.apparent)

    @property
    def limit_there(self) -> Fudge:
        """The most Skepticism that a believer can bring to the vantage, given its mood."""
        return Fudge(self.limit - self.scenario.places[self.vantage].mood)

    def is_mute(self, who: str) -> bool:
        """Whether they are too young, or too much an animal, to be asked anything."""
        return median(self.scenario.cast[who].heads) <= TERRIBLE

    def doubts(self, who: str) -> bool:
        """Whether they would count against the focus, as onlookers at the vantage."""
        return self.hangs_on_belief and self.doubt[who] > self.limit_there

    @cached_property
    def audience(self) -> Vote | None:
        """As it was last counted, if the focus is in effect and can be doubted."""
        counts = e.ObserverCast, e.Observe, e.Challenge
        spell = self.focus.spell if self.focus and self.is_cast else None
        looks = [it for it in self.past if isinstance(it, counts) and it.spell == spell]
        if not looks:
            return None
        changes = [it for it in self.of_kind(social.ChangeOfMind) if it.id > looks[-1].id]

        def as_now(it: Observer) -> Observer:
            shift = sum(each.shift for each in changes if each.actor == it.who)
            shift -= self._charm(it.who, since=looks[-1].id)
            return it._replace(skepticism=Fudge(it.skepticism + shift))

        return vote(self.scenario, [*map(as_now, looks[-1].observers)], self.limit)

    @cached_property
    def onlookers(self) -> list[str]:
        people = (*self.audience.believers, *self.audience.doubters) if self.audience else ()
        caster = self.focus and self.focus.actor
        return [who for who in dict.fromkeys(people) if who in self.place and who != caster]

    @cached_property
    def in_sight(self) -> list[str]:
        """The site, and then the places that look onto it."""
        lines = (pair for line in self.scenario.sightlines for pair in line.directions())
        return [self.site, *(origin for origin, onto in lines if onto == self.site)]

    @cached_property
    def vantage(self) -> str:
        """A safe place from which to see the site, or else one beside it."""
        scenario = self.scenario
        doors = (end for it in scenario.routes if self.site in it.between for end in it.between)
        options = [*self.in_sight, *doors]
        return next((it for it in options if not scenario.places[it].hazard), self.site)

    @cached_property
    def start(self) -> str:
        """For a party: with those whom it helps, unless just to stand there would settle it."""
        scenario = self.scenario
        screens = (scenario.sensors[it].shown_in for it in self.sensors)
        in_sight = {*self.in_sight, *screens} if self.hangs_on_belief else set()
        if self.hangs_on_belief and self.focus:  # to see the caster is to see the spell
            in_sight.add(self.place.get(str(self.focus.actor), self.site))
        nearest = sorted(self.distances, key=self.distances.__getitem__)
        options = (
            self.place.get(self.champion),
            self.place.get(str(self.patron)),
            *([] if in_sight else [self.vantage]),
            *nearest,
        )
        safe = (it for it in options if it in self.distances and not scenario.places[it].hazard)
        return next((it for it in safe if it not in in_sight), self.vantage)

    @property
    def distances(self) -> dict[str, int]:
        return walks_from(self.scenario, self.site)

    def walk(self, origin: str, to: str) -> int | None:
        """Ticks, doors aside, or None if there is no way."""
        return walks_from(self.scenario, origin).get(to)

    @cached_property
    def sensors(self) -> list[str]:
        broken = {it.sensor for it in self.of_kind(e.Disable)}
        sensors = self.scenario.sensors.items()
        return [id_ for id_, it in sensors if self.site in it.watches and id_ not in broken]

    def knows_of_sensor(self, who: str, sensor: str) -> bool:
        member, shown_in = self.scenario.cast[who], self.scenario.sensors[sensor].shown_in
        told = any(it.subject == sensor and who in it.listeners for it in self.of_kind(social.Tell))
        works_there = shown_in in (member.at, *(outing.go for outing in member.routine))
        return told or works_there or sensor in member.knows_of

    def knows_of_spell(self, who: str, spell: str) -> bool:
        member = self.scenario.cast[who]
        is_theirs = self.focus and (self.focus.actor, self.focus.spell) == (who, spell)
        if (
            is_theirs
            or spell in member.spells
            or any(want.prevent == spell for want in member.wants)
        ):
            return True
        return any(
            who in (it.actor, *it.witnesses, *getattr(it, "listeners", ()))
            for it in self.past
            if spell in (getattr(it, "spell", ""), getattr(it, "subject", ""))
            or spell in getattr(it, "shows", ())
        )

    def opponents_of(self, who: str) -> list[str]:
        sore = {it.actor for it in self.of_kind(social.Grudge) if it.target == who}
        return [
            other
            for other in self.place
            if other != who and who not in self.scenario.cast[other].allies
            if other in sore or is_against(self.scenario, other, who, self.stake.thing)
        ]

    def friends_of(self, who: str) -> list[str]:
        return [it for it in self.place if it != who and is_for(self.scenario, it, who)]

    def artifacts_of(self, who: str) -> dict[str, str]:
        """The spell in each thing that they hold, if they are of a kind to use it."""
        if self.scenario.cast[who].kind != "mystic":
            return {}
        held = ((id_, it) for id_, it in self.scenario.things.items() if self.holder[id_] == who)
        return {id_: it.artifact.spell for id_, it in held if it.artifact}

    def sources_of(self, who: str) -> list[str]:
        """The best first."""
        member = self.scenario.cast[who]
        if member.kind == "wizard":
            return [id_ for id_, source in self.scenario.sources.items() if source.shifts]
        dice = mastery(self.scenario, member)
        used = {it for gathered in self.of_kind(snafu.Gather, who) for it in gathered.sources}
        return sorted(dice, key=lambda id_: (id_ not in used, -dice[id_]))
