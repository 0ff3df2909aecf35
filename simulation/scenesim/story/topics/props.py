"""A magician's ways of working on an audience."""

from scenesim.chronicle.events import Challenge, Elicit, Fade, Hypnosis, Planned, Prepare
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import SAME_SUBJECT, Beat, tells
from scenesim.story.english import number, ordinal, span
from scenesim.story.reading import Reading


def began(use: Elicit, reading: Reading) -> int:
    if starts := reading.causes(use, Prepare):
        return starts[0].t
    return max(0, use.t - reading.scenario.props[use.prop].takes * TICK_SECONDS)


def tell_props(uses: list[Elicit], beat: Beat, reading: Reading) -> None:
    """Each prop once, however often it was tried."""
    for prop in dict.fromkeys(it.prop for it in uses):
        tries = [it for it in uses if it.prop == prop]
        first, start = tries[0], began(tries[0], reading)
        if reading.causes(first, Prepare):
            worked = span(tries[-1].t - start)
            bare = worked.removeprefix("an ").removeprefix("a ")
            beat.say("prepares", first, span=worked, bare_span=bare).t = start
        else:
            line = beat.say("uses", first)
            line.style, line.t = first.technique, start
            line.link = SAME_SUBJECT * (len(beat.lines) > 1)
        beat.lines[-1].until = tries[-1].t
        botch = min(tries, key=lambda it: it.bonus)
        if is_turned_round := botch.bonus < 0 < tries[-1].bonus:
            line = beat.say("backfires", botch)
            line.style, line.link = "at_first", "but"
        tell_result(tries, beat, reading)
        if is_turned_round and beat.lines[-1].link:
            beat.lines[-1].style = "after_a_botch"


def tell_result(tries: list[Elicit], beat: Beat, reading: Reading) -> None:
    last = tries[-1]
    short = last.bonus > 0 and reading.knows_mind_of(last.actor) and shortfall(last, reading) > 0
    if last.bonus < 0:
        occasion = "backfires"
    elif len(tries) > 1 and (short or not last.bonus or all(it.bonus <= 0 for it in tries[:-1])):
        short |= not last.bonus and any(it.bonus > 0 for it in tries)
        occasion = f"{'short' if short else 'works' if last.bonus else 'flops'}_at_last"
    elif last.bonus:
        occasion = "works_short" if short else "works"
    else:
        occasion = "flops" if len(last.witnesses) > 1 else "flops_alone"
    count = len(tries)
    line = beat.say(occasion, last, *tries, tries=number(count), nth=ordinal(count))
    line.link = "but" if last.bonus <= 0 else "" if short else "and"
    line.style = "well" if last.bonus > 1 else "in_the_end" * (last.bonus < 0 and count > 1)
    line.own_only = occasion == "works" and not (line.style or last.defending)


def shortfall(latest: Elicit, reading: Reading) -> int:
    """The levels by which the spell is out of reach of this audience, with all that now counts."""
    spell = reading.scenario.spells[latest.spell]
    bonuses = {latest.technique: latest.bonus}
    for deed in reading.past_deeds(latest):
        if getattr(deed, "spell", None) != latest.spell:
            continue
        if isinstance(deed, Challenge) and deed.outcome == "collapses":
            break
        if isinstance(deed, Elicit | Fade):
            bonuses.setdefault(deed.technique, getattr(deed, "bonus", 0))
    at_best = max([spell.plausibility, *spell.likelier.values()])
    return latest.skepticism - at_best - sum(bonuses.values())


@tells(Hypnosis)
def _hypnosis(sitting: Hypnosis, beat: Beat, reading: Reading) -> None:
    beat.say("hypnotises" if sitting.outcome == "success" else "fails_to_hypnotise")
    beat.motive = next(iter(reading.causes(sitting, Planned)), None)
