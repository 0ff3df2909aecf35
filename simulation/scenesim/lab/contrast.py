"""A comparison as text and as JSON."""

import shlex
from typing import Any

from scenesim.lab.comparison import AS_WRITTEN, Variant
from scenesim.lab.summary import NO_OUTCOMES, errors
from scenesim.lab.tables import Table, as_text, seed_text
from scenesim.lab.wording import counted, interval, percent, points, verdict


def outcome_names(variants: list[Variant]) -> list[str]:
    return list(dict.fromkeys(name for variant in variants for name in variant.outcomes))


def heading(variants: list[Variant], seeds: range) -> str:
    each = f"{counted(len(seeds), 'run')} each, on seeds {seeds[0]} to {seeds[-1]}"
    return f"{counted(len(variants), 'variant')} of {', '.join(variants[0].set)}; {each}"


def contrast(variants: list[Variant], seeds: range) -> str:
    parts = [f"{variants[0].tally.scenario.title}: {heading(variants, seeds)}"]
    parts += [as_text(_outcome(variants, it)) for it in outcome_names(variants)] or [NO_OUTCOMES]
    if len(variants) > 1:
        parts.append(as_text(partings(variants)))
        parts.append(
            f"Changes are in points, against {variants[0].label} on the same seeds, "
            "with 95% intervals.\nOn the seed given, the two part ways."
        )
    elif AS_WRITTEN not in variants[0].set.values():
        path, value = next(iter(variants[0].set.items()))
        both = shlex.quote(f"{path}={AS_WRITTEN},{value}")
        parts.append(f"To set this against the scenario as it is: --vary {both}")
    parts += [as_text(table) for table in failures(variants)]
    return "\n\n".join([*parts, as_text(commands(variants))]) + "\n"


def _outcome(variants: list[Variant], name: str) -> Table:
    rows = []
    for variant in (each for each in variants if name in each.outcomes):
        rate, it = variant.outcomes[name], variant.differences.get(name)
        change = (points(it), verdict(it), seed_text(it.seed)) if it else ("", "", "")
        rows.append((variant.label, percent(rate.rate), interval(rate), *change))
    return Table(name, ("variant", "rate", "95% interval", "change", "verdict", "seed"), rows)


def partings(variants: list[Variant]) -> Table:
    rows = [
        (it.label, percent(it.other_plot.rate), seed_text(it.other_plot.seed_yes))
        for it in variants[1:]
    ]
    title = f"Runs with another plot than under {variants[0].label}"
    return Table(title, ("variant", "share", "seed"), rows)


def failures(variants: list[Variant]) -> list[Table]:
    tables = [(it.label, errors(it.tally)) for it in variants if it.tally.errors.total]
    return [table._replace(title=f"Under {label}, {table.title}") for label, table in tables]


def commands(variants: list[Variant]) -> Table:
    rows = [(it.label, it.tally.recipe.command("SEED")) for it in variants]
    return Table("To read a run", (), rows)


def as_record(variant: Variant) -> dict[str, Any]:
    return {
        "set": variant.set,
        "runs": variant.tally.runs,
        "failed": variant.tally.errors.total,
        "outcomes": {
            name: {"rate": it.rate, "low": it.low, "high": it.high}
            for name, it in variant.outcomes.items()
        },
        "differences": {
            name: {
                "change": it.change,
                "low": it.low,
                "high": it.high,
                "noise": it.is_noise,
                "seed": it.seed,
            }
            for name, it in variant.differences.items()
        },
    }
