"""A mystic's casting: gathering, roll by roll, and then the sentence."""

from scenesim.agents.actions import Aimed, Work
from scenesim.agents.character import Character, Underway
from scenesim.agents.mind import MOST_TRIES
from scenesim.agents.mystic import ventures
from scenesim.agents.mystic.judgement import Venture, prospect, would_swap
from scenesim.chronicle.snafu import Gather, Leak, SnafuCast
from scenesim.rules.snafu import gathering
from scenesim.rules.snafu.circles import FORMULAE
from scenesim.rules.snafu.conditions import Reach, afford
from scenesim.rules.snafu.dice import backlash, best
from scenesim.rules.snafu.sentence import resisted, speak
from scenesim.rules.strength import of_mystic
from scenesim.scenario.effects import TAKEN_OUT
from scenesim.scenario.repertoire import repertoire
from scenesim.scenario.times import MINUTE
from scenesim.scene.hooks import Working
from scenesim.scene.recoil import recoil
from scenesim.scene.stage import Causes, Stage, ids
from scenesim.scene.tasks import set_working, start_task, stop_task
from scenesim.scene.things import draw_on
from scenesim.scene.workings import Mark, begin_work, release, take_aim
from scenesim.world.distances import places_covered

_STRAIGHT_AFTER = 10 * MINUTE


def start(stage: Stage, mystic: Character, action: Work, causes: Causes) -> None:
    if not (mark := take_aim(stage, mystic, action.aimed, causes, unseen=True)):
        return
    aimed = action.aimed._replace(target=mark.target)
    mystic.note_try((aimed.spell, aimed.target), stage.now)
    if thing := ventures.artifact_for(mystic, stage.world.conditions, aimed.spell):
        artifact = stage.scenario.things[thing].artifact
        _speak(stage, mystic, Underway(aimed, [*causes]), artifact.energy if artifact else 0, thing)
    elif mystic.member.snafu.circle < FORMULAE or aimed.spell not in repertoire(
        stage.scenario, mystic.id
    ):
        stage.thwart(mystic, "cast", aimed.spell, "no_energy", causes)
    else:
        mystic.underway = Underway(aimed, [*causes], mystic.soul.energy)
        _gather_or_speak(stage, mystic, action, mystic.underway)


def _sources(stage: Stage, mystic: Character, underway: Underway) -> list[str]:
    """What they began drawing on stays theirs, for as long as it is at hand."""
    conditions = stage.world.conditions
    at_hand = conditions.sources_at_hand(mystic.id, mystic.place)
    kept = [id_ for id_ in underway.sources if id_ in at_hand]
    if kept:
        return kept
    fresh = ventures.sources_for(mystic, conditions, mystic.place, stage.now)
    return [id_ for id_ in fresh if not _is_anothers_turn(stage, mystic, id_)]


def _is_anothers_turn(stage: Stage, mystic: Character, source: str) -> bool:
    """In a dead heat for a source that runs dry, whoever drained it last time loses."""
    world = stage.world
    drained = world.last_change.get(("source", source))
    if not drained or stage.log[drained].actor != mystic.id:
        return False
    return any(
        other.underway
        and not other.underway.rolls
        and other.task
        and other.task.until == stage.now
        and source in ventures.sources_for(other, world.conditions, other.place, stage.now)
        for other in world.occupants(mystic.place)
        if other is not mystic
    )


def _as_they_see_it(stage: Stage, mystic: Character, underway: Underway) -> Venture:
    aimed, scenario = underway.aimed, stage.scenario
    target = str(aimed.target)
    aim = scenario.aim_of(scenario.spells[aimed.spell].effect, mystic.id, target)
    sites = (
        [mystic.whereabouts(target, stage.now)]
        if aim in ("self", "other")
        else [*scenario.sites_of(aim, target)]
    )
    places = mystic.place, mystic.place if mystic.place in sites else sites[0] or mystic.place
    sources = _sources(stage, mystic, underway)
    return ventures.venture(mystic, mystic.beliefs.conditions, aimed, sources, places, stage.now)


def _gather_or_speak(stage: Stage, mystic: Character, action: Work, underway: Underway) -> None:
    rules, aimed = stage.scenario.rules, underway.aimed
    venture = _as_they_see_it(stage, mystic, underway)
    rolls = gathering.rolls_allowed(mystic.member.snafu.capacity, rules.snafu_gathering)
    rolls = rolls - underway.rolls if len(venture.gathering) > 1 else 0
    odds, plenty = prospect(venture, underway.power, rolls), 2 * venture.meant.cost
    regardless = aimed.on_cue and odds.value <= 0
    if rolls and (underway.power < plenty if regardless else odds.spend is None and odds.value > 0):
        if not underway.rolls:
            underway.causes = [
                begin_work(stage, mystic, aimed.spell, str(aimed.target), tuple(underway.causes))
            ]
        set_working(stage, mystic, aimed.spell)
        start_task(stage, mystic, action, (), rules.snafu.gathering_takes)
        return
    mystic.underway = None
    set_working(stage, mystic, None)
    if odds.spend is None and not regardless:
        stage.thwart(mystic, "cast", aimed.spell, "no_energy", tuple(underway.causes))
        work = aimed.spell, aimed.target
        is_straight_after = stage.now - mystic.last_tried(("abandon", work)) < _STRAIGHT_AFTER
        if is_straight_after or mystic.has_tired_of(("abandon", work), stage.now, most=2):
            mystic.note_try(work, stage.now, MOST_TRIES)  # it is more than bad luck
        elif not underway.rolls:  # beaten to the source, which is likely to happen again
            mystic.note_try(work, stage.now)
        mystic.note_try(("abandon", work), stage.now)
        mystic.thwarted_at = None  # another try may go better, and their patience bounds the tries
        stage.prompt(mystic)
    else:
        spend = min(underway.power, plenty) if odds.spend is None else odds.spend
        underway.power -= spend
        _speak(stage, mystic, underway, spend, None)
    leak(stage, mystic, underway, ())


def finish(stage: Stage, mystic: Character, action: Work, causes: Causes) -> None:
    underway = mystic.underway
    assert underway
    if _is_needless(mystic, underway.aimed, stage.now):
        stop_task(stage, mystic, ())
        return
    venture, sources = _as_they_see_it(stage, mystic, underway), _sources(stage, mystic, underway)
    if sources:
        dice = stage.dice.faces(venture.gathering, mystic.id, "gather")
        haul = gathering.haul(dice, venture.kept, venture.faces)
        underway.power, underway.rolls = underway.power + haul.energy, underway.rolls + 1
        gathered = Gather(
            actor=mystic.id,
            place=mystic.place,
            causes=(underway.causes[-1],),
            witnesses=stage.witnesses(mystic),
            spell=underway.aimed.spell,
            sources=tuple(sources),
            dice=dice,
            energy=haul.energy,
            total=underway.power,
            sacrifice=haul.sacrifice,
            backlash=backlash(*haul),
        )
        underway.causes.append(stage.record(gathered).id)
        draw_on(stage, mystic, [id_ for id_ in sources if id_ not in underway.sources], gathered.id)
        underway.sources = sources
        _suffer(stage, mystic, venture, gathered.backlash, gathered.id)
    else:
        drained = (
            stage.world.last_change.get(("source", id_))
            for id_ in stage.world.conditions.sources_at_hand(mystic.id, mystic.place)
        )
        underway.causes += filter(None, drained)
    if mystic.awake:
        _gather_or_speak(stage, mystic, action, underway)


def _is_needless(mystic: Character, aimed: Aimed, now: int) -> bool:
    """Whoever it was to fell has been seen to fall meanwhile."""
    is_hostile = mystic.scenario.spells[aimed.spell].effect.kind in ("sleep", "harm")
    return is_hostile and not aimed.on_cue and TAKEN_OUT in mystic.state_of(str(aimed.target), now)


def _speak(
    stage: Stage, mystic: Character, underway: Underway, energy: int, artifact: str | None
) -> None:
    aimed, world = underway.aimed, stage.world
    if not (mark := take_aim(stage, mystic, aimed, tuple(underway.causes), unseen=True)):
        return
    spell = stage.scenario.spells[aimed.spell]
    venture = ventures.venture(
        mystic, world.conditions, aimed, [], (mystic.place, mark.site), stage.now
    )
    dice = stage.dice.faces(venture.speaking, mystic.id, "cast", aimed.spell)
    high, low = best(dice, 2)
    spoken, other = (
        speak(*two, venture.difficulty, venture.faces) for two in ((high, low), (low, high))
    )
    swapped = mystic.member.temperament == "cautious" and would_swap(venture, spoken, other, energy)
    spoken = other if swapped else spoken
    reach = afford(venture.meant, spoken.bonus_energy(energy), venture.least_radius)
    falls_short = spoken.works and reach.range < venture.meant.range
    # The base effect is on the mystic alone, where it is one that a person can bear.
    on_people = not {"self", "other"}.isdisjoint(spell.effect.aims)
    on_people &= spell.effect.kind not in ("teleport", "dispel")
    if falls_short:
        mystic.note_try(("short", aimed.spell, aimed.target), stage.now)
    if falls_short and on_people:
        mark = Mark(mystic.id, mystic.place)
        bitten = MOST_TRIES if spell.effect.nature.resisted_by else MOST_TRIES // 2
        mystic.note_try((aimed.spell, aimed.target), stage.now, bitten)
    onlookers = stage.onlookers(
        mystic, (mystic.id, *[mark.site] * (spoken.works and not falls_short)), spell.shows_to
    )
    cast = SnafuCast(
        actor=mystic.id,
        place=mystic.place,
        causes=tuple(underway.causes),
        witnesses=ids([mystic, *onlookers]),
        spell=aimed.spell,
        system="snafu",
        target=mark.target,
        outcome="success" if spoken.works else "failure",
        words=spell.words,
        artifact=artifact,
        energy=energy,
        dice=dice,
        swapped=swapped,
        difficulty=venture.difficulty,
        margin=spoken.margin,
        sacrifice=spoken.sacrifice,
        backlash=spoken.backlash(energy),
        meant=venture.meant,
        reach=reach,
        fused=spoken.works and ventures.would_fuse(mystic, aimed, stage.now),
    )
    stage.prompt(mystic, stage.record(cast).id)
    if cast.fused:
        mystic.soul.fused.append(cast.id)
    if spoken.works and (on_people or not falls_short):
        release(stage, _working(stage, mystic, aimed, cast, mark))
    _suffer(stage, mystic, venture, cast.backlash, cast.id)


def _working(stage: Stage, mystic: Character, aimed: Aimed, cast: SnafuCast, mark: Mark) -> Working:
    spell, reach = stage.scenario.spells[cast.spell], cast.reach
    amount = spell.effect.size * (1 + reach.traits)
    working = Working(cast, mystic, aimed, spell.effect, mark.site, of_mystic(cast.energy), amount)
    working.until = None if cast.fused else _expiry(stage, reach)
    if stage.scenario.aim_of(spell.effect, mystic.id, mark.target) == "place":
        working.places = places_covered(stage.world.atlas, mark.target, reach.radius)
    return working


def _expiry(stage: Stage, reach: Reach) -> int | None:
    lengths = (1, *stage.scenario.rules.snafu.durations)
    return stage.now + lengths[reach.duration] if reach.duration < len(lengths) else None


def _suffer(stage: Stage, mystic: Character, venture: Venture, amount: int, cause: int) -> None:
    if (amount := resisted(amount, venture.aegis)) and not mystic.health.taken_out:
        source = "backlash" if venture.track == "physical" else "curse"
        recoil(stage, mystic, amount, venture.track, source, cause)


def leak(stage: Stage, mystic: Character, underway: Underway, causes: Causes) -> None:
    soul = mystic.soul
    soul.energy = gathering.after_leakage(
        underway.power, mystic.member.snafu.capacity, len(soul.fused)
    )
    if lost := underway.power - soul.energy:
        stage.record(
            Leak(
                actor=mystic.id,
                place=mystic.place,
                causes=(*underway.causes[-1:], *causes),
                witnesses=(mystic.id,),
                lost=lost,
                kept=soul.energy,
            )
        )
