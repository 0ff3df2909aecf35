"""What there is to find out, and the clues that bear on it."""

from collections.abc import Iterator
from typing import NamedTuple

from scenesim.adventure.clues import (
    Clue,
    left_by,
    to_belief,
    to_come,
    to_doubter,
    to_manner,
    to_purpose,
    to_spell,
)
from scenesim.adventure.cuts import threatens
from scenesim.adventure.desires import desires, live_wants
from scenesim.adventure.study import Study
from scenesim.adventure.verdicts import UNDOINGS
from scenesim.adventure.words import each
from scenesim.chronicle import events as e
from scenesim.chronicle import social
from scenesim.scenario.times import TICK_SECONDS

_MOST_SECRETS, _MOST_CLUES = 3, 3


class Secret(NamedTuple):
    text: str
    clues: list[Clue]


def secrets(study: Study) -> list[Secret]:
    """Those nearest the crisis. The last needs at least two clues."""
    stake = study.standing.stake
    in_time = (it for it in study.forecast.likely() if it.t <= study.forecast.question.t)
    blows = (it.milestone for it in in_time if threatens(it.milestone, stake))
    striking = {who for it in blows for who in (it.who, *it.others)}
    others = (it for it in study.principals if it in striking and it != stake.who)
    worst = study.forecast.harmers[:1]
    suspects = sorted(dict.fromkeys((*study.foes, *others)), key=lambda it: it not in worst)
    against = [it for it in suspects if desires(study.standing, study.words, it)]
    is_a_duel = stake.is_a_life and any(
        stake.who in study.standing.opponents_of(it) for it in against
    )
    # A ritual that the party is watching is no secret from them.
    focus = study.standing.focus
    is_plain = against and focus and study.standing.is_begun and focus.place == study.start
    # That someone wants a thing is no secret from those whom they have hired to get it.
    has_it = study.standing.holder.get(str(stake.thing)) == stake.who
    found = (
        *_agendas(study, [*against[:1], *[stake.who] * has_it]),
        *_watching(study),
        *_danger(study),
        *([] if is_plain else _authorship(study)),
        *_lies(study),
        *_agendas(study, [*against[1:], *[stake.who] * is_a_duel]),
        *_meddling(study),
        *_belief(study),
        *(_authorship(study) if is_plain else []),
    )
    kept, given = list[Secret](), {""}
    for text, clues in found:
        fresh = [*{_gist(it): it for it in reversed(clues) if _gist(it) not in given}.values()]
        fresh.sort(key=clues.index)
        if len(fresh) > (len(kept) == _MOST_SECRETS - 1) and len(kept) < _MOST_SECRETS:
            given.update(map(_gist, fresh[:_MOST_CLUES]))
            kept.append(Secret(text, fresh[:_MOST_CLUES]))
    return kept


def _gist(clue: Clue) -> str:
    """The same letter in two pockets is one clue."""
    return clue.text.partition(", ")[0]


def _authorship(study: Study) -> Iterator[Secret]:
    standing = study.standing
    if not (focus := standing.focus) or standing.stake.thing:
        return
    state = "made" if standing.is_cast else "works" if standing.is_begun else "plans"
    if standing.is_worn:
        state = "wears"
    elif standing.scenario.spells[focus.spell].effect.kind == "harm":
        state = "curses" if standing.is_begun else "aims"
    elif state == "plans" and standing.champion == focus.actor and study.foes:
        return  # it is what the party has been asked to help with
    elif state == "works" and standing.champion == focus.actor:
        if not standing.is_unready:
            return
        state = "unready"
    elif state == "made" and any(it.prop for it in standing.of_kind(social.Trace, focus.actor)):
        state = "dresses"
    text = study.say(f"secret.{state}", who=focus.actor, whom=focus.target)
    clues = to_spell(study, str(focus.actor), focus.spell)
    yield Secret(text, [*clues, *([] if standing.is_cast else to_come(study, str(focus.actor)))])


def _agendas(study: Study, people: list[str]) -> Iterator[Secret]:
    standing = study.standing
    author = standing.focus.actor if standing.focus and not standing.stake.thing else None
    for who in dict.fromkeys(it for it in people if it in standing.place and it != author):
        if wants := desires(standing, study.words, who):
            # A rival's secret is the rivalry, and not their own ambition.
            hero = study.words.names.person(standing.champion)
            hostile = (it for it in wants if who in study.foes and hero in it)
            yield _agenda(study, who, next(hostile, wants[0]))


def _agenda(study: Study, who: str, want: str) -> Secret:
    """The secret names their spell if any clue is to that, so that every clue bears on it."""
    standing, doings = study.standing, to_purpose(study, who)
    held = (it for it in standing.of_kind(e.Take, who) if standing.holder[it.thing] == who)
    taken = [it for it in held if it.thing == standing.stake.thing]
    if taken:
        return Secret(study.say("secret.took", who=who, thing=taken[-1].thing), doings)
    plans = (it for it in standing.cut.log.events if isinstance(it, e.Planned) and it.actor == who)
    stated = [it.goal for it in live_wants(standing, who)[:1]]
    plan = next((it for it in plans if not stated or it.goal in stated), None)
    marvel = (
        plan
        and plan.target != who
        and standing.scenario.spells[plan.spell].effect.kind == "transform"
    )
    # A foe's own marvel has nothing to do with it, and anyone else's want names theirs already.
    bears = plan and len(doings) < _MOST_CLUES and not (marvel and who in study.foes)
    means = to_spell(study, who, plan.spell) if plan and bears else []
    means = [it for it in means if it.text and it not in doings]
    worn = plan and study.words.change(plan.spell, who).get("worn")
    conjures = plan and standing.scenario.spells[plan.spell].effect.thing == plan.goal.target
    restates = conjures or (worn and str(worn) in want)
    entry = "secret.means" if means and not (marvel or restates) else "secret.wants"
    text = _design(study, who) or study.say(entry, who=who, want=want, spell=plan and plan.spell)
    clues = [*doings, *means, *to_come(study, who)]
    return Secret(text, clues if len(clues) > 1 else [*clues, *to_manner(study, who)])


def _design(study: Study, who: str) -> str:
    """How a foe will go about it, which is more than the cast list tells."""
    for step in (study.forecast.crisis, *study.forecast.likely()) if who in study.foes else ():
        it = step.milestone
        if it.sort in UNDOINGS:
            is_theirs = who in it.others and it.spell == study.standing.stake.spell
        else:
            is_theirs = who == it.who
        bears = threatens(it, study.standing.stake) or study.forecast.spreads_it(step)
        bears |= bool(study.standing.stake.thing) and it.whom in study.foes
        is_aware = study.standing.knows_of_spell(who, str(it.spell))
        use = "secret" if is_aware or it.sort != "countered" else "unaware"
        if is_theirs and bears and (text := step.worded(study.words, use, foe=who)):
            return text
    return ""


def _meddling(study: Study) -> Iterator[Secret]:
    """Other people's spells that bear on the stake, short of those that a friend would own to."""
    for it in filter(study.bears, study.standing.spells.values()):
        if it.actor != study.standing.stake.who and it.effect != "protect":
            yield Secret(study.at_work(it).rstrip("."), to_spell(study, str(it.actor), it.spell))


def _danger(study: Study) -> Iterator[Secret]:
    """Someone who means no harm, and is coming all the same."""
    standing, crisis = study.standing, study.forecast.crisis
    coming = [it for it in crisis.milestone.others if it in standing.place and it not in study.foes]
    if coming and crisis.sort == "seen":
        text = study.say("secret.danger", who=coming[: 1 if crisis.either else 2])
        yield Secret(text, [*to_doubter(study, coming[0]), *to_come(study, coming[0])])


def _belief(study: Study) -> Iterator[Secret]:
    if study.standing.hangs_on_belief:
        yield Secret(study.say("secret.belief"), to_belief(study))


def _watching(study: Study) -> Iterator[Secret]:
    standing, scenario = study.standing, study.standing.scenario
    opened = {cause for look in standing.of_kind(e.Look) for cause in look.causes}
    blinded = {it.target for it in standing.spells.values() if it.effect == "hex"}
    seen_by = {
        it.milestone.sensor
        for it in study.forecast.likely(least=0.1)
        if it.key in study.forecast.endings
    }
    for id_ in (it for it in standing.sensors if it not in blinded and it in seen_by):
        sensor = scenario.sensors[id_]
        clues = [
            left_by(
                study,
                "filed" if it.id in opened else "unopened",
                it,
                spell=it.shows[0],
                place=sensor.shown_in,
            )
            for it in standing.of_kind(e.Picture)
            if it.sensor == id_ and it.shows
        ][-1:]
        clues += [
            left_by(study, "retake", it)
            for it in standing.of_kind(social.Retake)
            if it.sensor == id_
        ][-1:]
        watchers = [who for who, place in standing.place.items() if place == sensor.shown_in]
        knowers = [who for who in standing.place if id_ in scenario.cast[who].knows_of]
        slots = {"sensor": id_, "place": sensor.shown_in}
        if sensor.every:
            waited = -(-max(0, standing.cut.tick - sensor.first) // sensor.every) * sensor.every
            every = each(sensor.every * TICK_SECONDS)
            due = study.when((sensor.first + waited) * TICK_SECONDS)
            clues.append(Clue(study.say("clue.timetable", every=every, time=due, **slots)))
        else:
            clues.append(Clue(study.say("clue.lens", **slots)))
        clues.append(Clue(study.say("clue.knows", others=knowers, **slots)))
        entry = (
            "clue.shown" if not watchers else "clue.readers" if sensor.every else "clue.watchers"
        )
        clues.append(Clue(study.say(entry, others=watchers[:2], **slots)))
        yield Secret(study.say("secret.watched", sensor=id_), clues)


def _lies(study: Study) -> Iterator[Secret]:
    standing = study.standing
    tales = [it for it in standing.of_kind(social.Tell) if not it.true and it.topic != "sensor"]
    for first in [it for it in tales if standing.focus and it.subject == standing.focus.spell][:1]:
        alike = [it for it in tales if it.subject == first.subject]
        clues = [left_by(study, "hearsay", it, others=it.listeners[:2]) for it in alike[:2]]
        misled = standing.of_kind(social.FindNothing)
        clues += [left_by(study, "nothing", it) for it in misled if it.spell == first.subject]
        entry = "secret.framed" if first.bent == "culprit" else "secret.false"
        slots = {"spell": first.subject, "place": first.where, "whom": first.by}
        if standing.reading.effects(first, social.Ask):
            entry, slots["whom"] = "secret.lured", first.listeners[0]
        yield Secret(study.say(entry, who=first.actor, **slots), clues)
