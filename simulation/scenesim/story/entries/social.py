"""Lines for what passes between people."""

from scenesim.chronicle import social as s
from scenesim.rules.ladders import FUDGE
from scenesim.story.entries.common import doing, entry, fudge_roll
from scenesim.story.names import Names

_NEWS = {
    "spell": "of {subject} {where}",
    "working": "of work on {subject} {where}",
    "trick": "that {subject} was a fraud",
    "lie": "that the tale of {subject} {where} was a lie",
    "attack": "of harm done by {subject} {where}",
    "theft": "that {subject} had been taken {where}",
    "sensor": "of {subject}",
}
_MOTIVES = {
    "believe": "as a believer",
    "doubt": "as a skeptic",
    "lure": "on a pretext",
    "come": "as a favour",
}
_SIGNS = {
    "scorch": "scorch marks",
    "circle": "a ritual circle",
    "remains": "remains",
    "picture": "a picture",
}


def subject_of(told: s.Tell, names: Names) -> str:
    name_of = {"sensor": names.sensor, "theft": names.thing}
    return name_of.get(told.topic, names.spell)(told.subject)


def sign(trace: s.Trace | s.Find, names: Names) -> str:
    return (
        names.prop(trace.prop)
        if trace.prop
        else f"{_SIGNS[trace.sign]} of {names.spell(trace.spell)}"
    )


@entry.register
def _(told: s.Tell, names: Names) -> str:
    subject = subject_of(told, names)
    news = _NEWS[told.topic].format(subject=subject, where=names.in_place(told.where))
    by = f", naming {names.person(told.by)}" if told.by not in (None, told.actor) else ""
    channel = f" over {names.channel(told.channel)}" if told.channel else ""
    truth = " The story is bent here." if told.bent else "" if told.true else " It is false."
    return (
        f"{doing(told, names, 'tell')} {names.people(told.listeners)}{channel} {news}{by}.{truth}"
    )


@entry.register
def _(ask: s.Ask, names: Names) -> str:
    roll = f" Dice {fudge_roll(ask.dice)}." if ask.dice else ""
    channel = f" over {names.channel(ask.channel)}" if ask.channel else ""
    return (
        f"{doing(ask, names, 'ask')} {names.person(ask.target)}{channel} to go to "
        f"{names.place(ask.to)}, {_MOTIVES[ask.motive]}.{roll} "
        f"The answer is {'yes' if ask.outcome == 'agrees' else 'no'}."
    )


@entry.register
def _(trace: s.Trace, names: Names) -> str:
    return f"a trace is left {names.in_place(str(trace.place))}: {sign(trace, names)}."


@entry.register
def _(found: s.Find, names: Names) -> str:
    return (
        f"{doing(found, names, 'take a hard look at' if found.prop else 'find')} "
        f"{sign(found, names)}."
    )


@entry.register
def _(nothing: s.FindNothing, names: Names) -> str:
    lie = f", so {names.person(nothing.lied_to_by)} lied" if nothing.lied_to_by else ""
    return f"{doing(nothing, names, 'find')} no sign of {names.spell(nothing.spell)}{lie}."


@entry.register
def _(excuse: s.Explain, names: Names) -> str:
    return f"{doing(excuse, names, 'explain away')} {names.spell(excuse.spell)} ({excuse.source})."


@entry.register
def _(order: s.Retake, names: Names) -> str:
    return f"{doing(order, names, 'order')} another picture from {names.sensor(order.sensor)}."


@entry.register
def _(change: s.ChangeOfMind, names: Names) -> str:
    verb = "doubt less" if change.shift < 0 else "doubt more"
    return (
        f"{doing(change, names, verb)}: Skepticism is now {FUDGE.name(change.skepticism)}, before "
        "mood."
    )


@entry.register
def _(turn: s.CrowdTurns, names: Names) -> str:
    return f"{doing(turn, names, 'turn')} {turn.mood} toward {names.person(turn.toward)}."


@entry.register
def _(split: s.Split, names: Names) -> str:
    return f"{doing(split, names, 'split')}: {split.count:,} go and {split.left:,} stay."


@entry.register
def _(merge: s.Merge, names: Names) -> str:
    return f"{doing(merge, names, 'be rejoined')} by {merge.count:,}, making {merge.total:,}."


@entry.register
def _(guess: s.Guess, names: Names) -> str:
    blamed = {"self": "a lapse of belief", "watcher": "an unseen watcher"}.get(guess.blames)
    return (
        f"{doing(guess, names, 'blame')} {blamed or names.person(str(guess.target))} for the end "
        f"of {names.spell(guess.spell)}."
    )


@entry.register
def _(grudge: s.Grudge, names: Names) -> str:
    return f"{doing(grudge, names, 'have')} a grudge against {names.person(grudge.target)}."


@entry.register
def _(vigil: s.Vigil, names: Names) -> str:
    return (
        f"{doing(vigil, names, 'stay awake')} for {names.spell(vigil.spell)}. Dice "
        f"{fudge_roll(vigil.dice)}."
    )


@entry.register
def _(attempt: s.Disrupt, names: Names) -> str:
    return (
        f"{doing(attempt, names, 'try')} to break {names.person(attempt.target)}'s work on "
        f"{names.spell(attempt.spell)}. Dice {fudge_roll(attempt.dice)}: {attempt.outcome}."
    )


@entry.register
def _(attempt: s.Rouse, names: Names) -> str:
    return (
        f"{doing(attempt, names, 'try')} to wake {names.person(attempt.target)}. "
        f"Dice {fudge_roll(attempt.dice)}: {attempt.outcome}."
    )


@entry.register
def _(noise: s.Uproar, names: Names) -> str:
    heard = names.people(it for it in noise.witnesses if it != noise.actor) or "nobody else"
    return f"an uproar {names.in_place(str(noise.place))} is heard by {heard}."
