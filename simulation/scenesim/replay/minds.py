"""Each character's side of it: what they sense, what they have learned, and what they want."""

from collections import defaultdict
from typing import Any

from scenesim.chronicle import events as e
from scenesim.chronicle import social as s
from scenesim.chronicle.dfrpg import Fallout
from scenesim.chronicle.event import Event
from scenesim.mapping.board import Board
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import capitalised, listed
from scenesim.story.entries.everyday import wanting
from scenesim.story.names import Names

CHOICES = e.Planned, e.Scheme, e.GaveUp, e.SetOut, e.TurnBack, s.Ask, s.Retake, s.Grudge
_MOST_REMEMBERED = 8
_STANDINGS = {
    "plan": "Planned for",
    "scheme": "Planned for",
    "give_up": "Given up",
    "want_met": "Met",
    "grudge": "Taken up",
}


class Minds:
    def __init__(self, board: Board, names: Names) -> None:
        self._board, self._names = board, names
        self._known: defaultdict[str, dict[object, tuple[str, int]]] = defaultdict(dict)
        self._wants: defaultdict[str, dict[e.Goal, dict[str, Any]]] = defaultdict(dict)
        self.knows: dict[str, list[tuple[str, int]]] = {}
        """How they came by it, and the event. The latest first, and one for each subject."""
        self.wants: dict[str, list[dict[str, Any]]] = {}
        for who, member in board.scenario.cast.items():
            for want in member.wants:
                when = "about " * bool(want.give_or_take) + board.scenario.clock.stamp(want.from_)
                start = f"From {when}" if want.from_ else ""
                self._want(who, want.goal, start, None)

    def apply(self, happened: Event) -> None:
        actor = str(happened.actor)
        if isinstance(happened, e.Planned | e.Scheme | e.GaveUp | e.WantMet | s.Grudge):
            when = self._board.scenario.clock.stamp(happened.t // TICK_SECONDS)
            self._want(actor, happened.goal, f"{_STANDINGS[happened.kind]}, {when}", happened.id)
        match happened:
            case s.Split():
                self._known[happened.part] = dict(self._known[actor])
                self.knows[happened.part] = self.knows.get(actor, [])
            case s.Tell():
                self._learn(happened.listeners, ("told", happened.subject), "Was told", happened)
            case s.Guess() | s.Explain() | s.ChangeOfMind():
                self._learn((actor,), (happened.kind, happened.spell), "Concluded", happened)
            case s.Find() | s.FindNothing():
                self._learn((actor,), ("found", happened.spell), "Found", happened)
            case e.Cast() | e.Challenge() | e.Notice() | e.SpellEnd():
                self._learn(happened.witnesses, ("spell", happened.spell), "Witnessed", happened)
            case e.Look() if happened.shows:
                self._learn(happened.witnesses, ("look", happened.sensor), "Saw", happened)
            case e.Take() | e.Door() | e.TakenOut() | Fallout():
                subject = getattr(happened, "thing", None) or getattr(happened, "route", actor)
                self._learn(happened.witnesses, (happened.kind, subject), "Witnessed", happened)
        if isinstance(happened, e.SpellEnd) and happened.reason in ("challenge", "counterspell"):
            if actor not in happened.witnesses:
                self._learn((actor,), ("missed", happened.spell), "Did not see", happened)

    def _want(self, who: str, goal: e.Goal, standing: str, event: int | None) -> None:
        text = capitalised(wanting(goal, self._names).removeprefix(f"{self._names.person(who)} "))
        self._wants[who][goal] = {"text": text, "standing": standing, "event": event}
        self.wants[who] = list(self._wants[who].values())

    def _learn(self, people: tuple[str, ...], subject: object, how: str, happened: Event) -> None:
        for who in people:
            known = self._known[who]
            known[subject] = how, happened.id
            self.knows[who] = sorted(known.values(), key=lambda it: -it[1])[:_MOST_REMEMBERED]

    def vantages(self) -> tuple[dict[str, str], dict[str, list[dict[str, Any]]]]:
        """The vantage of everyone awake, and what is sensed from each. Many people share one."""
        board, of, seen = self._board, {}, {}
        present = defaultdict(list)
        for who, body in board.people.items():
            present[body.place].append(who)
        for who, body in board.people.items():
            senses = board.scenario.cast[who].all_senses
            scried = tuple(
                spell.target
                for spell in board.spells.values()
                if spell.caster == who and spell.effect.kind == "scry"
            )
            if body.awake:
                of[who] = key = repr((body.place, senses, scried))
                if key not in seen:
                    seen[key] = self._sensed(body.place, senses, scried, present)
        return of, seen

    def _sensed(
        self, origin: str, own: tuple[str, ...], scried: tuple[str, ...], at: dict[str, list[str]]
    ) -> list[dict[str, Any]]:
        board, known = self._board, self._board.conditions
        ways: dict[str, tuple[str, set[str]]] = {}
        for view in known.atlas.views_from[origin]:
            if carried := known.carried(view, own):
                how = "here" if view.onto == origin and "sight" in carried else None
                how = f"through {self._names.sensor(view.sensor)}" if view.sensor else how
                by = ways.setdefault(view.onto, (how or f"by {listed(carried)}", set()))[1]
                by.update(carried)
        for place in scried:
            if not (known.is_veiled(place) or known.is_dark(place)):
                ways.setdefault(place, ("by scrying", set()))[1].add("sight")
        found = []
        for place, (how, by) in ways.items():
            unveiled = [who for who in at[place] if not known.is_veiled(who)]
            people = [
                who
                for who in unveiled
                if "sight" in by or ("hearing" in by and board.people[who].awake)
            ]
            spells = [
                self._names.spell(spell.spell)
                for host in (place, *unveiled)
                for spell in known.on(host)
                if by.intersection(spell.senses)
            ]
            found.append({"place": place, "how": how, "people": people, "spells": spells})
        return found
