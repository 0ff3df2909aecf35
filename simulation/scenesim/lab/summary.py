"""What usually happens in a batch, as tables."""

from collections import Counter

from scenesim.lab.tables import Table, as_text, seed_text
from scenesim.lab.tally import Tally, quantile
from scenesim.lab.wording import counted, interval, name_of, percent, plot_text
from scenesim.mapping.labels import duration

NO_OUTCOMES = "The scenario has no 'outcomes'. Add some to get the odds of what matters to you."
_MOST_PLOTS = 5
_MOST_ERRORS = 5


def summary(tally: Tally) -> str:
    parts = [f"{tally.scenario.title}: {counted(tally.runs, 'run')}"]
    if tally.runs:
        parts.append(as_text(_outcomes(tally)) if tally.outcomes else NO_OUTCOMES)
        parts += [as_text(table) for table in (*magic(tally), _plots(tally))]
        parts.append(as_text(unused(tally)))
    if tally.errors.total:
        parts.append(as_text(errors(tally)))
    return "\n\n".join([*parts, f"To read a run: {tally.recipe.command('SEED')}"]) + "\n"


def magic(tally: Tally) -> list[Table]:
    tables = _castings(tally), _challenges(tally), _lifetimes(tally), _harm(tally)
    return [table for table in tables if table.rows]


def _outcomes(tally: Tally) -> Table:
    rows = [
        (name, percent(it.rate), interval(it), seed_text(it.seed_yes), seed_text(it.seed_no))
        for name, it in tally.outcomes.items()
    ]
    return Table("Outcomes", ("outcome", "rate", "95% interval", "seed: yes", "seed: no"), rows)


def _shares(tally: Tally, kind: str, results: tuple[str, ...]) -> list[tuple[str, ...]]:
    """For each caster and spell: how many events of a kind a run has, and how they went."""
    totals: Counter[tuple[str | None, str | None]] = Counter()
    for step, count in tally.steps.items():
        if step.kind == kind:
            totals[step.actor, step.spell] += count
    by_result: Counter[tuple[str | None, ...]] = Counter({**tally.steps})
    return [
        (
            name_of(tally.scenario, "cast", who),
            name_of(tally.scenario, "spells", spell),
            f"{total / tally.runs:.3g}",
            *(percent(by_result[kind, who, spell, result] / total) for result in results),
        )
        for (who, spell), total in totals.most_common()
    ]


def _castings(tally: Tally) -> Table:
    header = "caster", "spell", "tries a run", "succeed", "fail", "blocked"
    return Table("Castings", header, _shares(tally, "cast", ("success", "failure", "blocked")))


def _challenges(tally: Tally) -> Table:
    header = "caster", "spell", "challenges a run", "collapse"
    return Table("Challenges", header, _shares(tally, "challenge", ("collapses",)))


def _lifetimes(tally: Tally) -> Table:
    rows = [
        (
            name_of(tally.scenario, "spells", spell),
            f"{spans.total:,}",
            *(duration(quantile(spans, share)) for share in (0, 0.5, 1)),
            str(spans.seeds[quantile(spans, 1)]),
        )
        for spell, spans in tally.lifetimes.items()
    ]
    header = "spell", "ended", "shortest", "median", "longest", "seed: longest"
    return Table("Lifetimes of the spells that ended", header, rows)


def _harm(tally: Tally) -> Table:
    rows = [
        (
            name_of(tally.scenario, "cast", who),
            percent(amounts.total / tally.runs),
            str(quantile(amounts, 0.5)),
            str(quantile(amounts, 1)),
            str(amounts.seeds[quantile(amounts, 1)]),
        )
        for who, amounts in tally.harm.items()
    ]
    return Table("Harm", ("who", "hurt in", "median when hurt", "worst", "seed: worst"), rows)


def _plots(tally: Tally) -> Table:
    rows = [
        (percent(count / tally.runs), str(tally.plots.seeds[plot]), plot_text(tally.scenario, plot))
        for plot, count in tally.plots.counts.most_common(_MOST_PLOTS)
    ]
    title = f"Commonest plots, of {len(tally.plots.counts):,}"
    return Table(title, ("share", "seed", "plot"), rows)


def unused(tally: Tally) -> Table:
    rows = [(section, ", ".join(ids)) for section, ids in tally.unused().items()]
    return Table("Never came into play", (), rows or [("nothing: all of it was used",)])


def errors(tally: Tally) -> Table:
    rows = [
        (f"{count:,}", str(tally.errors.seeds[error]), " ".join(error.split()))
        for error, count in tally.errors.counts.most_common(_MOST_ERRORS)
    ]
    title = f"{counted(tally.errors.total, 'run')} failed, which the figures leave out"
    return Table(title, ("runs", "seed", "error"), rows)
