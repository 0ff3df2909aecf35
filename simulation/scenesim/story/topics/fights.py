"""A run of blows between two casters, told as one beat."""

from scenesim.chronicle.dfrpg import Evocation, Fallout
from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Harm, SetOut, Take, TakenOut, Warded
from scenesim.chronicle.social import Disrupt
from scenesim.story.beats import SAME_SUBJECT, Beat, Line
from scenesim.story.english import number, span, times
from scenesim.story.reading import Reading
from scenesim.story.topics.harm import state_after

_A_LULL, _LONGEST = 30, 600
_OF_THE_FIGHT = "effect", "defend", "ward", "harm", "taken_out", "fallout", "spell_end"


def blows_after(opening: Evocation, reading: Reading) -> list[Evocation]:
    pair, blows = (opening.actor, opening.target), [opening]
    later = reading.during(opening.t, opening.t + _LONGEST, Evocation)
    takings = reading.during(opening.t, opening.t + _LONGEST, Take)
    breaks = reading.during(opening.t, opening.t + _LONGEST, Disrupt)
    turns: list[Event] = [it for it in takings if it.holder in pair]
    turns += [it for it in breaks if it.actor in pair]
    turns += [
        it for it in later if it.use == "attack" and (it.actor in pair) != (it.target in pair)
    ]
    next_turn = min((it.id for it in turns if it.id > opening.id), default=None)
    for happened in later if opening.use == "attack" else ():
        if next_turn and happened.id >= next_turn:
            break
        if happened.id > opening.id and happened.actor in pair:
            if happened.t - blows[-1].t > _A_LULL:
                break
            blows.append(happened)
    return blows[1:]


def tell_fight(opening: Evocation, blows: list[Evocation], beat: Beat, reading: Reading) -> None:
    """All that follows the opening blow."""
    aftermath = _what_came_of([opening, *blows], reading)
    beat.events += [it for it in (*blows, *aftermath) if it not in beat.events]
    beat.until = blows[-1].t
    _tell_exchange(opening, blows, beat)
    starts = reading.during(opening.t, opening.t + _A_LULL, SetOut)
    onlookers = (it for it in starts if it.actor not in (opening.actor, opening.target))
    struck = {it.subject for it in reading.during(opening.t, opening.t + _LONGEST, Fallout)}
    onlookers = (it for it in onlookers if it.actor not in struck)  # they did not get far
    if fled := [it for it in onlookers if (it.reason, it.place) == ("fright", opening.place)]:
        fled = [it for it in fled if it.to == fled[0].to]
        beat.events += fled
        others, goal = [str(it.actor) for it in fled], reading.names.place(fled[0].to)
        beat.say("scatters", opening, *fled, others=others, goal=goal)
    strays = [it for it in aftermath if isinstance(it, Fallout) and it.wrecks == "person"]
    for stray in [it for it in strays if it.subject not in (opening.actor, opening.target)][:1]:
        beat.say("fallout_person", stray, subject=[stray.subject]).style = "in_a_fight"
    said = len(beat.lines)
    for who in (opening.target, str(opening.actor)):
        _tell_toll(who, aftermath, beat, reading)
    tolls = beat.lines[said:]
    if all(it.event.actor != opening.target for it in tolls):
        wards = [it for it in aftermath if isinstance(it, Warded) and it.target == opening.target]
        unhurt = Line("fight_leaves_unhurt", opening, {"other": [opening.target]}, (*wards,))
        unhurt.style = "shielded" * any(it.outcome == "stopped" for it in wards)
        was_reached = any(it.kind == "defend" and it.actor == opening.target for it in aftermath)
        unhurt.style = "untouched" if unhurt.style and not was_reached else unhurt.style
        unhurt.by_name = True
        beat.lines.insert(said, unhurt)
    for line in tolls:
        line.by_name = True
    if len(tolls) == 2 and tolls[0].slots == tolls[1].slots != {}:
        beat.lines.pop()
        tolls[0].style = "both"
        tolls[0].slots["others"] = [str(opening.actor), opening.target]
    elif [(it.occasion, it.style) for it in tolls] == [("fight_wounds", "")] * 2:
        first, second = tolls[0], beat.lines.pop()
        first.style, first.also = "each", (*first.also, second.event, *second.also)
        first.slots |= {"other": [str(second.event.actor)], "other_state": second.slots["state"]}


def _tell_exchange(opening: Evocation, blows: list[Evocation], beat: Beat) -> None:
    more = [it for it in blows if it.actor == opening.actor and it.use == "attack"]
    answers = [it for it in blows if it.actor != opening.actor and it.use == "attack"]
    blocks = [it for it in blows if it.actor != opening.actor and it.use == "block"]
    is_too_late = bool(blocks and more) and blocks[0].id > more[-1].id
    if answers:
        beat.say("fights_back", answers[0]).style = "in_kind" * (answers[0].spell == opening.spell)
    elif blocks and not is_too_late:
        answers = blocks
        beat.say("fight_blocks", blocks[0])
    if len(answers) > 1 and more:
        took = span(blows[-1].t - opening.t)
        beat.say("fight_goes_on", opening, *blows, span=took, count=number(len(blows) + 1))
    elif more:
        count = len(more)
        line = beat.say("keeps_striking", opening, *blows, count=number(count), times=times(count))
        line.link, line.style = ("", "regardless") if answers else (SAME_SUBJECT, "")
    if is_too_late and not answers:
        beat.say("fight_blocks", blocks[0]).style = "too_late"


def _what_came_of(blows: list[Evocation], reading: Reading) -> list[Event]:
    found: dict[Event, None] = {}
    waiting: list[Event] = [*blows]
    while waiting:
        effects = reading.effects(waiting.pop(), Event)
        fresh = [it for it in effects if it.kind in _OF_THE_FIGHT and it not in found]
        found |= dict.fromkeys(fresh)
        waiting += fresh
    return sorted(found, key=lambda it: it.id)


def _tell_toll(who: str, aftermath: list[Event], beat: Beat, reading: Reading) -> None:
    wounds = [it for it in aftermath if isinstance(it, Harm) and it.actor == who]
    own = [it for it in wounds if it.source in ("strain", "backlash")]
    if down := next((it for it in aftermath if isinstance(it, TakenOut) and it.actor == who), None):
        beat.say("fight_fells", down).style = "by_own_hand" * (wounds[-1] in own)
    elif lasting := [it for it in wounds if it.consequences]:
        line = beat.say("fight_wounds", *lasting, state=state_after(lasting))
        line.style = "by_own_hand" * all(it in own for it in lasting)
