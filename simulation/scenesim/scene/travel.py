"""Setting out, turning back and arriving."""

from itertools import permutations

from scenesim.agents.actions import Go
from scenesim.agents.character import Character, Order
from scenesim.agents.mind import FETCHING_SKEPTICS
from scenesim.agents.travel import terrain_of, way_to
from scenesim.chronicle.events import Move, SetOut, TurnBack
from scenesim.scenario.times import TICK_SECONDS
from scenesim.scene.agenda import Due
from scenesim.scene.exposure import refresh_exposure
from scenesim.scene.noticing import see_who_is_leaving
from scenesim.scene.stage import Causes, Stage
from scenesim.scene.tasks import stop_task
from scenesim.world.perception import doors_at
from scenesim.world.person import Leg


def go(stage: Stage, person: Character, action: Go, causes: Causes) -> None:
    """Take the next step of a journey. `person.leg` is None afterwards if there is none to take."""
    if person.place == action.to:
        _turn_back(stage, person, causes)
        person.heading = (action, causes) if person.leg else None
        return
    person.beliefs.note_doors(doors_at(stage.world, person.place))
    way = way_to(person, terrain_of(person), action.to, stage.now)
    if not way:
        stage.thwart(person, "go", action.to, "no_way", causes)
        _turn_back(stage, person, causes)
        person.heading = None
        return
    step = way.steps[0]
    if step.route is None:
        _turn_back(stage, person, causes)
        if not person.leg:
            go(stage, person, action, causes)
            return
    if not person.heading or person.heading[0].to != action.to:
        set_out = SetOut(
            actor=person.id,
            place=person.place,
            causes=causes,
            witnesses=stage.witnesses(person),
            to=action.to,
            reason=action.reason,
        )
        person.heading = action, (stage.record(set_out).id,)
        _alert_pursuers(stage, set_out)
        if action.reason == "want":
            person.note_try(("go", action.to), stage.now)
            if person.is_off_for_skeptics:
                person.note_try(FETCHING_SKEPTICS, stage.now)
            person.idle_trips.append(action.to)
            person.last_chosen[action.to] = stage.now
        elif action.reason != "return":
            person.idle_trips.clear()
        if action.reason == "danger":
            person.fled_from.add(person.place)
    if step.route is not None:
        person.leg = person.leg or Leg(step.route, step.to, step.takes, stage.now)
        _face(stage, person, person.leg, 1)
        _foresee_passing(stage, person, person.leg)


def _foresee_passing(stage: Stage, person: Character, leg: Leg) -> None:
    for other in stage.world.occupants(leg.to):
        if seeker := next((it for it in permutations((person, other)) if _seeks(*it)), None):
            assert other.leg
            apart = leg.takes - leg.walked_by(stage.now) - other.leg.walked_by(stage.now)
            if apart > 0:
                stage.schedule(stage.now + (apart + 1) // 2, Due.PASSING, *seeker)


def _seeks(seeker: Character, other: Character) -> bool:
    """Whether one is looking for the other, who is coming the other way."""
    mine, theirs = seeker.leg, other.leg
    if not (mine and theirs and mine.route == theirs.route and mine.to == other.place):
        return False
    return mine.direction == theirs.direction == 1 and seeker.is_looking_for(other.id)


def pass_on_the_road(stage: Stage, seeker: Character, other: Character) -> None:
    if _seeks(seeker, other) and not stage.world.conditions.is_veiled(other.id):
        for each in stage.world.occupants(other.place):
            if (leg := each.leg) and _is_abreast(stage, each, other):
                seeker.beliefs.see_go(each.id, leg.to, leg.ends or stage.now)
        if seeker.member.part_of == other.id and other.bound_for:
            seeker.errand = Order(Go(other.bound_for, "return"), ())
        seeker.rethink = stage.now
        stage.prompt(seeker)


def _is_abreast(stage: Stage, person: Character, other: Character) -> bool:
    """Visibly on the same road the same way, and not behind the other."""
    mine, theirs = person.leg, other.leg
    if not (mine and theirs) or stage.world.conditions.is_veiled(person.id):
        return False
    is_level = mine.walked_by(stage.now) >= theirs.walked_by(stage.now)
    return is_level and (mine.route, mine.direction) == (theirs.route, theirs.direction)


def _alert_pursuers(stage: Stage, start: SetOut) -> None:
    for who in start.witnesses:
        onlooker = stage.world.people[who]
        if who != start.actor and any(it.goal.target == start.actor for it in onlooker.wishes):
            stage.prompt(onlooker, start.id)


def _turn_back(stage: Stage, person: Character, causes: Causes) -> None:
    leg = person.leg
    if leg and not leg.walked_by(stage.now):
        person.leg = None
    elif leg and leg.direction >= 0:
        witnesses = stage.witnesses(person)
        stage.record(
            TurnBack(
                actor=person.id,
                place=person.place,
                causes=causes,
                witnesses=witnesses,
                toward=leg.to,
            )
        )
        _face(stage, person, leg, -1)


def _face(stage: Stage, person: Character, leg: Leg, direction: int) -> None:
    if leg.direction != direction:
        leg.face(direction, stage.now)
        stage.schedule(leg.ends or stage.now, Due.ARRIVAL, person)


def arrive(stage: Stage, person: Character) -> None:
    leg = person.leg
    if not leg or leg.ends != stage.now:
        return
    person.leg = None
    stage.prompt(person)
    if leg.direction > 0:
        _enter(stage, person, leg.to, leg.departed, person.heading[1] if person.heading else ())
    if person.heading and person.heading[0].to == person.place:
        person.heading = None
        if person.errand and getattr(person.errand.action, "to", None) == person.place:
            person.errand = None


def whisk(stage: Stage, person: Character, to: str, causes: Causes) -> None:
    """Put someone somewhere at once."""
    stop_task(stage, person, causes)
    person.leg = person.heading = None
    _enter(stage, person, to, stage.now, causes)


def _enter(stage: Stage, person: Character, to: str, departed: int, causes: Causes) -> None:
    origin = person.place
    if person.deliberation and person.beliefs.in_view:
        see_who_is_leaving(stage, person)  # those whom they pass on the road
        for who in person.beliefs.tails.keys() & person.beliefs.in_view.keys():
            tail = stage.world.people[who]
            if tail.place == origin and not (tail.leg and tail.leg.to == to):
                del person.beliefs.tails[who]  # they were only going the same way
    person.left_at[origin] = stage.now
    stage.world.move(person, to)
    move = Move(
        actor=person.id,
        place=to,
        causes=causes,
        witnesses=stage.witnesses(
            person, *[origin] * (not stage.world.conditions.is_veiled(person.id))
        ),
        from_=origin,
        departed=departed * TICK_SECONDS,
    )
    person.last_change = stage.record(move).id
    stage.prompt(person, move.id)
    stage.settle_in(person)
    refresh_exposure(stage, person, (move.id,))
