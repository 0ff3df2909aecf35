"""All that is known of a cut, from which each part of a seed is written."""

from collections.abc import Sequence
from dataclasses import dataclass

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.levers import Lever
from scenesim.adventure.standing import Standing
from scenesim.adventure.words import Noun, Words
from scenesim.chronicle.events import TakeHold


@dataclass(frozen=True)
class Study:
    standing: Standing
    forecast: Forecast
    levers: list[Lever]
    words: Words
    party: Sequence[str] = ()

    @property
    def foes(self) -> list[str]:
        """Those who mean harm to the one whose stake it is, the most dangerous first."""
        opponents = self.standing.opponents_of(self.standing.champion)
        return [
            it for it in dict.fromkeys((*self.forecast.culprits, *opponents)) if it in opponents
        ]

    def when(self, t: int) -> str:
        return self.words.when(t, self.standing.t)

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
        return self.say(f"aside.{spell.effect}", **slots) or self.say("aside.other", **slots)

    def lever(self, *sorts: str, helps: bool) -> Lever | None:
        fitting = (it for it in self.levers if it.tried.sort in sorts and not it.note)
        return next((it for it in fitting if (it.after > it.before) == helps), None)
