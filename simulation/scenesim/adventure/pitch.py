"""What sells a seed: its title, and a hook of an image, a person and a ticking threat."""

from collections.abc import Collection, Iterator
from itertools import count

from scenesim.adventure.desires import desires
from scenesim.adventure.short_names import Page
from scenesim.adventure.study import Study
from scenesim.adventure.words import Words, roughly
from scenesim.chronicle import events as e
from scenesim.scenario.phrases import SLOT
from scenesim.story.english import capitalised, title_case

MOST_HOOK_WORDS = 50
_LONGEST_TITLE, _WORDINGS_TRIED = 8, 2
_COMMON_OPENERS = "The", "A", "An", "His", "Her", "Their", "Every", "There", "Something", "It"
_SURE = 0.95
_MODALS = ((_SURE, "sure"), (0.8, "expected"), (0.55, "likely"), (0.3, "possible"), (0, "remote"))


def title(study: Study, taken: Collection[str], own: bool) -> str:
    """None of those `taken`. The scenario's `own` is best if no other seed will come from it."""
    words, crisis, stake = study.words, study.forecast.crisis, study.standing.stake
    slots = study.slots() | {"time": words.scenario.clock.face(study.forecast.question.by)}
    if 0 < len(crisis.milestone.others) < 3 and not crisis.either:
        slots["others"] = crisis.milestone.others[:1]
    slots |= {key: it for key in ("who", "sensor") if (it := getattr(crisis.milestone, key))}

    def written(*entries: str) -> list[str]:
        return [title_case(it) for entry in entries for it in words.every_way(entry, **slots)]

    authors = [words.scenario.title] * _fits(study, words.scenario.title)
    made = *written(f"{crisis.sort}.title"), *authors, *written(f"title.{stake.sort}", "title.any")
    options = [*authors * own, *sorted(made, key=lambda it: len(it.split()) > _LONGEST_TITLE)]
    numbered = (f"{options[0]} ({number})" for number in count(2))
    return next(it for group in (options, numbered) for it in group if it not in taken)


def _fits(study: Study, title: str) -> bool:
    """Whether everyone and every sensor that it names has a part in the countdown."""
    names, steps = study.words.names, [it.milestone for it in study.steps]
    acting = {who for it in steps for who in (it.who, it.whom, it.sensor, *it.others)}
    acting.add(study.standing.stake.who)
    named = {who: names.person(who) for who in study.standing.place}
    named |= {id_: names.sensor(id_) for id_ in study.words.scenario.sensors}
    return all(id_ in acting for id_, it in named.items() if it.casefold() in title.casefold())


def hook(study: Study, page: Page, premise: bool) -> tuple[str, bool]:
    """And whether it has used up the scenario's `premise`, which it may if that is true."""
    scenario = study.standing.scenario
    lead = " ".join(scenario.premise.split()) if premise else ""
    # There are several wordings of a threat, and a shorter one may leave room for more.
    threats = [_threat(study) for _ in range(_WORDINGS_TRIED)]

    def told(on: Page, parts: list[str]) -> list[str]:
        kept = (on.quote(it) if it == lead else on.tell(it) for it in parts if it)
        return " ".join(map(capitalised, kept)).split()

    drafts = ([*opening, threat] for opening in _openings(study, lead) for threat in threats)
    fitting = (it for it in drafts if len(told(Page(scenario), it)) <= MOST_HOOK_WORDS)
    parts = next(fitting, threats[:1])
    return " ".join(told(page, parts)[:MOST_HOOK_WORDS]), bool(lead) and lead in parts


def _is_on_show(study: Study) -> bool:
    return study.standing.is_cast and bool(study.standing.stake.spell)


def _openings(study: Study, premise: str) -> Iterator[list[str]]:
    """The fullest first."""
    if _is_on_show(study):
        if image := _image(study):
            yield [_dated(study, image), _maker(study), _peril(study)]
            yield [_dated(study, image), _maker(study)]
        marvel, peril = _marvel(study), _peril(study)
        yield [marvel, peril]
        yield [marvel]
        return
    endeavour = [*_endeavour(study)]
    is_overtaken = study.standing.stake.thing and study.standing.of_kind(e.Take)
    if premise and not is_overtaken:
        named = f"{study.words.people([study.standing.stake.who]):short}" in premise
        yield [premise] if named else [premise, *endeavour]
    yield endeavour


def _image(study: Study) -> str:
    """The author's own words for the moment when the spell took hold."""
    focus, names = study.standing.focus, study.words.names
    assert isinstance(focus, e.TakeHold)
    who, phrases = str(focus.actor), study.standing.scenario.spells[focus.spell].phrases
    occasion = "appears_on_caster" if focus.target == who else "appears_on_place"
    name, place = study.words.people([who]), str(focus.place)
    slots = names.pronouns(who)._asdict() | {
        "who": name.name,
        "who_object": name.name,
        "whose": f"{name:'s}",
        "was": "was",
        "place": names.place(place),
        "in_place": names.in_place(place),
    }
    options = (*phrases.get(occasion, ()), *phrases.get(f"effect_{focus.effect}", ()))
    usable = (it for it in options if slots.keys() >= set(SLOT.findall(it)))
    return SLOT.sub(lambda it: slots[it[1]], next(usable, ""))


def _dated(study: Study, image: str) -> str:
    """The image is in the past tense, and the rest of a hook in the present."""
    assert study.standing.focus
    ago, first = roughly(study.standing.t - study.standing.focus.t), image.split()[0]
    names = map(study.words.names.person, study.standing.scenario.cast)
    is_a_name = first != "The" and any(first.removesuffix("'s") in it.split() for it in names)
    if not is_a_name and first not in _COMMON_OPENERS:
        # There is no telling whether its capital is a name's.
        return study.say("hook.image_apart", ago=ago, image=image)
    return study.say(
        "hook.image", ago=ago, image=image if is_a_name else image[0].lower() + image[1:]
    )


def _maker(study: Study) -> str:
    standing = study.standing
    focus = standing.focus
    assert isinstance(focus, e.TakeHold)
    if study.words.names.person(str(focus.actor)) in _image(study):
        return study.say("hook.fragile") if standing.hangs_on_belief else ""
    magician = standing.scenario.cast[str(focus.actor)].kind == "magician"
    entry = "believed" if magician else "doubted" if standing.hangs_on_belief else "worked"
    return study.say(f"hook.{entry}")


def _marvel(study: Study) -> str:
    standing = study.standing
    focus = standing.focus
    assert isinstance(focus, e.TakeHold)
    magician = standing.scenario.cast[str(focus.actor)].kind == "magician"
    return study.say("hook.marvel" if magician else "hook.stands")


def _peril(study: Study) -> str:
    standing = study.standing
    hazard = standing.scenario.places[standing.site].hazard
    exposed = hazard and standing.place.get(standing.stake.who) == standing.site
    entry = "hook.trapped" if standing.stake.is_a_life else "hook.exposed"
    return study.say(entry, cause=hazard.kind) if hazard and exposed else ""


def _endeavour(study: Study) -> Iterator[str]:
    standing, stake = study.standing, study.standing.stake
    wants = desires(standing, study.words, stake.who)
    if stake.is_a_life:
        yield _peril(study) or study.say("hook.hunted") or study.say("hook.in_danger")
    elif stake.place:
        yield study.say("hook.wants_out")
    elif stake.thing:
        holder = standing.holder[stake.thing]
        lies = holder if holder in standing.scenario.places else None
        if lies:
            yield study.say("hook.lies", place=lies)
        elif any(it.thing == stake.thing for it in standing.of_kind(e.Take)):
            fled = study.say("hook.fled", whom=holder, place=standing.bound.get(str(holder)))
            yield fled or study.say("hook.taken", whom=holder)
        else:
            yield study.say("hook.held", whom=holder)
        yield study.say("hook.covets") * (holder != stake.who)
    else:
        work = "at_work" if standing.scenario.spells[str(stake.spell)].complexity else "gathering"
        entry = f"hook.{work}" if standing.is_begun else f"hook.wants_{stake.sort}"
        place = standing.place[stake.who]  # power may be gathered far from where it is spent
        yield study.say(entry, want=next(iter(wants), ""), place=place) or study.say("hook.means")


def _threat(study: Study) -> str:
    crisis, words = study.forecast.crisis, study.words
    is_uncertain = crisis.either
    if is_uncertain:  # a hook has no room for everyone who might do it
        likeliest = crisis.milestone._replace(others=crisis.milestone.others[:1])
        crisis = crisis._replace(milestone=likeliest, either=False)
    wait = crisis.t - study.standing.t
    soon = words.say("soon.now" if wait < 90 else "soon.later", span=roughly(wait))
    slots: dict[str, object] = {
        "soon": soon,
        "will": _modal(words, crisis.probability),
        "hero": study.standing.stake.who,
        "site": study.standing.site,
    }
    slots["foe"] = study.foes[:1]
    slots["deadline"] = study.when(study.forecast.question.t)
    spell = crisis.milestone.spell
    slots["it"] = words.spell(spell).name if spell else "it"
    attacks = (it.milestone for it in study.forecast.likely("strikes", least=0.5))
    slots["weapon"] = next((it.spell for it in attacks if it.who == crisis.milestone.who), None)
    meant = crisis.milestone.others and set(crisis.milestone.others) <= set(study.foes)
    return (
        _race(study)
        or (is_uncertain and crisis.worded(words, "either", **slots))
        or (meant and crisis.worded(words, "malice", **slots))
        or crisis.worded(words, "armed", **slots)
        or crisis.worded(words, "opposed", **slots)
        or crisis.worded(words, "threat", **slots)
        or words.say(
            "hook.threat" if crisis.probability >= _SURE else "hook.risk",
            soon=soon,
            step=crisis.worded(words),
        )
    )


def _modal(words: Words, probability: float) -> str:
    return words.say(f"soon.{next(word for least, word in _MODALS if probability >= least)}")


def _race(study: Study) -> str:
    """When the likeliest thing is success, the threat is that it comes too late."""
    forecast = study.forecast
    wins = forecast.question.stake.sort == "works" and forecast.endings.get(forecast.crisis.key)
    if not wins or forecast.chance >= _SURE:
        return ""
    return study.say("hook.race", will=_modal(study.words, 1 - forecast.chance))
