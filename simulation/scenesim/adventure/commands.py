"""The command that carries a seed on, for when the players have done something."""

import json
import re
import shlex
from collections.abc import Sequence

from scenesim.adventure.futures import Moment
from scenesim.adventure.levers import Lever
from scenesim.lab.recipe import Recipe, flags
from scenesim.scenario.cues import Cue
from scenesim.scenario.times import MINUTE

_MOST_CUES = 2


def carry_on(recipe: Recipe, moment: Moment, levers: Sequence[Lever]) -> str:
    """With a lever for an example, if one needs nobody from outside the scenario's file."""
    written = recipe.scenario().cast
    usable = (
        it.tried.cues
        for it in levers
        if len(it.tried.cues) <= _MOST_CUES
        and all(not cue.who or cue.who in written for cue in it.tried.cues)
        and (it.tried.walks or not any(cue.after and not cue.supply for cue in it.tried.cues))
    )
    simplest = min(usable, key=len, default=())
    cues = map(_at_once, simplest)
    at = f"{moment.t} s" if moment.tick % MINUTE else moment.scenario.clock.stamp(moment.tick)
    words = ["scenesim", "futures", recipe.source, "--seed", str(moment.seed), "--at", at]
    words += (word for cue in cues for word in ("--then", _typed(cue)))
    return f"{shlex.join(words)} {flags(recipe.overrides)}".rstrip()


def _at_once(cue: Cue) -> Cue:
    """The command is for when the players have done it, so any walk is behind them."""
    given = {key: getattr(cue, key) for key in cue.model_fields_set - {"after"}}
    if cue.stay:
        given["stay"] = cue.stay + cue.after
    return Cue.model_construct(**given)


def _typed(cue: Cue) -> str:
    """
    >>> _typed(Cue.model_construct(who="Jo, Jr", put="hut", stay=1201))
    'who: "Jo, Jr", put: hut, stay: 61 min'
    """

    def value(given: object) -> str:
        if isinstance(given, str):
            return given if re.fullmatch(r"[^\W\d]\w*", given) else json.dumps(given)
        return "true" if given is True else f"{-(-int(str(given)) // MINUTE)} min"

    keys = sorted(cue.model_fields_set, key=lambda it: (it != "who", it != cue.verb, it))
    return ", ".join(f"{key}: {value(getattr(cue, key))}" for key in keys)
