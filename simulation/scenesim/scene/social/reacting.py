"""What people make of what they have learned."""

from scenesim.agents import reactions
from scenesim.agents.actions import UseProp
from scenesim.agents.character import Character, Visit
from scenesim.agents.knowledge import Belief
from scenesim.agents.mind import SECOND_WIND
from scenesim.chronicle.social import ChangeOfMind, CrowdTurns, Explain, Retake
from scenesim.rules.ladders import TERRIBLE
from scenesim.scenario.times import TICK_SECONDS
from scenesim.scene.agenda import Due
from scenesim.scene.social.crowds import those_who_go
from scenesim.scene.social.visits import GAWKING, is_free, send
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task
from scenesim.world.audiences import shifted

_MOST_WORN, _MOST_HARDENED = -2, 1
_APART_SECONDS = 600
_CURIOSITY = 65
"""The percent chance that someone who could go and look does."""


def react(stage: Stage, person: Character, belief: Belief) -> None:
    if not person.awake or person.entranced_by or belief.event is None:
        return
    report, causes = belief.report, (belief.event,)
    if not report.true and (person.knowledge.doubts(report) or person.visit_is_lure):
        return  # they have made up their mind about that tale already
    at_hand = belief.source in ("seen", "heard") and report.place == person.place
    if report.topic in ("trick", "lie"):
        if belief.is_first_hand and stage.is_first("hardened", person.id, stage.now):
            change_mind(stage, person, report.subject, 1, causes)
        if at_hand and report.by:
            _crowd_turns(stage, person, report.by, False, causes)
        return
    surprise = reactions.surprise(person, belief)
    terrible = stage.scenario.spells[report.subject].apparent <= TERRIBLE
    if at_hand and (report.topic == "attack" or (report.topic == "spell" and terrible)):
        if "flees" in person.reactions and not person.deliberation:
            flee(stage, person, causes)
    if report.topic == "spell" and surprise > 0:
        _weigh_evidence(stage, person, belief, causes)
    if (
        at_hand
        and report.topic == "spell"
        and report.by
        and not (person.visit_is_flight or reactions.is_skeptic(person))
    ):
        _crowd_turns(stage, person, report.by, True, causes)
    if not at_hand and belief.source != "found" and surprise >= 0:
        _go_and_see(stage, person, belief, causes)


def flee(stage: Stage, person: Character, causes: Causes) -> None:
    if person.awake and not person.cues and not person.visit_is_flight:
        if way := reactions.way_out(person, stage.now):
            if person.health.consequences:
                person.driven_from.add(person.place)
                foes = (who for who in person.provoked_at if who in person.beliefs.in_view)
                person.avoiding |= dict.fromkeys(foes, stage.now)
            send(stage, person, way, "fright", GAWKING // 2, causes)


def _weigh_evidence(stage: Stage, person: Character, belief: Belief, causes: Causes) -> None:
    report = belief.report
    trick = person.knowledge.about("trick", report.subject)
    # Marvels that come all together count as one.
    anew = (
        not person.evidence
        or stage.log[causes[0]].t - stage.log[person.evidence[-1]].t > _APART_SECONDS
    )
    if (
        belief.is_first_hand
        and anew
        and not (trick and trick.is_first_hand and trick.since >= belief.since)
    ):
        person.evidence += causes
        if len(person.evidence) >= stage.scenario.rules.convinced_after:
            if change_mind(stage, person, report.subject, -1, tuple(person.evidence)):
                return
    if "explains" not in person.reactions or not reactions.is_skeptic(person):
        return
    if not stage.is_first("explain", report.origin, person.place):
        return
    if belief.source != "recorded" and not stage.is_first("excuse", person.id, report.subject):
        return
    sensor = belief.via if belief.source == "recorded" else None
    witnesses = stage.witnesses(person)
    excuse = Explain(
        actor=person.id,
        place=person.place,
        causes=causes,
        witnesses=witnesses,
        spell=report.subject,
        source=belief.source,
        sensor=sensor,
    )
    stage.record(excuse)
    if sensor and (wait := stage.scenario.sensors[sensor].retake) is not None:
        order = Retake(
            actor=person.id,
            place=person.place,
            causes=(excuse.id,),
            witnesses=witnesses,
            sensor=sensor,
        )
        stage.schedule(stage.now + wait, Due.RETAKE, person, sensor, stage.record(order).id)


def change_mind(stage: Stage, person: Character, spell: str, shift: int, causes: Causes) -> bool:
    if (
        "learns" not in person.reactions
        or not _MOST_WORN <= person.doubt_shift + shift <= _MOST_HARDENED
    ):
        return False
    person.doubt_shift, person.evidence = person.doubt_shift + shift, []
    person.heads = shifted(person.heads, shift)
    changed = ChangeOfMind(
        actor=person.id,
        place=person.place,
        causes=causes,
        witnesses=stage.witnesses(person),
        spell=spell,
        shift=shift,
        skepticism=reactions.doubt_of(person),
    )
    person.changed_mind = stage.record(changed).id
    stage.world.stirred.add(person.place)
    return True


def _crowd_turns(stage: Stage, crowd: Character, who: str, pleased: bool, causes: Causes) -> None:
    caster = stage.world.people[who]
    if (
        "gathers" not in crowd.reactions
        or caster.member.kind != "magician"
        or caster.place != crowd.place
    ):
        return
    if caster.craft.warmth_of(crowd.id, stage.now) not in (
        ("cold",) if pleased else ("cold", "warm")
    ):
        return
    turned = CrowdTurns(
        actor=crowd.id,
        place=crowd.place,
        causes=causes,
        witnesses=stage.witnesses(crowd),
        toward=who,
        mood="warm" if pleased else "hostile",
    )
    until = stage.now + stage.scenario.rules.warming.lasts
    caster.craft.warmth[crowd.id] = turned.mood, until, stage.record(turned).id
    stage.prompt(caster, turned.id)
    if pleased:
        return
    if caster.task and isinstance(caster.task.action, UseProp):
        stop_task(stage, caster)  # the work so far is kept, if they choose to go on
    is_being_sent_off = crowd.errand and crowd.visit and crowd.visit.told_by == who
    if crowd.visit and not (crowd.visit.is_flight or is_being_sent_off):
        stage.schedule(stage.now + 1, Due.VISIT_ENDS, crowd, crowd.visit)


def _go_and_see(stage: Stage, person: Character, belief: Belief, causes: Causes) -> None:
    report, gathers = belief.report, "gathers" in person.reactions
    showy = report.enchantment is None or report.enchantment.is_a_sight(stage.now)
    lasts = stage.scenario.spells[report.subject].effect.nature.lasts
    drawn = (gathers and report.topic == "spell" and lasts and showy) or (
        "investigates" in person.reactions and (report.topic != "spell" or (lasts and showy))
    )
    if not drawn or person.deliberation or person.tired or not is_free(stage, person):
        return
    if report.place == person.place or (belief.source == "seen" and not gathers):
        return
    if stage.now < person.declined_at.get(report.place, -SECOND_WIND) + SECOND_WIND:
        return
    seen_already = report.enchantment and report.enchantment.casting in person.seen_spells
    happened = stage.log[min(report.origin, len(stage.log.events))].t // TICK_SECONDS
    was_there_since = person.left_at.get(report.place, -1) > happened
    if belief.source == "told" and (seen_already or was_there_since):
        return
    if gathers and person.knowledge.about("trick", report.subject):
        return
    way = reactions.way_to_see(person, report.place, stage.now)
    if way and stage.dice.between(1, 100, person.id, "curiosity") <= _CURIOSITY:
        goers, causes = those_who_go(stage, person, causes)
        visit = Visit(
            way.to, person.place, report, stage.now, belief.via if belief.source == "told" else None
        )
        send(stage, goers, way, "spectacle" if gathers else "look", GAWKING, causes, visit)
