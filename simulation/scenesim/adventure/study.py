"""All that is known of a cut, from which each part of a seed is written."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.futures import Step
from scenesim.adventure.levers import Lever
from scenesim.adventure.picking import Outline
from scenesim.adventure.standing import Standing
from scenesim.adventure.words import Noun, Words
from scenesim.chronicle.events import Take, TakeHold

_MOST_CULPRITS, _NOW_AND_THEN = 3, 0.1


@dataclass(frozen=True)
class Study:
    standing: Standing
    forecast: Forecast
    outline: Outline
    levers: list[Lever]
    words: Words
    party: Sequence[str] = ()

    @property
    def foes(self) -> list[str]:
        """Those who mean harm to the one whose stake it is, the most dangerous first."""
        opponents = self.active(self.standing.opponents_of(self.standing.champion))
        return [
            it for it in dict.fromkeys((*self.forecast.culprits, *opponents)) if it in opponents
        ]

    def active(self, people: Sequence[str]) -> list[str]:
        """Those who do something, now and then. A rival who never stirs is only a distraction."""
        deeds = (it.milestone for it in self.forecast.likely(least=_NOW_AND_THEN))
        doers = {who for it in deeds if it.weight > 1 for who in (it.who, *it.others)}
        return [who for who in people if who in doers or who in self.forecast.culprits]

    @property
    def start(self) -> str:
        """Where the party is, or had best begin."""
        return self.standing.scenario.cast[self.party[0]].at if self.party else self.standing.start

    @property
    def steps(self) -> list[Step]:
        """Those on the countdown."""
        return self.outline.steps

    @cached_property
    def principals(self) -> list[str]:
        """Those who bear on the stake: its owner, its threats, and whoever can tip it."""
        standing, stake = self.standing, self.standing.stake
        steps = [it.milestone for it in self.steps]
        robbed = (it.holder for it in standing.of_kind(Take) if it.thing == stake.thing)
        named = {who for it in steps for who in (it.who, it.whom, *it.others)}
        named |= {who for it in self.levers for who in it.tried.people}
        remarks = " ".join(it.remark for it in self.levers)
        billing = (
            stake.who,
            *[it for it in self.forecast.culprits if it in named][:_MOST_CULPRITS],
            *self.foes,
            standing.champion,
            standing.focus and standing.focus.actor,
            standing.holder.get(str(stake.thing)),
            *robbed,
            *(who for it in self.levers if it.helps for who in it.tried.everyone),
            standing.patron,
            *(who for it in steps for who in (it.who, it.whom)),
            *(it.actor for it in standing.meddlings),
            *(who for who in standing.place if self.words.people([who]).name in remarks),
        )
        return [who for who in dict.fromkeys(billing) if who and who in standing.place]

    def bears(self, spell: TakeHold) -> bool:
        """Whether a spell in effect, other than the focus, has to do with the stake."""
        standing = self.standing
        routes = standing.scenario.routes_by_id
        doors = (id_ for id_, it in routes.items() if standing.site in it.between)
        near = *self.principals, *standing.onlookers, *standing.sensors, *doors, standing.site
        is_a_marvel = spell.effect in ("conjure", "transform")
        is_a_sideshow = is_a_marvel and spell.actor not in self.principals
        is_a_sideshow |= spell.effect == "conjure" and spell.actor == standing.stake.who
        if spell.effect == "sway" and spell.target == spell.actor:
            return False  # a misfire, which changes nothing
        return spell is not standing.focus and spell.target in near and not is_a_sideshow

    def when(self, t: int) -> str:
        return self.words.when(t, self.standing.t)

    def about(self, step: Step) -> str:
        """When it happens, with no more precision than the futures have."""
        if not step.span:
            return self.words.say("about.moment", time=self.when(step.t))
        early, late = (self.when(max(it, self.standing.t)) for it in step.span)
        return self.words.say("about.span", early=early, late=late)

    def slots(self) -> dict[str, object]:
        """What any sentence of the seed may speak of."""
        standing, stake, focus = self.standing, self.standing.stake, self.standing.focus
        return {
            **(self.words.change(focus.spell, focus.actor) if focus else {}),
            "hero": stake.who,
            "foe": next(iter(self.foes), None),
            "spell": standing.focus.spell if standing.focus else None,
            "thing": stake.thing,
            "goal": stake.place and Noun(self.words.names.place(stake.place)),
            "site": standing.site,
            "deadline": self.when(self.forecast.question.t),
        }

    def say(self, entry: str, **more: object) -> str:
        slots = self.slots()
        if "spell" in more:  # what the focus changes has nothing to do with another spell
            slots |= {"worn": None, "changed": None}
        return self.words.say(entry, **slots | more)

    def at_work(self, spell: TakeHold) -> str:
        """A sentence for any spell that is in effect."""
        slots: dict[str, object] = {
            "who": spell.actor,
            "spell": spell.spell,
            "target": spell.target,
        }
        if spell.target == spell.actor:
            slots["target"] = Noun(f"{self.words.people([spell.target]):themselves}")
        slots |= self.words.change(spell.spell, spell.actor)
        kind = "harden" if spell.effect == "sway" and spell.amount < 0 else spell.effect
        return self.say(f"aside.{kind}", **slots) or self.say("aside.other", **slots)

    def lever(self, *sorts: str, helps: bool) -> Lever | None:
        fitting = (it for it in self.levers if it.tried.sort in sorts and not it.note)
        return next((it for it in fitting if (it.after > it.before) == helps), None)
