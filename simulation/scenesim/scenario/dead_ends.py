"""What is valid in a scenario, and yet can never come to anything."""

from collections.abc import Iterator
from difflib import get_close_matches

import networkx as nx

from scenesim.errors import nearest
from scenesim.rules.ladders import FUDGE, Fudge
from scenesim.rules.observer import hypnosis
from scenesim.rules.observer.elicitation import BEST_BONUS, UNROLLED_RESONANCE
from scenesim.rules.observer.skepticism import with_caster
from scenesim.scenario.effects import ASLEEP, DARK, Effect
from scenesim.scenario.model import Scenario
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.shortfalls import shortfall
from scenesim.scenario.wants import Want

type DeadEnd = tuple[tuple[str, ...], str]


def dead_ends(scenario: Scenario) -> list[DeadEnd]:
    reach = _reach(scenario)
    return [
        *_unreachable_places(scenario, reach),
        *_hopeless_wants(scenario, reach),
        *_unbelievable_spells(scenario),
        *_idle_props(scenario),
        *_unwatched_sensors(scenario),
    ]


def _effects_of(scenario: Scenario, who: str) -> list[Effect]:
    artifacts = [it.artifact.spell for it in scenario.things.values() if it.artifact]
    usable = artifacts if scenario.cast[who].snafu.circle else ()
    return [scenario.spells[id_].effect for id_ in (*repertoire(scenario, who), *usable)]


def _reach(scenario: Scenario) -> dict[str, set[str]]:
    """Everywhere that each character could conceivably get to."""
    kinds = {effect.kind for who in scenario.cast for effect in _effects_of(scenario, who)}
    opened = {cue.open for cue in scenario.cues}
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(scenario.places)
    for id_, route in scenario.routes_by_id.items():
        if route.door != "locked" or id_ in opened or "open" in kinds:
            graph.add_edge(route.between[0], route.between[1])
    regions = (
        [set(graph)]
        if "teleport" in kinds or any(cue.put for cue in scenario.cues)
        else nx.connected_components(graph)
    )
    region_of = {place: region for region in regions for place in region}
    return {who: region_of[member.at] for who, member in scenario.cast.items()}


def _unreachable_places(scenario: Scenario, reach: dict[str, set[str]]) -> Iterator[DeadEnd]:
    visited = {
        place for region in {id(it): it for it in reach.values()}.values() for place in region
    }
    seen = {to for line in scenario.sightlines for at, to in line.directions() if at in visited}
    for place in scenario.places:
        if place not in visited:
            yield ("places", place), "nobody can get here" + ", only look at it" * (place in seen)
    for who, member in scenario.cast.items():
        for position, outing in enumerate(member.routine):
            if outing.go not in reach[who]:
                yield ("cast", who, "routine", str(position)), f"they have no way to {outing.go!r}"
    for position, cue in enumerate(scenario.cues):
        if cue.go and cue.go not in reach[str(cue.who)]:
            yield ("cues", str(position)), f"{cue.who!r} has no way to {cue.go!r}"


def _hopeless_wants(scenario: Scenario, reach: dict[str, set[str]]) -> Iterator[DeadEnd]:
    for who, member in scenario.cast.items():
        for rank, want in enumerate(member.wants):
            if why := _why_hopeless(scenario, who, want, reach):
                yield ("cast", who, "wants", str(rank)), why
            elif want.from_ >= scenario.lasts:
                yield ("cast", who, "wants", str(rank)), "the scene is over before this begins"


def _why_hopeless(
    scenario: Scenario, who: str, want: Want, reach: dict[str, set[str]]
) -> str | None:
    effects, target = _effects_of(scenario, who), str(want.target)
    if want.at and want.at not in reach[target]:
        return f"{target!r} has no way to {want.at!r}"
    if want.have and not scenario.things[want.have].at:
        if not any(effect.thing == want.have for effect in effects):
            return f"{want.have!r} is nowhere, and no spell of theirs conjures it"
    subject = scenario.cast.get(target) or scenario.places.get(target)
    at_first = {*(subject.traits if subject else ()), *[DARK] * getattr(subject, "dark", False)}
    if want.is_ and want.is_ not in at_first and (subject or want.is_ != "open"):
        giving = [effect for effect in effects if want.is_ in effect.makes]
        spills = target in scenario.cast and any(it.nature.resisted_by for it in giving)
        if not giving and want.is_ != ASLEEP:
            guess = nearest(want.is_, sorted(trait for it in effects for trait in it.makes))
            hint = f". Did you mean {guess!r}?" if guess else ""
            return f"no spell of theirs makes anything {want.is_!r}{hint}"
        if giving and not spills and not any(scenario.can_target(it, who, target) for it in giving):
            return f"no spell of theirs that gives {want.is_!r} can target {target!r}"
    if want.is_not in at_first and not any(want.is_not in effect.unmakes for effect in effects):
        return f"no spell of theirs takes away {want.is_not!r}"
    is_to_be_done = want.is_not in at_first or (want.is_ and want.is_ not in (*at_first, "open"))
    return _beyond_their_energy(scenario, who, want) if is_to_be_done else None


def _beyond_their_energy(scenario: Scenario, who: str, want: Want) -> str | None:
    target, gaps = str(want.target), []
    for id_ in repertoire(scenario, who) if scenario.cast[who].kind == "mystic" else ():
        effect = scenario.spells[id_].effect
        serves = want.is_ in effect.makes or want.is_not in effect.unmakes
        if serves and scenario.can_target(effect, who, target):
            if not (gap := shortfall(scenario, who, id_, target)):
                return None
            gaps.append((gap, id_))
    for (lacking, needed, venue), id_ in sorted(gaps)[:1]:
        return (
            f"{id_!r} needs {needed} energy from {venue!r}, their best place for it, and they can "
            f"gather at most {needed - lacking} there. Give them more sources, or one nearer"
        )
    return None


def _unbelievable_spells(scenario: Scenario) -> Iterator[DeadEnd]:
    for who, member in scenario.cast.items():
        for id_ in member.spells if member.kind == "magician" else ():
            spell = scenario.spells[id_]
            best: dict[str, int] = {}
            for prop in (scenario.props[each] for each in member.props):
                if id_ in prop.suits and prop.uses != 0:
                    bonus = BEST_BONUS if prop.is_rolled else UNROLLED_RESONANCE
                    best[prop.technique] = max(bonus, best.get(prop.technique, 0))
            at_most = max([spell.plausibility, *spell.likelier.values()]) + sum(best.values())
            if at_most < (kindest := _kindest_audience(scenario, who)):
                message = (
                    f"no audience could believe this of {who!r}: its Plausibility is at most "
                    f"{FUDGE.name(at_most)}, and the least Skepticism on offer is "
                    f"{FUDGE.name(kindest)}"
                )
                yield ("spells", id_), message


def _kindest_audience(scenario: Scenario, caster: str) -> int:
    """A bound: the most credulous people, in the best mood, under any trance or sway."""
    places, cast = scenario.places.values(), scenario.cast
    sways = [it.size for who in cast for it in _effects_of(scenario, who) if it.kind == "sway"]
    eased = min(place.mood for place in places) - max([0, *sways])
    entrances = hypnosis.SKILL in cast[caster].skills or any(cue.hypnotise for cue in scenario.cues)
    heads = sorted(
        (Fudge(eased + (hypnosis.ENTRANCED if entrances and member.willing else level)), count)
        for who, member in cast.items()
        if who != caster and not member.part_of
        for level, count in member.heads
    )
    fixed = [place.skepticism for place in places if place.skepticism is not None]
    return min([*fixed, *(with_caster(heads[:some]) for some in range(min(len(heads), 3) + 1))])


def _idle_props(scenario: Scenario) -> Iterator[DeadEnd]:
    carried = {id_ for member in scenario.cast.values() for id_ in member.props}
    for id_ in scenario.props:
        if id_ not in carried:
            yield ("props", id_), f"nobody has this. Add 'props: [{id_}]' under a magician."
    used = {prop.skill for prop in scenario.props.values()}
    for who, member in scenario.cast.items():
        needed = {scenario.props[id_].skill or "" for id_ in member.props} - {"", *member.skills}
        for skill in member.skills if needed else ():
            # Being untrained may be meant, so this speaks only of what looks like a slip.
            if skill not in used and (meant := get_close_matches(skill, needed, 1, cutoff=0.8)):
                yield (
                    ("cast", who, "skills", skill),
                    f"no prop uses this. Did you mean {meant[0]!r}?",
                )


def _unwatched_sensors(scenario: Scenario) -> Iterator[DeadEnd]:
    frequented = {cue.go or cue.put for cue in scenario.cues}
    for member in scenario.cast.values():
        frequented |= {
            member.at,
            *(it.go for it in member.routine),
            *(it.at for it in member.wants),
        }
    for id_, sensor in scenario.sensors.items():
        if sensor.shown_in not in frequented:
            yield (
                ("sensors", id_),
                f"nobody watches this: no one is ever sent to {sensor.shown_in!r}",
            )
        elif sensor.every and sensor.first + sensor.delay - sensor.give_or_take > scenario.lasts:
            yield ("sensors", id_), "the scene is over before its first picture is shown"
