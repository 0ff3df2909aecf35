"""The shapes of story that are looked for."""

from scenesim.chronicle import events as e
from scenesim.chronicle.dfrpg import Evocation
from scenesim.chronicle.event import Event
from scenesim.chronicle.snafu import Gather
from scenesim.scenario.effects import ASLEEP
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.luck import chance_of
from scenesim.story.reading import Reading
from scenesim.story.sifting import On, Pattern, Same
from scenesim.story.topics.wells import rival_draws, wait_for_a_rival

_LONG_ODDS = 0.25
_ITS_CASTER, _ITS_SPELL = Same(0, "actor"), Same(0, "spell")


def _unseen(challenge: e.Challenge, _: Reading) -> bool:
    return challenge.actor not in challenge.witnesses


def _took_hold(cast: e.Cast, reading: Reading) -> bool:
    return bool(reading.effects(cast, e.TakeHold))


def _grave(harm: e.Harm, reading: Reading) -> bool:
    return any(wound != "mild" for wound in harm.consequences) and not reading.cure_for(harm)


def _overreached(roll: Event, _: Reading) -> bool:
    return bool(getattr(roll, "stress", 0) > (roll.kind == "cast"))


def _against_the_odds(cast: e.Cast, reading: Reading) -> bool:
    use = getattr(cast, "use", "")
    is_a_blow = use in ("attack", "counterspell")
    if isinstance(cast, Evocation) and cast.control < cast.power:
        return False  # it is the slip that was unlikely, and not the success
    is_theirs_to_win = use != "block" and (cast.actor == reading.lead or not is_a_blow)
    return is_theirs_to_win and chance_of(cast, reading.scenario) <= _LONG_ODDS


def _outvoted(challenge: e.Challenge, reading: Reading) -> bool:
    """A newcomer doubts it, and people who were already there keep it standing for good."""
    casts = reading.castings(challenge, e.Cast)
    ends = (it for cast in casts for it in reading.effects(cast, e.SpellEnd))
    was_lost = any(it.reason in ("challenge", "counterspell") for it in ends)
    if was_lost or _was_defended(challenge, reading):
        return False
    doubts = [
        it.skepticism > challenge.plausibility
        for it in challenge.observers
        if it.who in challenge.newcomers
    ]
    return all(doubts) and any(it.who not in challenge.newcomers for it in challenge.observers[1:])


def _was_defended(challenge: e.Challenge, reading: Reading) -> bool:
    return any(it.defending and it.bonus > 0 for it in reading.causes(challenge, e.Elicit))


def _was_a_skeptic(change: Event, reading: Reading) -> bool:
    member = reading.scenario.cast[str(change.actor)]
    saw_it = all(it.kind != "find" for it in reading.causes(change, Event))
    return member.kind != "crowd" and member.heads[0][0] > 0 and saw_it


def _just_in_time(met: e.WantMet, reading: Reading) -> bool:
    wants = reading.scenario.cast[str(met.actor)].wants[met.want : met.want + 1]
    is_a_race = met.goal.what != ASLEEP  # that is only ever a step on the way
    done = reading.when_done(met)
    return is_a_race and any(it.by and done > 0.85 * it.by * TICK_SECONDS for it in wants)


def _never_worked(tried: e.Elicit | e.Planned, reading: Reading) -> bool:
    is_for_itself = getattr(tried, "purpose", "want") == "want"
    made = (it for it in reading.events if isinstance(it, e.TakeHold))
    return is_for_itself and not any(it.spell == tried.spell for it in made)


def _flopped(botch: e.Elicit, reading: Reading) -> bool:
    return botch.bonus < 0 and _never_worked(botch, reading)


def _was_beaten_to_it(foiled: e.Thwarted, reading: Reading) -> bool:
    is_for_a_want = (
        getattr(reading.plan_behind(foiled, str(foiled.subject)), "purpose", "") == "want"
    )
    return is_for_a_want and bool(rival_draws(foiled, reading))


def _was_kept_waiting(draw: Gather, reading: Reading) -> bool:
    is_for_a_want = getattr(reading.plan_behind(draw, draw.spell), "purpose", "") == "want"
    return is_for_a_want and bool(wait_for_a_rival(draw, reading))


def _went_to_bed(ended: e.SpellEnd, reading: Reading) -> bool:
    return not any(reading.causes(it, e.TakeHold) for it in reading.causes(ended, e.Sleep))


def _was_no_shield(ended: e.SpellEnd, reading: Reading) -> bool:
    """The log gives the same reason for a shield that a blow breaks through."""
    return not reading.causes(ended, e.Warded)


_CAST = On("cast", test=_took_hold)
_SLEPT_ON = On("spell_end", test=_went_to_bed, actor=_ITS_CASTER, spell=_ITS_SPELL, reason="sleep")

PATTERNS = (
    Pattern(
        "stranger",
        "undone by a stranger",
        8,
        (_CAST, On("challenge", 0, _unseen, spell=_ITS_SPELL, outcome="collapses")),
    ),
    Pattern(
        "found_out",
        "found out",
        5,
        (_CAST, On("challenge", 0, spell=_ITS_SPELL, outcome="collapses")),
    ),
    Pattern("hubris", "hubris", 7, (On("draw", test=_overreached), On("fallout", 0))),
    Pattern(
        "overreach",
        "too much power",
        6,
        (On("cast", test=_overreached), On("harm", 0, _grave, actor=_ITS_CASTER)),
        crisis=0,
    ),
    Pattern(
        "long_shot", "the long shot", 5, (On("cast", test=_against_the_odds, outcome="success"),)
    ),
    Pattern(
        "pyrrhic", "a pyrrhic win", 6, (_CAST, On("harm", 0, _grave, actor=_ITS_CASTER)), crisis=0
    ),
    Pattern(
        "saviour",
        "the unwitting saviour",
        6,
        (_CAST, On("challenge", 0, _outvoted, spell=_ITS_SPELL, outcome="stands")),
    ),
    Pattern(
        "convert",
        "a skeptic converted",
        5,
        (_CAST, On("change_of_mind", 0, _was_a_skeptic, shift=-1)),
        hero=1,
    ),
    Pattern(
        "rumour",
        "a rumour come true",
        7,
        (On("tell", true=False), On("effect", spell=Same(0, "subject"), place=Same(0, "where"))),
        hero=1,
    ),
    Pattern(
        "goose_chase",
        "a wild goose chase",
        4,
        (On("tell", true=False), On("find_nothing", 0)),
        hero=1,
    ),
    Pattern(
        "revenge",
        "revenge",
        7,
        (
            On("grudge"),
            On("cast", actor=_ITS_CASTER, target=Same(0, "target")),
            On("harm", 1, actor=Same(0, "target")),
        ),
        crisis=0,
    ),
    Pattern(
        "decoy",
        "the decoy",
        6,
        (
            On("ask", motive="lure", outcome="agrees"),
            On("cast", actor=_ITS_CASTER, spell=_ITS_SPELL, outcome="success"),
        ),
    ),
    Pattern(
        "ambush",
        "the planted skeptic",
        8,
        (On("ask", motive="doubt", outcome="agrees"), On("challenge", 0, outcome="collapses")),
    ),
    Pattern(
        "second_wind",
        "back from defeat",
        6,
        (
            On("spell_end", reason="challenge"),
            On("cast", actor=_ITS_CASTER, spell=_ITS_SPELL, outcome="success"),
        ),
    ),
    Pattern(
        "fast_talk",
        "talked out of trouble",
        7,
        (
            On("elicit", test=lambda it, _: it.bonus > 0, defending=True),
            On("challenge", 0, _was_defended, spell=_ITS_SPELL, outcome="stands"),
        ),
    ),
    Pattern(
        "close_call", "a close call", 7, (_CAST, On("picture", 0, lambda it, _: bool(it.missed)))
    ),
    Pattern(
        "nick_of_time",
        "in the nick of time",
        6,
        (_CAST, On("want_met", 0, _just_in_time, actor=_ITS_CASTER)),
        crisis=0,
    ),
    Pattern(
        "vigil",
        "the lost vigil",
        7,
        (On("vigil"), _SLEPT_ON),
    ),
    Pattern(
        "held",
        "held to the end",
        4,
        (_CAST, On("want_met", actor=_ITS_CASTER, kept=True)),
        crisis=0,
    ),
    Pattern("overnight", "gone by morning", 3, (_CAST, _SLEPT_ON), crisis=0),
    Pattern("sisyphus", "the daily round", 4, (_CAST, _SLEPT_ON, _SLEPT_ON, _SLEPT_ON), crisis=0),
    Pattern("heist", "the heist", 6, (_CAST, On("take", actor=_ITS_CASTER))),
    Pattern(
        "duel",
        "a duel of spells",
        6,
        (_CAST, On("spell_end", 0, _was_no_shield, spell=_ITS_SPELL, reason="counterspell")),
    ),
    Pattern(
        "dry_well",
        "beaten to the well",
        7,
        (On("thwarted", test=_was_beaten_to_it, reason="no_energy"),),
    ),
    Pattern("queue", "kept waiting", 5, (On("gather", test=_was_kept_waiting),)),
    Pattern(
        "broken_circle",
        "the broken circle",
        8,
        (On("begin"), On("disrupt", spell=_ITS_SPELL, outcome="success")),
    ),
    Pattern(
        "flop",
        "the flop",
        4,
        (On("elicit", test=_flopped), On("give_up", actor=_ITS_CASTER)),
        crisis=0,
    ),
    Pattern(
        "never",
        "the thing that never was",
        2,
        (On("plan", test=_never_worked), On("give_up", actor=_ITS_CASTER, want=Same(0, "want"))),
    ),
    Pattern("marvel", "a marvel", 2, (_CAST,)),
)
