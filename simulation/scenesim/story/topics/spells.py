"""Spells of any system taking hold, being stopped, being seen and ending."""

from itertools import takewhile

from scenesim.chronicle.dfrpg import Defence
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import (
    Cast,
    Challenge,
    Harm,
    Move,
    Notice,
    Recover,
    Sleep,
    SpellEnd,
    TakeHold,
    Wake,
    WantMet,
    Warded,
)
from scenesim.chronicle.social import Rouse
from scenesim.rules.ladders import TERRIBLE
from scenesim.rules.stress import ABSORBS
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.phrases import phrasebook
from scenesim.scenario.repertoire import reactions_of
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Line, Slots, Weight, tells
from scenesim.story.english import span
from scenesim.story.reading import Reading
from scenesim.story.topics.harm import tell_wound

_STILL_AGAPE = 120
"""Whoever explains a marvel away within so many seconds was not struck dumb by it."""
_A_GOOD_RUN = 2 * 3600
_WONDER = (
    "onlookers_panic",
    "onlookers_gasp",
    "onlookers_stare",
    "onlookers_frown",
    "onlookers_blink",
    "onlookers_nod",
)


def tell_effect(cast: Cast, beat: Beat, reading: Reading) -> None:
    for ward in [
        it for it in reading.effects(cast, Warded) if it.spell == cast.spell and it.t == cast.t
    ]:
        beat.events += [ward, *reading.effects(ward, SpellEnd)]
        occasion = {"stopped": f"stopped_by_{ward.by}", "broken": "breaks_block"}.get(ward.outcome)
        beat.say(occasion or "weakened", ward)
    for effect in reading.effects(cast, TakeHold):
        beat.events.append(effect)
        said = len(beat.lines)
        _tell_change(effect, beat, reading)
        for line in beat.lines[said : said + 1] if cast.system != "observer" else ():
            line.link = "but" if line.occasion in ("misses", "effect_heal_in_vain") else "and"
    if reading.effects(cast, TakeHold):
        _tell_wonder(cast, beat, reading)


def _tell_wonder(cast: Cast, beat: Beat, reading: Reading) -> None:
    """The less believable the spell, the louder those who see it are."""
    scenario, spell = reading.scenario, reading.scenario.spells[cast.spell]
    hidden = {it.who for it in getattr(cast, "observers", ()) if it.via in scenario.sensors}
    laymen = [
        who
        for who in cast.witnesses
        if scenario.cast[who].kind not in CASTERS.values()
        and reactions_of(scenario, scenario.cast[who])
    ]
    onlookers = [who for who in laymen if who not in hidden and who != cast.target]
    plain_to_see = spell.effect.nature.showy or spell.effect.kind == "teleport"
    onlookers = [who for who in onlookers if not reading.is_being_sent_off(who, cast)]
    if spell.system != "observer":  # only a magician's audience has been brought on by now
        onlookers = [who for who in onlookers if not scenario.cast[who].part_of]
    soon = reading.during(cast.t, cast.t + _STILL_AGAPE, Event)
    unmoved = {it.actor for it in soon if it.kind == "explain"}
    onlookers = [who for who in onlookers if who not in unmoved or spell.plausibility > TERRIBLE]
    if onlookers and plain_to_see:
        awed = sorted(onlookers, key=lambda who: scenario.cast[who].heads[0][0])
        line = beat.say(_WONDER[min(max(spell.plausibility, -4), 1) + 4], cast, others=awed[:2])
        line.once = "wonder", cast.spell if spell.system == "observer" else None


@tells(TakeHold)
def _out_of_nowhere(change: TakeHold, beat: Beat, reading: Reading) -> None:
    """For someone who saw what a spell did, and not its casting."""
    _tell_change(change, beat, reading)
    beat.weight = Weight.CRISIS


def _tell_change(change: TakeHold, beat: Beat, reading: Reading) -> None:
    names, effect = reading.names, reading.scenario.spells[change.spell].effect
    aim = reading.scenario.aim_of(effect, str(change.actor), change.target)
    whom: str | list[str] = (
        [change.target] if aim != "place" else f"everyone {names.in_place(change.target)}"
    )
    match effect.kind:
        case "harm":
            for dodge in reading.effects(change, Defence):
                if dodge.outcome == "miss":
                    beat.say("misses", change, victim=[str(dodge.actor)])
            for harm in reading.effects(change, Harm):
                tell_wound(harm, beat, reading, about=change)
        case "dispel":
            for ended in reading.effects(change, SpellEnd):
                tell_ending(ended, "counterspell", beat, reading)
        case "teleport":
            for move in reading.effects(change, Move):
                beat.events.append(move)
                beat.say(
                    "effect_teleport_self" if aim == "self" else "effect_teleport",
                    change,
                    traveller=[change.target],
                    in_goal=names.in_place(str(move.place)),
                )
        case "heal":
            mended = any(it.what in ABSORBS for it in reading.effects(change, Recover))
            beat.say("effect_heal" if mended else "effect_heal_in_vain", change, whom=whom)
        case "sleep":
            _tell_sleep(change, beat, reading)
        case "sway" if change.amount < 0:
            beat.say("effect_sway_against", change, whom=whom)
        case "conjure":
            beat.say(
                "effect_conjure", change, thing=names.thing(str(effect.thing), indefinite=True)
            )
        case kind if f"effect_{kind}" in phrasebook():
            own = aim == "self" and f"effect_{kind}_self" in phrasebook()
            line = beat.say(f"effect_{kind}{'_self' * own}", change, whom=whom)
            line.own_only = own and any(it.occasion == "evokes_block" for it in beat.lines)
        case _ if not effect.nature.lasts and not effect.makes:
            pass  # the casting says all that there is to say
        case _ if effect.takes and not effect.gives:
            beat.say("effect_loses", change, trait=names.trait(effect.takes[0]))
        case _ if aim != "place":
            beat.say(f"appears_on_{'caster' if aim == 'self' else 'other'}", change)
        case _:
            is_a_thing = names.is_a_thing(change.spell, change.target)
            line = beat.say("appears_on_place", change, in_target=names.in_place(change.target))
            is_a_noun = effect.gives and " " in names.trait(effect.gives[0])
            own_words = reading.scenario.spells[change.spell].phrases
            has_an_image = "appears_on_place" in own_words and not reading.pov
            has_an_image &= not names.is_named_as_magic(change.spell)
            line.style = "" if (is_a_thing and not is_a_noun) or has_an_image else "by_trait"


def _tell_sleep(change: TakeHold, beat: Beat, reading: Reading) -> None:
    """And that it was over at once, if it was."""
    if not (sleeps := reading.effects(change, Sleep)):
        return
    beat.events += sleeps
    beat.say("effect_sleep", change, whom=[str(it.actor) for it in sleeps])
    wake = _waking_from(sleeps[0], reading) if len(sleeps) == 1 else None
    if wake and not reading.causes(wake, Rouse):
        line = beat.say("sleeps_it_off", wake, span=span(wake.t - change.t))
        line.style, line.untimed = "at_once" * (wake.t - change.t < 60), True
        line.own_only, line.once, line.link = not line.style, ("wakes", wake.id), "but"


def _waking_from(sleep: Sleep, reading: Reading) -> Wake | None:
    return next((it for it in reading.next_deeds(sleep) if isinstance(it, Wake)), None)


def waking(beat: Beat, told: list[Beat], reading: Reading) -> list[Line]:
    """For whoever takes part in a beat when the reader last saw them asleep."""
    first, waker = beat.events[0], Beat([])
    parties = first.actor, *getattr(first, "newcomers", ())
    sleeps = (it for each in told for it in each.events if isinstance(it, Sleep))
    for sleep in (it for it in sleeps if it.actor in parties):
        if (wake := _waking_from(sleep, reading)) and (
            wake.id < first.id or wake.t <= beat.t != first.t
        ):
            line = waker.say("wakes", wake, span=span(wake.t - sleep.t))
            line.style, line.once = "from_a_spell", ("wakes", wake.id)
            line.style_after = "effect_sleep", "in_time"
            for rouse in reading.causes(wake, Rouse):
                slots: Slots = {"whom": [rouse.target]}
                waker.lines[-1] = Line("rouses", rouse, slots, (wake,), once=line.once)
    return waker.lines


def tell_ending(ended: SpellEnd, reason: str, beat: Beat, reading: Reading) -> None:
    beat.events += [ended] * (ended not in beat.events)
    line = beat.say(f"ends_by_{reason}", ended, spell=reading.names.marvel(ended.spell))
    is_undone = reason in ("challenge", "counterspell")
    line.style = "on_person" * (is_undone and reading.names.is_worn(ended.spell, ended.target))
    effect = reading.scenario.spells[ended.spell].effect
    is_a_state = effect.makes and not reading.names.is_a_thing(ended.spell, ended.target)
    if is_a_state and not line.style and reason in ("challenge", "counterspell", "expiry"):
        line.style = "by_trait" * (
            effect.nature.showy and reading.names.is_named_as_magic(ended.spell)
        )
    if reason == "expiry" and not line.style and not effect.nature.showy:
        line.style = "as_magic"
    if reason == "sleep":
        line.style = _manner_of_sleep(ended, reading)


def _manner_of_sleep(ended: SpellEnd, reading: Reading) -> str:
    for sleep in (it for it in reading.causes(ended, Sleep) if reading.causes(it, TakeHold)):
        wake = _waking_from(sleep, reading)
        return "briefly" if wake and wake.t - sleep.t < 60 else "lulled"
    tonight = takewhile(lambda it: it.kind != "wake", reading.past_deeds(ended))
    return "on_watch" * any(it.kind == "vigil" for it in tonight)


@tells(SpellEnd)
def _end(ended: SpellEnd, beat: Beat, reading: Reading) -> None:
    casts = reading.causes(ended, Cast)
    if len(casts) < 2 or ended.reason != "dismissed":
        reason = ended.reason if reading.knows_mind_of(ended.actor) else "challenge"
        tell_ending(ended, reason, beat, reading)
        for cast in casts[:1] if reason == "expiry" else ():
            beat.lines[-1].once = "lapses", cast.id
        spell = reading.scenario.spells[ended.spell]
        slight = not spell.effect.nature.showy or (spell.system == "dfrpg" and not spell.complexity)
        has_served = any(
            isinstance(it, WantMet) and it.kept and it.goal.what in spell.effect.makes
            for it in reading.past_deeds(ended)
        )
        was_a_flash = spell.system != "observer" and casts and ended.t - casts[0].t < 60
        is_an_epilogue = ended.reason == "expiry" and (
            any(it.kept for it in reading.during(0, ended.t, WantMet))
            or not (reading.pov or _is_missed(ended, reading))
        )
        in_passing = slight or has_served or was_a_flash or is_an_epilogue
        beat.weight = Weight.SUPPORT if in_passing else Weight.TURN


def has_run_its_course(made: TakeHold) -> bool:
    """Whether it lasted long enough that to cast it again is mere upkeep."""
    return (made.until or 0) - made.t >= _A_GOOD_RUN


def _is_missed(ended: SpellEnd, reading: Reading) -> bool:
    """It had to last for longer, or it was brief and its caster goes on to cast it again."""
    makes = reading.scenario.spells[ended.spell].effect.makes
    wants = (it for it in reading.scenario.cast[str(ended.actor)].wants if it.is_ in makes)
    casts = [it.spell for it in reading.next_deeds(ended) if isinstance(it, TakeHold)]
    made = (it for it in reading.past_deeds(ended) if isinstance(it, TakeHold))
    if any(it.spell == ended.spell and has_run_its_course(it) for it in made):
        casts.clear()
    return any((it.until or 0) * TICK_SECONDS > ended.t for it in wants) or ended.spell in casts


def sight_of(met: Notice | Challenge, reading: Reading) -> str:
    aims = reading.scenario.spells[met.spell].effect.aims
    evident = met.place if aims == ("place",) else met.actor if aims == ("self",) else None
    target = next((it.target for it in reading.castings(met, Cast)), evident)
    return reading.names.sight(met.spell, target)


@tells(Notice)
def _notice(notice: Notice, beat: Beat, reading: Reading) -> None:
    if reading.scenario.spells[notice.spell].effect.nature.showy:
        beat.say("comes_upon", others=notice.newcomers, sight=sight_of(notice, reading))
        beat.weight = Weight.TURN if reading.pov else Weight.SUPPORT
