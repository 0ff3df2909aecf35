"""Playing sets of changes: cheaply to sift them, and then on fresh seeds to confirm them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scenesim.errors import InputError
from scenesim.lab.engine import Engine
from scenesim.lab.rates import Difference, Rate
from scenesim.lab.recipe import Overrides, Recipe
from scenesim.lab.whatif.changes import Change
from scenesim.lab.whatif.editing import apply
from scenesim.lab.worker import Failed, Played

type Changes = tuple[Change, ...]

# Runs so far, and the share of them that must have turned for a set to go on.
_ROUNDS = ((3, 0.3), (8, 0.35), (20, 0.45))


@dataclass
class Lead:
    changes: Changes
    recipe: Recipe
    runs: int = 0
    turned: int = 0
    stirred: bool = False
    """Whether it made any difference to who observed the plot."""
    promising: bool = True

    @property
    def share(self) -> float:
        return self.turned / self.runs if self.runs else 0.0


@dataclass
class Finding:
    """What a set of changes does on seeds that played no part in choosing it."""

    changes: list[str]
    set: Overrides
    recipe: Recipe = field(repr=False)
    outcomes: dict[str, Rate] = field(default_factory=dict)
    differences: dict[str, Difference] = field(default_factory=dict)
    turns: bool = False
    not_enough: list["Finding"] = field(default_factory=list)
    """The same with one part left out."""
    without: list[str] = field(default_factory=list)
    """The names of what it removes, if removing is all that it does."""


class Trials:
    def __init__(
        self, engine: Engine, recipe: Recipe, outcome: str, to: bool | None, seeds: range
    ) -> None:
        self._engine, self._recipe, self.outcome = engine, recipe, outcome
        self.fresh = seeds[len(seeds) // 2 :]
        results = [run for _, lot in engine.play([(recipe, seeds)]) for run in lot]
        self._base = {run.seed: run for run in results if isinstance(run, Played)}
        self.failed = [run for run in results if isinstance(run, Failed)]
        self.before = {name: Rate() for name in recipe.scenario().outcomes}
        for run in (it for it in self._base.values() if it.seed in self.fresh):
            for name, held in run.outcomes.items():
                self.before[name].add(run.seed, held)
        sifting = [run for run in self._base.values() if run.seed not in self.fresh]
        if not sifting or not self.before[outcome].runs:
            raise InputError(
                f"the runs fail, as on seed {self.failed[0].seed}: {self.failed[0].error}"
            )
        usual = 2 * sum(run.outcomes[outcome] for run in sifting) >= len(sifting)
        self.to = not usual if to is None else to
        self.to_turn = [run.seed for run in sifting if run.outcomes[outcome] != self.to]
        self.venues = {place for run in sifting for place in run.digest.venues}
        self._confirmed: dict[frozenset[Change], Finding | None] = {}

    def sift(self, sets: Sequence[Changes]) -> list[Lead]:
        """Play each set on seeds that went the wrong way, dropping it once it looks hopeless."""
        recipes = ((each, apply(self._recipe, each, self.outcome)) for each in sets)
        leads = [Lead(changes, recipe) for changes, recipe in recipes if recipe]
        played = 0
        for runs, needed in _ROUNDS:
            alive = [lead for lead in leads if lead.promising]
            seeds, played = self.to_turn[played:runs], runs
            for index, lot in self._engine.play((lead.recipe, seeds) for lead in alive):
                lead = alive[index]
                lead.runs += len(lot)
                for run in (each for each in lot if isinstance(each, Played)):
                    lead.turned += run.outcomes[self.outcome] == self.to
                    lead.stirred |= run.digest.audiences != self._base[run.seed].digest.audiences
            for lead in alive:
                lead.promising = lead.share >= needed
        return leads

    def confirm(self, changes: Changes) -> Finding | None:
        key = frozenset(changes)
        if key not in self._confirmed:
            recipe = apply(self._recipe, changes, self.outcome)
            self._confirmed[key] = self._measure(changes, recipe) if recipe else None
        return self._confirmed[key]

    def _measure(self, changes: Changes, recipe: Recipe) -> Finding:
        own = recipe.overrides[len(self._recipe.overrides) :]
        found = Finding([change.text for change in changes], own, recipe)
        if all(change.removes for change in changes):
            found.without = [change.removes for change in changes]
        for run in (run for _, lot in self._engine.play([(recipe, self.fresh)]) for run in lot):
            if isinstance(run, Failed):
                self.failed.append(run)
                continue
            for name, held in run.outcomes.items() if run.seed in self._base else ():
                found.outcomes.setdefault(name, Rate()).add(run.seed, held)
                before = self._base[run.seed].outcomes[name]
                found.differences.setdefault(name, Difference()).add(run.seed, before, held)
        if difference := found.differences.get(self.outcome):
            was, now = self.before[self.outcome].rate, found.outcomes[self.outcome].rate
            halved = 1 - now <= (1 - was) / 2 if self.to else now <= was / 2
            found.turns = halved and not difference.is_noise
        return found
