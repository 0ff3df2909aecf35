"""What a story leaves for someone to pick up: a winner, a quarrel, a rumour, a clue."""

from collections.abc import Iterator
from itertools import pairwise

from scenesim.chronicle import events as e
from scenesim.chronicle import social
from scenesim.chronicle.event import Event
from scenesim.story.beats import Line, Motive, Slots
from scenesim.story.english import span
from scenesim.story.told import Told
from scenesim.story.topics.harm import is_maiming


def last_word(told: Told) -> Iterator[Line]:
    """Whether someone who set out to spoil a spell had their way."""
    for motive in told.motives:
        theirs = (it.kind for it in reversed(told.events) if it.actor == motive.actor)
        if next(theirs, "") == "sleep":
            continue  # for all that the reader knows, they are still asleep
        if spells := _opposed_spells(motive, told):
            casters = [*dict.fromkeys(str(it.actor) for it in told.events if _is_for(it, spells))]
            if casters and not told.reading.pov and (style := _result(motive, spells, told)):
                slots: Slots = {"other": casters[:1], "spell": told.names.spell(min(spells))}
                line = Line("ends_opposed", motive, slots, style=style, by_name=True)
                line.style_after = ("ends_too_late", "in_time") if style == "stopped" else None
                yield line


def _is_for(deed: object, spells: set[str]) -> bool:
    return isinstance(deed, e.Cast | e.Begin) and deed.spell in spells


def _opposed_spells(motive: Motive, told: Told) -> set[str]:
    form, target, trait = motive.goal
    spells = told.scenario.spells
    casts = (it for it in told.of_kind(e.Cast) if it.actor != motive.actor)
    if form == "expose":
        return {it.spell for it in casts if it.actor == target}
    if form == "is_not":
        return {it.spell for it in casts if trait in spells[it.spell].effect.makes}
    return {target} if form == "prevent" else set()


def _result(motive: Motive, spells: set[str], told: Told) -> str:
    """Empty where it is not clear."""
    turns = (it for it in told.reading.events if isinstance(it, e.TakeHold | e.SpellEnd))
    fates = {it.spell: it for it in turns if it.spell in spells}.values()
    if motive.goal.form == "prevent":
        return "" if fates else _prevention(motive, spells, told)
    undone = [it for it in fates if getattr(it, "reason", "") in ("challenge", "counterspell")]
    if (
        undone
        and len(undone) == len(fates)
        and all(_is_their_doing(it, motive, told) for it in undone)
    ):
        was_kept = any(it.kept for it in told.of_kind(e.WantMet))
        return "won_too_late" if was_kept else _price(motive, told)
    thoughts = told.in_the_log(Event, motive.actor)
    last = [it.kind for it in thoughts if getattr(it, "want", None) == motive.want][-1:]
    has_quit = last == ["give_up"] and all(it.kind == "effect" for it in fates)
    is_settled = has_quit or told.gave_up(motive) or any(it.kept for it in told.of_kind(e.WantMet))
    if undone or not (fates and is_settled):
        return ""
    ends = (it for it in told.of_kind(e.SpellEnd) if it.spell in spells)
    return "lost_after_a_win" if any(_is_their_doing(it, motive, told) for it in ends) else "lost"


def _prevention(motive: Motive, spells: set[str], told: Told) -> str:
    """Of a spell that never took hold."""
    tries = [it for it in told.of_kind(e.Cast) if it.spell in spells]
    fell_short = any(it.system == "snafu" for it in tries[-1:])
    if fell_short or all(it.actor == motive.actor for it in told.of_kind(e.GaveUp)):
        return ""
    reading, deeds = told.reading, told.in_the_log(Event, motive.actor)
    work = [it for it in reading.events if _is_for(it, spells)]
    if isinstance(work[-1], e.Cast) and not getattr(work[-1], "interrupted", False):
        # The last try failed of itself, but it may be one that they had forced.
        return "won" if _set_back(work[-1].actor, deeds, told) else "won_by_luck"
    begun = max((it.id for it in work if it.kind == "begin"), default=0)
    since = [it for it in deeds if it.id > begun]
    if _set_back(work[-1].actor, since, told):
        return _price(motive, told)
    return "won" if any(it.kind in ("disrupt", "cast", "take") for it in deeds) else "won_by_luck"


def _set_back(caster: str | None, deeds: list[Event], told: Told) -> bool:
    """One of the deeds hurt the caster, or broke their concentration."""
    hits = (it for deed in deeds for it in told.reading.effects(deed, e.Harm))
    breaks = (it for it in deeds if isinstance(it, social.Disrupt) and it.outcome == "success")
    return any(it.actor == caster for it in hits) or any(it.target == caster for it in breaks)


def _is_their_doing(ended: Event, motive: Motive, told: Told) -> bool:
    """They countered it, or doubted it, or fetched those who did."""
    fetched = {it.target for it in told.of_kind(social.Ask) if it.actor == motive.actor}
    for cause in told.reading.causes(ended, Event) if ended in told.events else ():
        eyes = {it.who for it in cause.observers} if isinstance(cause, e.Challenge) else set()
        if cause.actor == motive.actor or not eyes.isdisjoint({motive.actor, *fetched}):
            return True
    return False


def _price(winner: Motive, told: Told) -> str:
    ends = (it for it in told.of_kind(e.SpellEnd) if it.reason == "challenge")
    if any(it.actor == winner.actor for it in ends):
        return "at_own_cost"
    thoughts = told.in_the_log(Event, winner.actor)
    since = next(it.id for it in thoughts if getattr(it, "want", None) == winner.want)
    blows = (it for it in told.of_kind(e.Harm) if it.actor == winner.actor and it.id > since)
    wounds = {each for it in blows for each in it.consequences}
    if wounds - {"mild"}:
        return "stopped_dearly" if winner.goal.form == "prevent" else "won_dearly"
    return {"expose": "exposed", "prevent": "stopped"}.get(winner.goal.form, "won")


def quarrels(told: Told) -> Iterator[Line]:
    for grudge in (it for it in told.reading.events if isinstance(it, social.Grudge)):
        settled = any(it.want == grudge.want for it in told.in_the_log(e.WantMet, grudge.actor))
        wrong_was_told = any(it.id in grudge.causes for it in told.events)
        pair = {grudge.actor, grudge.target}
        is_down = any(told.in_the_log(e.TakenOut, who) for who in pair)
        if wrong_was_told and pair <= told.people and not settled and not is_down:
            line = Line("ends_unsettled", grudge, {})
            wrongs = told.reading.causes(grudge, Event)
            if _sleeps_on(grudge.actor, told):
                line.style = "asleep"
            elif _is_scarred(str(grudge.actor), told) and _was_maimed_by_them(grudge, told):
                line.style, line.once = "in_pain", ("scars", grudge.actor)
            elif any(isinstance(it, social.Disrupt) for it in wrongs):
                line.style = "over_meddling"
            yield line


def _was_maimed_by_them(grudge: social.Grudge, told: Told) -> bool:
    """Wounds named in one breath with a grudge are read as its reason."""
    wounds = filter(is_maiming, told.in_the_log(e.Harm, grudge.actor))
    return any(by.actor == grudge.target for it in wounds for by in told.reading.causes(it, Event))


def _sleeps_on(who: str | None, told: Told) -> bool:
    naps = [it for it in told.of_kind(e.Sleep) if it.actor == who]
    return bool(naps) and not any(it.id > naps[-1].id for it in told.in_the_log(e.Wake, who))


def _is_scarred(who: str, told: Told) -> bool:
    wounds = [wound for it in told.in_the_log(e.Harm, who) for wound in it.consequences]
    healed = [it.what for it in told.in_the_log(e.Recover, who)]
    lasting = any(wounds.count(it) > healed.count(it) for it in ("severe", "extreme"))
    return lasting and not told.in_the_log(e.TakenOut, who)


def scars(told: Told) -> Iterator[Line]:
    grave = [it for it in told.of_kind(e.Harm) if is_maiming(it)]
    victims = dict.fromkeys(str(it.actor) for it in grave)
    if scarred := [who for who in victims if _is_scarred(who, told)]:
        crippled = [who for who in scarred if any(_cripples(it, who) for it in grave)]
        style, slots = "for_life" if crippled else "", {"others": crippled or scarred}
        yield Line("ends_hurt", grave[-1], {**slots}, style=style, once=("scars", *scarred))


def _cripples(harm: e.Harm, who: str) -> bool:
    return harm.actor == who and "extreme" in harm.consequences


def absentees(told: Told) -> Iterator[Line]:
    """Someone whom the premise names, and who never came into it."""
    reading, spells = told.reading, told.scenario.spells
    marvels = [it for it in told.of_kind(e.TakeHold) if spells[it.spell].effect.nature.showy]
    thefts = [it for it in told.of_kind(e.Take)[:1] if it.actor in reading.billed]
    for made in [*marvels, *thefts][:1]:
        showings = (it for it in reading.events if it.kind in (*_SIGHTINGS, "take"))
        seen_by = {who for it in showings for who in it.witnesses}
        seen_by |= {who for it in reading.events for who in getattr(it, "newcomers", ())}
        people = (who for who in reading.billed if told.scenario.cast[who].kind != "crowd")
        missing = (who for who in people if who not in seen_by | told.people)
        if others := [who for who in missing if not told.in_the_log(e.Cast, who)]:
            yield Line("ends_unseen_by", made, {"others": others})
        idle = (who for who in reading.billed if who not in told.people and _held_off(who, told))
        if others := [*idle]:
            yield Line("ends_unopposed", made, {"others": others})
        absent = (who for who in reading.billed if who not in told.people)
        if others := [who for who in absent if _was_forestalled(who, made, told)]:
            yield Line("ends_forestalled", made, {"others": others})


def _was_forestalled(who: str, made: Event, told: Told) -> bool:
    """They were against it, and it was over before they had any part in it."""
    ends = [it for it in told.of_kind(e.SpellEnd) if it.causes[0] in made.causes]
    asks = told.in_the_log(social.Ask, who)
    looks = (it.who for test in told.reading.events for it in getattr(test, "observers", ()))
    return bool(ends) and _is_against_it(who, told) and not asks and who not in looks


def _is_against_it(who: str, told: Told) -> bool:
    return any(it.is_not or it.expose or it.prevent for it in told.scenario.cast[who].wants)


def _held_off(who: str, told: Told) -> bool:
    """They were against it, and did nothing."""
    tests = told.of_kind(e.Challenge)
    has_looked = any(who == each.who for it in tests for each in it.observers)
    deeds = (it for it in told.in_the_log(Event, who) if it.kind in _OPPOSITION)
    return _is_against_it(who, told) and not has_looked and not any(deeds)


def gossip(told: Told) -> Iterator[Line]:
    """News of the story that has reached people who were never in it."""
    reading, spells = told.reading, {it.spell for it in told.of_kind(e.TakeHold)}
    seen_by = {who for it in reading.events if it.kind in _SIGHTINGS for who in it.witnesses}
    tellings = [it for it in reading.events if isinstance(it, social.Tell) and not reading.pov]
    for news in reversed(tellings):
        whole = (who for who in news.listeners if not told.scenario.cast[who].part_of)
        outsiders = [who for who in whole if who not in seen_by | told.people]
        is_of_it = news.subject in spells and news.topic in ("spell", "trick")
        is_a_marvel = is_of_it and told.scenario.spells[news.subject].effect.nature.showy
        if outsiders and is_a_marvel and news not in told.events:
            slots = {"others": outsiders, "marvel": told.names.marvel(news.subject)}
            yield Line("ends_in_talk", news, {**slots}, style="of_fraud" * (news.topic == "trick"))


_SIGHTINGS = "cast", "effect", "challenge", "notice", "look"
_OPPOSITION = "cast", "ask", "disrupt", "begin", "plan", "scheme", "assess"


def clues(told: Told) -> Iterator[Line]:
    """Marks that the story's events left, and that nobody has come to look at."""
    reading, ids = told.reading, {it.id for it in told.events}
    traces = [it for it in reading.events if isinstance(it, social.Trace)]
    for sign in ("scorch", "circle"):
        for trace in (it for it in traces if it.sign == sign and not ids.isdisjoint(it.causes)):
            if not reading.effects(trace, social.Find):
                yield Line("ends_with_a_clue", trace, {}, style=sign)


def relics(told: Told) -> Iterator[Line]:
    """A prop that is left for someone to find, once every marvel has been lost."""
    reading, props = told.reading, told.scenario.props
    turns = (it for it in reading.events if isinstance(it, e.TakeHold | e.SpellEnd))
    fates = {it.spell: it for it in turns}
    shown = {it.spell for it in told.of_kind(e.TakeHold)}
    if reading.pov or any(isinstance(fates[it], e.TakeHold) for it in shown):
        return
    looked_into = {it.spell for it in reading.events if isinstance(it, social.Find)}
    lasting = {it.prop for it in told.of_kind(e.Elicit) if not props[it.prop].uses}
    for trace in reversed([it for it in reading.events if isinstance(it, social.Trace)]):
        if trace.prop in lasting and trace.spell in shown - looked_into:
            yield Line("ends_with_a_relic", trace, {})


def brief_owners(told: Told) -> Iterator[Line]:
    """Whoever has just lost a thing that they had taken themselves."""
    takings = told.of_kind(e.Take)
    for won, lost in pairwise(takings[-2:]):
        if (won.thing, won.actor) == (lost.thing, lost.holder) and lost in told.lately:
            slots: Slots = {"thing": told.names.thing(won.thing), "span": span(lost.t - won.t)}
            yield Line("ends_empty_handed", won, slots, (lost,), by_name=True)


def curses(told: Told) -> Iterator[Line]:
    """A mystic's backlash that they have yet to be rid of."""
    for curse in reversed([it for it in told.of_kind(e.Harm) if it.source == "curse"]):
        healed = [it.what for it in told.in_the_log(e.Recover, curse.actor)]
        lingers = any(it not in healed for it in curse.consequences)
        is_grave = any(is_maiming(it) for it in told.of_kind(e.Harm) if it.actor == curse.actor)
        if lingers and not is_grave and not told.in_the_log(e.TakenOut, curse.actor):
            yield Line("ends_cursed", curse, {})
