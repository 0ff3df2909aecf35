"""Asking someone to go somewhere, honestly or not."""

from scenesim.agents.actions import AskAlong
from scenesim.agents.asking import (
    ASKING_TAKES,
    LONGEST_FAVOUR,
    MOST_LIES,
    channel_between,
    persuasion,
)
from scenesim.agents.character import Character, Visit
from scenesim.agents.habits import Stay
from scenesim.agents.knowledge import Report
from scenesim.agents.mind import FETCHING_SKEPTICS
from scenesim.agents.reactions import safe_way
from scenesim.chronicle.social import Ask
from scenesim.scene.social.talk import is_news_to, tell
from scenesim.scene.social.visits import GAWKING, send
from scenesim.scene.stage import Causes, Stage, ids
from scenesim.scene.tasks import start_task


def start(stage: Stage, asker: Character, action: AskAlong, causes: Causes) -> None:
    start_task(stage, asker, action, causes, ASKING_TAKES)


def finish(stage: Stage, asker: Character, action: AskAlong, causes: Causes) -> None:
    other = stage.world.people[action.who]
    if action.motive == "lure" and asker.has_tired_of("lure", stage.now, MOST_LIES):
        return  # they have just heard their last lie exposed
    if action.motive == "lure" and _is_breaking_up(stage, asker):
        return  # it was another audience that they had in mind
    asker.note_try(("ask", other.id), stage.now)
    asker.note_try(action.motive, stage.now)
    if action.motive != "lure" and other.id in asker.beliefs.in_view:
        if action.to == (other.bound_for or other.place):  # they were coming anyway
            due = (other.leg and other.leg.ends) or stage.now
            asker.beliefs.promised[other.id] = Stay(action.to, due + 1, due + GAWKING)
            return
    at_hand = other.place == asker.place and not other.is_down_the_road(stage.now)
    channel = (
        None if at_hand else channel_between(asker, other.id, None if other.leg else other.place)
    )
    if not other.awake or not (channel or at_hand):
        stage.thwart(asker, "ask", other.id, "absent", causes)
        return
    roll, dice = persuasion(asker, other.id, action.motive), None
    agrees = roll is True
    if isinstance(roll, tuple):
        dice = stage.dice.fudge(asker.id, "ask", other.id)
        agrees = roll[0] + sum(dice) >= roll[1]
    knows_better = _knows_better(other, asker, action)
    free = not (other.cues or other.working or other.visit_is_flight or knows_better)
    way = safe_way(other, action.to, stage.now, LONGEST_FAVOUR) if agrees and free else None
    tale = None
    if action.motive == "lure" and way:
        asker.lied_to.add(other.id)
    if action.motive == "lure" and action.spell and _could_be_elsewhere(stage, asker, action.spell):
        tale = Report("spell", action.spell, action.to, None, len(stage.log.events) + 1, true=False)
        causes = (tell(stage, asker, [other], tale, "told", causes, channel).id,)
    elif action.motive == "doubt":
        causes += _say_what_it_is(stage, asker, other, str(action.spell), channel)
    asked = Ask(
        actor=asker.id,
        place=asker.place,
        causes=causes,
        witnesses=ids([asker, other]),
        target=other.id,
        to=action.to,
        motive=action.motive,
        spell=action.spell,
        channel=channel,
        dice=dice,
        outcome="agrees" if way else "refuses",
    )
    stage.prompt(asker, stage.record(asked).id)
    asker.courting.clear()
    if not way:
        other.declined_at[action.to] = stage.now
    if tale and not way:
        other.knowledge.discount(tale)
    if way:
        asker.forget_tries(FETCHING_SKEPTICS)
        visit = Visit(way.to, other.place, tale, stage.now, asker.id, was_lured=tale is not None)
        send(stage, other, way, "asked", action.stay, (asked.id,), visit)
        arrives = stage.now + way.takes
        asker.beliefs.promised[other.id] = Stay(way.to, arrives + 1, arrives + action.stay)


def _is_breaking_up(stage: Stage, asker: Character) -> bool:
    """Whether anyone has got up to go since they began to speak."""
    legs = (it.leg for it in stage.world.occupants(asker.place) if it.id in asker.beliefs.in_view)
    return any(leg and leg.departed > stage.now - ASKING_TAKES for leg in legs)


def _say_what_it_is(
    stage: Stage, asker: Character, other: Character, spell: str, channel: str | None
) -> Causes:
    belief = asker.knowledge.about("spell", spell)
    if not belief or not is_news_to(other, belief, stage.now):
        return ()
    causes = tuple(filter(None, [belief.event]))
    return (tell(stage, asker, [other], belief.report, belief.source, causes, channel).id,)


def _could_be_elsewhere(stage: Stage, teller: Character, spell: str) -> bool:
    """Nobody goes off to see a spell on the teller, or one that has been shown up here."""
    is_worn = stage.scenario.spells[spell].effect.aims == ("self",)
    return not (is_worn or spell in teller.shown_up_at or teller.knowledge.about("trick", spell))


def _knows_better(other: Character, asker: Character, action: AskAlong) -> bool:
    """They have seen that very spell already, or know the asker for a liar."""
    if action.motive == "doubt":
        talked_of = (it for it in asker.beliefs.conditions.standing() if it.spell == action.spell)
        return any(it.casting in other.seen_spells for it in talked_of)
    return action.motive == "lure" and other.knowledge.blames(asker.id, "lie")
