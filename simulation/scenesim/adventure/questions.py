"""What is left to play for: a question for each tension that this seed's futures show."""

from collections.abc import Iterator
from itertools import islice

from scenesim.adventure.study import Study
from scenesim.chronicle import social
from scenesim.rules.ladders import FAIR

_MOST = 3


def questions(study: Study) -> list[str]:
    entries = (study.say(f"ask.{entry}", **slots) for entry, slots in _tensions(study))
    found = [*islice(filter(None, entries), _MOST)]
    return found if len(found) > 1 else [*found, study.say("ask.anyway")]


def _meets_bedtime(study: Study) -> bool:
    """Whether sleep would lose the stake, or leave the caster in a deadly place."""
    standing = study.standing
    member = standing.scenario.cast[standing.stake.who]
    if member.kind != "magician" or not standing.scenario.sleep_of(member):
        return False
    at_stake = any(
        it.sort == "ends_sleep" and it.key in study.forecast.endings for it in study.forecast.steps
    )
    return at_stake or bool(standing.scenario.places[standing.site].hazard)


def _tensions(study: Study) -> Iterator[tuple[str, dict[str, object]]]:
    """The most particular first."""
    standing, forecast, stake = study.standing, study.forecast, study.standing.stake
    hazard, hero = standing.scenario.places[standing.site].hazard, stake.who

    def foreseen(entry: str, *sorts: str) -> Iterator[tuple[str, dict[str, object]]]:
        for it in [step.milestone for step in study.steps if step.sort in sorts][:1]:
            yield entry, {key: value for key, value in it._asdict().items() if value}

    if hazard and standing.place.get(hero) == standing.site:
        yield "trapped" if stake.is_a_life else "hazard", {"cause": hazard.kind}
    if lever := study.lever("brings", "detains", helps=True):
        entry = "infants" if standing.is_mute(lever.tried.people[0]) else "believers"
        yield entry, {"others": lever.tried.people, "place": standing.vantage}
    elif study.lever("watches", "watches_fair", helps=False):
        yield "doubting_party", {}
    elif study.lever("watches", "watches_fair", "watches_poor", helps=True):
        yield "believing_party", {}
    wounds = (it.milestone for it in forecast.likely("hurt", "falls"))
    if stake.spell and any(it.who == hero and it.cause == "backlash" for it in wounds):
        yield "price", {}
    if standing.hangs_on_belief and _meets_bedtime(study):
        yield "sleep", {}
    if study.foes:
        duel = hero in standing.opponents_of(study.foes[0])
        if stake.is_a_life:
            yield "duel" if duel else "victim", {}
        else:
            yield "claims" if duel and stake.thing else "foe", {}
    for step in (it for it in study.steps if it.sort in ("takes", "seizes")):
        thief = step.milestone.who
        if step.milestone.thing != stake.thing and thief != hero and thief in study.principals:
            yield (
                "thief",
                {
                    "who": step.milestone.who,
                    "thing": step.milestone.thing,
                    "site": standing.vantage,
                },
            )
            break
    for lever in filter(None, [study.lever("blinds", helps=True)]):
        yield "sensor", {"sensor": lever.tried.cues[0].disable}
    for step in forecast.likely("tells", least=0.5):
        is_idle_talk = step.milestone.who not in (hero, *study.foes, *forecast.culprits[:1])
        if forecast.spreads_it(step) and is_idle_talk and step.milestone.who in study.principals:
            yield "gossip", {"who": step.milestone.who}
            break
    yield from foreseen("fallout", "fallout")
    yield from foreseen("accused", "blames_person")
    yield from foreseen("pawns", "asks_doubt", "asks_lure")
    for grudge in standing.of_kind(social.Grudge)[:1]:
        if {grudge.actor, grudge.target} <= set(study.principals):
            yield "grudge", {"who": grudge.actor, "whom": grudge.target}
    for friend in standing.friends_of(hero)[:1] if not stake.is_a_life else ():
        yield "friend", {"who": friend}
    for step in forecast.likely("converts"):
        if (
            standing.doubt[str(step.milestone.who)] > FAIR
            and step.milestone.who in study.principals
        ):
            yield "convert", {"who": step.milestone.who}
            break
    innocents = [
        it
        for it in forecast.doubters
        if it in study.principals and it not in study.foes and standing.doubt[it] > FAIR
    ]
    if innocents and standing.hangs_on_belief:
        yield "innocent", {"who": innocents[0]}
    yield from foreseen("mob", "hostile")
    yield f"{stake.sort}_{'won' if forecast.chance > 0.5 else 'lost'}", {}
