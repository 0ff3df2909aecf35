"""One character's share of a log: what they sensed, less whatever they could not know."""

from dataclasses import replace

from scenesim.chronicle import events as e
from scenesim.chronicle import social
from scenesim.chronicle.event import Event
from scenesim.chronicle.log import Log
from scenesim.scenario.model import Scenario

_INWARD = e.Fade, e.Recover, social.ChangeOfMind, social.Trace
"""These go on in someone's head, or are bookkeeping, whoever else is in the room."""


def perceived_by(scenario: Scenario, log: Log, who: str) -> list[Event]:
    in_view: dict[str, set[str]] = {place: {place} for place in scenario.places}
    for line in scenario.sightlines:
        for origin, onto in line.directions():
            in_view[origin].add(onto)
    for sensor in scenario.sensors.values():
        in_view[sensor.shown_in].update(() if sensor.every else sensor.watches)
    place, kept, known = scenario.cast[who].at, [], {who}
    ids: set[int] = set()
    for happened in log.events:
        if happened.actor == who and isinstance(happened, e.Move | e.Enter):
            place = str(happened.place)
        # A magician knows on waking that their spells have not outlasted their sleep.
        slept_on = happened.actor == who and getattr(happened, "reason", "") == "sleep"
        if (slept_on or who in happened.witnesses) and (
            seen := _as_seen(scenario, happened, who, in_view[place], known)
        ):
            ids.add(seen.id)
            known.update(filter(None, [seen.actor]))
            kept.append(replace(seen, causes=tuple(id_ for id_ in seen.causes if id_ in ids)))
    return kept


def _as_seen(
    scenario: Scenario, happened: Event, who: str, in_view: set[str], known: set[str]
) -> Event | None:
    own = happened.actor == who
    if isinstance(happened, _INWARD) and (not own or isinstance(happened, social.Trace)):
        return None
    if observers := getattr(happened, "observers", ()):
        mine = next((it.via for it in observers if it.who == who), "")
        if mine in scenario.sensors and scenario.sensors[mine].every:
            return None  # they look at a picture, and never learn what that did
        near = [it for it in observers if it.via not in scenario.sensors or it.via == mine]
        unseen = {it.who for it in observers} - {it.who for it in near}
        witnesses = tuple(each for each in happened.witnesses if each not in unseen)
        happened = replace(happened, observers=tuple(near), witnesses=witnesses)  # type: ignore[call-arg]
    match happened:
        case e.Challenge() if (
            not own and who not in happened.newcomers and happened.outcome == "stands"
        ):
            return None
        case e.Challenge():
            newcomers = tuple(each for each in happened.newcomers if each in happened.witnesses)
            happened = replace(happened, newcomers=newcomers)
            if not newcomers:
                return None
        case e.Cast() if not own and happened.place not in in_view:
            return None
        case e.TakeHold() | e.Warded() if not own and happened.place not in in_view:
            return None
        case e.TakeHold() if not own and happened.effect == "scry":
            return None
        case social.Tell():
            return replace(happened, bent=None, true=happened.true or not own)
        case social.Ask() if not own:
            return replace(happened, motive="come")
        case e.Look():
            return replace(happened, ended=())
    # Such an event names the caster, who may be someone that they have never met.
    of_a_spell = e.TakeHold | e.Warded | e.Challenge | e.Notice | e.SpellEnd | social.Uproar
    if isinstance(happened, of_a_spell) and happened.actor not in known:
        return replace(happened, actor=None)
    return happened
