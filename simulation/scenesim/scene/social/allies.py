"""A magician keeps any helper who is in sight posted on how it is going."""

from scenesim.agents.character import Character
from scenesim.agents.magician.confiding import Prospects, could_beat
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import GaveUp, Goal, Planned
from scenesim.scene.stage import Stage, ids


def _confides_in(magician: Character, helper: Character) -> bool:
    if not helper.deliberation or magician.member.kind != "magician":
        return False
    in_sight = magician.id in helper.beliefs.in_view and helper.id in magician.beliefs.in_view
    is_there_to_help = helper.deliberation.is_pursuing(Goal("help", magician.id))
    return in_sight and is_there_to_help and magician.awake and helper.awake


def record_thought(stage: Stage, person: Character, thought: Event) -> None:
    around = person.beliefs.in_view if isinstance(thought, Planned | GaveUp) else ()
    hearers = [it for it in map(stage.world.people.__getitem__, around) if _confides_in(person, it)]
    thought.witnesses = ids([person, *hearers]) if hearers else (person.id,)
    stage.record(thought)
    for helper in hearers:
        stage.prompt(helper, thought.id)


def hear_from_allies(stage: Stage, person: Character) -> None:
    for wish in person.wishes:
        ally = stage.world.people.get(wish.goal.target) if wish.goal.form == "help" else None
        if ally and ally.deliberation and _confides_in(ally, person):
            limits = {
                spell: could_beat(stage.scenario, ally.craft, spell, stage.now)
                for spell in ally.member.spells
            }
            person.confided[ally.id] = Prospects(
                {spell: most for spell, most in limits.items() if most is not None},
                needs_help=not ally.deliberation.is_hopeful(stage.now),
            )
