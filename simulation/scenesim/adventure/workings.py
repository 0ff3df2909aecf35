"""How far a spell that takes time has got, from the events so far."""

from scenesim.chronicle import dfrpg, social
from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.scenario.model import Scenario


def is_under_way(begun: e.Begin, past: list[Event]) -> bool:
    def ends(it: Event) -> bool:
        if isinstance(it, social.Disrupt):
            return (it.spell, it.outcome) == (begun.spell, "success")
        return isinstance(it, e.Cast) and it.spell == begun.spell

    return begun.id <= len(past) and not any(map(ends, past[begun.id :]))


def is_unready(scenario: Scenario, begun: e.Begin, past: list[Event]) -> bool:
    """Whether a ritual is still short of preparation."""
    for it in reversed(past[begun.id :]):
        if isinstance(it, dfrpg.Groundwork) and it.actor == begun.actor:
            return it.deficit > 0
    lore = scenario.cast[str(begun.actor)].fate_skill("lore")
    return (scenario.spells[begun.spell].complexity or 0) > max(0, lore)
