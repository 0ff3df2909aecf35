"""Lines for what can happen to anyone."""

from scenesim.chronicle import events as e
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import listed
from scenesim.story.entries.common import actor, doing, entry
from scenesim.story.names import Names, spaced

_ENDINGS = {
    "challenge": "it was disbelieved",
    "sleep": "its caster fell asleep",
    "expiry": "its time ran out",
    "counterspell": "it was countered",
    "dismissed": "its caster let it go",
    "taken_out": "its caster was taken out",
}
_ERRANDS = {
    "cue": "on cue",
    "routine": "as usual",
    "want": "by choice",
    "danger": "to get out of danger",
    "shelter": "to sleep in safety",
    "look": "to have a look",
    "spectacle": "drawn by a spectacle",
    "fright": "in fright",
    "asked": "as asked",
    "return": "going back",
}
_DESPAIRS = {
    "no_means": "has no means to that end",
    "no_way": "sees no way to get at it, as things stand",
    "unsafe": "finds it too risky, as things stand",
    "no_chance": "sees no chance of it, as things stand",
    "no_time": "cannot manage it in time",
}
_HOPELESS = {
    "magician": " (too much doubt in any audience on offer, or too many failures)",
    "mystic": " (too little energy for the reach, too much backlash, or too many failures)",
    "wizard": " (too much strain for the power, or too many failures)",
}
_OBSTACLES = {
    "no_energy": "the power is too little, or its backlash too dangerous",
    "unwilling": "refused",
    "absent": "not there",
}
_TACTICS = {
    "shut_door": "shut {0}",
    "let_go": "let go of {0}",
    "lure": "lure {0} to {1}",
    "recruit": "bring {0} to {1}, to believe",
    "bring_skeptic": "bring {0} to {1}, to doubt",
    "shadow": "follow {0} to {1}",
    "disrupt": "break in on {0}",
    "fetch": "ask {0} to {1}",
    "look": "go to {1} and look at {0}",
}


def wanting(goal: e.Goal, names: Names, who: str | None = None) -> str:
    """What follows the words "`who` wants"."""
    form, target, what = goal
    if form in ("have", "prevent"):
        return f"to {form} {(names.thing if form == 'have' else names.spell)(target)}"
    if not what:
        return f"to {'be avenged on' if form == 'avenge' else form} {names.target(target)}"
    state = names.in_place(what) if form == "at" else names.trait(what)
    subject = "" if target == who else f"{names.target(target)} "
    return f"{subject}{'not to' if form == 'is_not' else 'to'} be {state}"


def _when(t: int, names: Names) -> str:
    return names.scenario.clock.stamp(t // TICK_SECONDS)


@entry.register
def _(cue: e.Cued, names: Names) -> str:
    whom = f" for {actor(cue, names)}" if cue.actor else ""
    return f"cue{whom}: {spaced(cue.does)}."


@entry.register
def _(plan: e.Planned, names: Names) -> str:
    alone = ", with nobody watching" * (names.scenario.spells[plan.spell].system == "observer")
    audience = f", before {names.people(plan.audience)}" if plan.audience else alone
    purpose = "" if plan.purpose == "want" else f" (to {spaced(plan.purpose)})"
    props = f", using {listed([names.prop(each) for each in plan.props])}" if plan.props else ""
    return (
        f"{doing(plan, names, 'plan')} to cast {names.spell(plan.spell)}{purpose} "
        f"{names.in_place(plan.venue)}{audience}{props}. "
        f"Reckoned chance {plan.chance:.0%}, by {_when(plan.expected, names)}."
    )


@entry.register
def _(despair: e.GaveUp, names: Names) -> str:
    want = wanting(despair.goal, names, despair.actor)
    is_magic = despair.reason == "no_chance" and despair.goal.form in ("is", "is_not")
    why = _HOPELESS.get(names.scenario.cast[str(despair.actor)].kind, "") * is_magic
    return f"{doing(despair, names, 'want')} {want}, but {_DESPAIRS[despair.reason]}{why}."


@entry.register
def _(met: e.WantMet, names: Names) -> str:
    return (
        f"{actor(met, names)} wanted {wanting(met.goal, names, met.actor)}, and it "
        f"is{' still' * met.kept} so."
    )


@entry.register
def _(thwarted: e.Thwarted, names: Names) -> str:
    subject = f" {names.tried(thwarted)}" if thwarted.subject else ""
    deed = {"go": "get to", "elicit": "use"}.get(thwarted.tried, spaced(thwarted.tried))
    return (
        f"{actor(thwarted, names)} cannot {deed}{subject}: "
        f"{_OBSTACLES.get(thwarted.reason) or spaced(thwarted.reason)}."
    )


@entry.register
def _(start: e.SetOut, names: Names) -> str:
    return (
        f"{doing(start, names, 'set out')} for {names.place(start.to)}, {_ERRANDS[start.reason]}."
    )


@entry.register
def _(move: e.Move, names: Names) -> str:
    origin, goal = names.place(move.from_), names.place(str(move.place))
    return f"{doing(move, names, 'reach')} {goal} from {origin}."


@entry.register
def _(turn: e.TurnBack, names: Names) -> str:
    return f"{doing(turn, names, 'turn back')} on the way to {names.place(turn.toward)}."


@entry.register
def _(door: e.Door, names: Names) -> str:
    ends = listed([names.place(end) for end in names.scenario.routes_by_id[door.route].between])
    by = f", by the hand of {actor(door, names)}" if door.actor else ""
    return f"the door between {ends} is now {door.state}{by}."


@entry.register
def _(sleep: e.Sleep, names: Names) -> str:
    return f"{doing(sleep, names, 'fall asleep')}."


@entry.register
def _(wake: e.Wake, names: Names) -> str:
    return f"{doing(wake, names, 'wake')}."


@entry.register
def _(picture: e.Picture, names: Names) -> str:
    spells = listed([names.spell(each) for each in picture.shows]) or "no magic"
    return f"{names.sensor(picture.sensor)} records {spells} {names.in_place(str(picture.place))}."


@entry.register
def _(look: e.Look, names: Names) -> str:
    spells = [names.spell(it) + (" (since ended)" * (it in look.ended)) for it in look.shows]
    return (
        f"a picture from {names.sensor(look.sensor)}, taken {_when(look.taken, names)}, "
        f"shows {listed(spells) or 'no magic'} to {names.people(look.witnesses)}."
    )


@entry.register
def _(exposed: e.Exposed, names: Names) -> str:
    where = names.in_place(str(exposed.place))
    return f"{doing(exposed, names, 'be exposed')} to {exposed.hazard} {where}."


@entry.register
def _(harm: e.Harm, names: Names) -> str:
    met = [f"a {each} consequence".replace("a e", "an e") for each in harm.consequences]
    met += [f"stress box {harm.box}"] if harm.box else []
    is_spell = harm.source in names.scenario.spells
    return (
        f"{doing(harm, names, 'take')} a {harm.track} hit of {harm.amount} from "
        f"{names.spell(harm.source) if is_spell else harm.source}: "
        f"{listed(met) or 'too much to absorb'}."
    )


@entry.register
def _(out: e.TakenOut, names: Names) -> str:
    return f"{doing(out, names, 'be taken out')}."


@entry.register
def _(recovery: e.Recover, names: Names) -> str:
    what = {
        "threshold": "the Casting Threshold resets",
        "stress": "stress clears",
        "skepticism": "Skepticism returns",
    }.get(recovery.what, f"the {recovery.what} consequence heals")
    return f"{doing(recovery, names, 'recover')}: {what}."


@entry.register
def _(ended: e.SpellEnd, names: Names) -> str:
    if ended.reason == "expiry" and len(ended.causes) > 2:  # the third cause is a waking
        return f"{names.spell(ended.spell)} ends: its sleeper was woken."
    return f"{names.spell(ended.spell)} ends: {_ENDINGS[ended.reason]}."


@entry.register
def _(scheme: e.Scheme, names: Names) -> str:
    name_of = {"shut_door": names.route, "look": names.spell, "let_go": names.spell}
    subject = name_of.get(scheme.tactic, names.person)(scheme.subject)
    ploy = _TACTICS[scheme.tactic].format(subject, scheme.to and names.place(scheme.to))
    return (
        f"{doing(scheme, names, 'want')} {wanting(scheme.goal, names, scheme.actor)}. The plan is "
        f"to {ploy}."
    )


@entry.register
def _(take: e.Take, names: Names) -> str:
    holder = f" from {names.person(take.holder)}" if take.holder else ""
    return f"{doing(take, names, 'take')} {names.thing(take.thing)}{holder}."


@entry.register
def _(end: e.SceneEnd, names: Names) -> str:
    return f"the scene ends: {spaced(end.outcome)}."


@entry.register
def _(entered: e.Enter, names: Names) -> str:
    return f"{doing(entered, names, 'enter')} the scene {names.in_place(str(entered.place))}."


@entry.register
def _(left: e.Exit, names: Names) -> str:
    return f"{doing(left, names, 'leave')} the scene."


@entry.register
def _(fault: e.Disable, names: Names) -> str:
    return (
        f"{names.sensor(fault.sensor) if fault.sensor else names.source(str(fault.source))} fails."
    )
