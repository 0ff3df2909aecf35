"""What a search found, as text."""

from scenesim.lab.whatif.search import Search
from scenesim.lab.whatif.trials import Finding, Trials
from scenesim.lab.wording import counted, interval, percent
from scenesim.story.english import listed, number

_NOTABLE_CHANGE = 0.2
_MOST_SIDE_EFFECTS = 3


def side_effects(trials: Trials, finding: Finding) -> list[str]:
    """The other outcomes that it moves a long way, the furthest first."""
    moved = {
        name: abs(it.change)
        for name, it in finding.differences.items()
        if name != trials.outcome and not it.is_noise and abs(it.change) >= _NOTABLE_CHANGE
    }
    return sorted(moved, key=lambda name: -moved[name])


def in_order(search: Search) -> list[Finding]:
    """The smallest first, and among those the ones that disturb the rest of the story least."""

    def upset(finding: Finding) -> float:
        others = side_effects(search.trials, finding)
        lost = len(search.trials.before) - len(finding.differences)
        return sum(abs(finding.differences[name].change) for name in others) + lost / 2

    return sorted(search.findings, key=lambda it: (len(it.changes), upset(it)))


def tell(title: str, search: Search) -> str:
    trials = search.trials
    before, fresh = trials.before[trials.outcome], trials.fresh
    aim = "makes it happen" if trials.to else "stops it"
    parts = [
        f"{title}: {trials.outcome} holds in {percent(before.rate)} of runs ({interval(before)})."
    ]
    if not trials.to_turn:
        return (
            f"{parts[0]}\nIt already goes that way in every run searched, so nothing was tried.\n"
        )
    findings, size = in_order(search), 0
    if absences := [listed(it.without, most=9) for it in findings if it.without]:
        lead = f"What it hangs on: it is {'far likelier' if trials.to else 'far rarer'}"
        parts.append("\n".join([lead, *(f"  without {it}" for it in absences)]))
    for finding in findings:
        if len(finding.changes) != size:
            size = len(finding.changes)
            parts.append(f"What {aim}, with {number(size)} change{'s together' * (size > 1)}")
        parts.append(_finding(trials, finding))
    if not search.findings:
        parts.append(f"Nothing that was tried {aim}. A higher --most or --tries searches further.")
    tried = [
        counted(count, "single change")
        if size == 1
        else f"{counted(count, 'set')} of {number(size)}"
        for size, count in search.tried.items()
    ]
    notes = [
        f"Tried {listed(tried, most=9)}. Larger sets are sampled, the likeliest first.",
        f"A change is listed if it at least halves the runs that go the other way, "
        f"on seeds {fresh[0]} to {fresh[-1]}, which the search did not use.",
    ]
    if search.unlisted:
        notes.append(f"Left out for length: {search.unlisted} more that looked promising.")
    if search.unconfirmed:
        notes.append(f"{counted(search.unconfirmed, 'promising set')} fell short on those seeds.")
    if trials.failed:
        notes.append(f"{counted(len(trials.failed), 'run')} failed: {trials.failed[0].error}")
    return "\n\n".join([*parts, "\n".join(notes)]) + "\n"


def _finding(trials: Trials, finding: Finding) -> str:
    name = trials.outcome
    after, difference = finding.outcomes[name], finding.differences[name]
    lines = [f"{name}: {_shift(trials, finding, name)} ({interval(after)})"]
    for part in finding.not_enough:
        lines.append(f"Not enough: {_joined(part)} ({percent(part.outcomes[name].rate)})")
    if others := side_effects(trials, finding)[:_MOST_SIDE_EFFECTS]:
        lines.append("Also: " + ", ".join(f"{it} {_shift(trials, finding, it)}" for it in others))
    seed = difference.seed_gained if trials.to else difference.seed_lost
    lines.append(finding.recipe.command(str(seed)))
    return "\n".join([f"  {_joined(finding)}", *(f"      {line}" for line in lines)])


def _shift(trials: Trials, finding: Finding, name: str) -> str:
    return f"{percent(trials.before[name].rate)} -> {percent(finding.outcomes[name].rate)}"


def _joined(finding: Finding) -> str:
    first, *others = finding.changes
    return ", and ".join([first, *(text[0].lower() + text[1:] for text in others)])
