"""Composing scenarios until one is worth keeping."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import gcd
from random import Random
from typing import NamedTuple

from scenesim.errors import InputError, unknown
from scenesim.generator.composing import MOST_CAST, compose, fits, in_drawn_order
from scenesim.generator.draft import Draft
from scenesim.generator.ingredients import Setting
from scenesim.generator.pantry import Entry, Pantry
from scenesim.generator.pins import Pin
from scenesim.generator.templates import Data
from scenesim.generator.trials import Verdict, judge
from scenesim.generator.writing import as_yaml, without_notes
from scenesim.scenario.dead_ends import DeadEnd, dead_ends
from scenesim.scenario.loading import validate
from scenesim.scenario.section import keyword

MOST_PLACES = 7
_DRAFTS_OF_A_PLOT = 5
"""A plot gets several chances, or those that are easiest to please would crowd out the rest."""
_MOST_DRAFTS = 120
_DRAFTS_BEFORE_SETTLING = {Verdict.GOOD: 0, Verdict.FOREGONE: 4, Verdict.SPRAWLING: 9}
_DRAFTS_BEFORE_EXCUSING = 20


class Kept(NamedTuple):
    verdict: Verdict
    data: Data
    heading: list[str]


def named[Option](what: str, name: str | None, options: Mapping[str, Option]) -> list[Option]:
    """The one of that name, or all of them."""
    found = [it for id_, it in options.items() if name is None or keyword(id_) == keyword(name)]
    if not found:
        raise InputError(unknown(what, str(name), options))
    return found


def search(pantry: Pantry, seed: int, setting: str | None, plot: str | None, pin: Pin) -> str:
    settings = named("setting", setting, pantry.settings)
    if setting is None and pin.section("places"):
        settings = [Setting()]  # common stock belongs on any map
    plots = [it for it in named("plot", plot, pantry.plots) if fits(it, pantry, pin)]
    if not plots:
        raise InputError(f"the plot {plot!r} changes the map, so it cannot be used on a pinned one")
    best: Kept | None = None
    why = ""
    for count, (where, story, draft) in enumerate(_drafts(pantry, settings, plots, pin, seed)):
        try:
            data = compose(draft, story)
            if not pin.data and (
                len(data["places"]) > MOST_PLACES or len(data["cast"]) > MOST_CAST
            ):
                raise InputError("it is too large")
            scenario = validate(replace(draft.document, data=without_notes(data)))
            warnings = dead_ends(scenario)
            for warning in warnings:
                if count < _DRAFTS_BEFORE_EXCUSING or not _is_pinned(warning, pin):
                    raise InputError(_worded(warning))
            verdict = judge(scenario, best.verdict if best else Verdict.DULL)
            why = "no spell worked, or nobody stood in its way"
            if verdict > (best.verdict if best else Verdict.DULL):
                best = Kept(verdict, data, _heading(seed, where, draft, warnings))
        except InputError as error:
            why = str(error)
        if best and count >= _DRAFTS_BEFORE_SETTLING[best.verdict]:
            return as_yaml(best.data, best.heading)
    raise InputError(
        f"nothing worth running came of {_MOST_DRAFTS} drafts. Pin less, or try another plot. "
        f"The last was dropped because: {why}"
    )


def _drafts(
    pantry: Pantry, settings: list[Setting], plots: list[Entry], pin: Pin, seed: int
) -> Iterator[tuple[Setting, Entry, Draft]]:
    random = Random(f"scenario {seed}")
    for attempt in range(_MOST_DRAFTS // _DRAFTS_OF_A_PLOT):
        setting = random.choice(settings)
        drawn = in_drawn_order(plots, random) or plots
        if not attempt:
            setting = _dealt(settings, [1] * len(settings), seed)
            drawn = [_dealt(plots, [it.recipe.weight for it in plots], seed), *drawn]
        plot = _starring(drawn, Draft(pantry, setting, pin, random))[0]
        for _ in range(_DRAFTS_OF_A_PLOT):
            yield setting, plot, Draft(pantry, setting, pin, random)


def _dealt[Option](options: list[Option], weights: list[int], seed: int) -> Option:
    """From a shuffled deck, so that a run of seeds has each once before it has any twice."""
    unit = gcd(*weights)
    deck = [
        it
        for it, weight in zip(options, weights, strict=True)
        for _ in range(weight // unit if unit else 1)
    ]
    round_, position = divmod(seed, len(deck))
    Random(f"deck {round_}").shuffle(deck)
    return deck[position]


def _starring(plots: list[Entry], draft: Draft) -> list[Entry]:
    """Those whose first role a pinned caster can play, if there are any."""
    kinds = [kind for who, kind in draft.company.waiting.items() if draft.pin.is_caster(who)]
    leads = [(plot, next(iter(draft.kinds(plot.recipe).values()), None)) for plot in plots]
    return [plot for plot, kind in leads if kind in kinds] or plots


def _is_pinned(warning: DeadEnd, pin: Pin) -> bool:
    """Whether it is about something that the user wrote, which no draft may change."""
    section, id_, *rest = warning[0]
    written = pin.data.get(section)
    if not isinstance(written, dict):
        return bool(written)
    return id_ in written and (not rest or rest[0] in (written[id_] or ()))


def _worded(warning: DeadEnd) -> str:
    return f"{'.'.join(warning[0])}: {warning[1]}"


def _heading(seed: int, setting: Setting, draft: Draft, warnings: list[DeadEnd]) -> list[str]:
    plot, *rest = draft.added
    twists = dict.fromkeys(it.recipe.about for it in rest if it.path[0] == "complications")
    return [
        f"Generated by scenesim from seed {seed}. Change anything, then: scenesim run FILE",
        *[f"Setting: {setting.name}"] * bool(setting.name),
        f"Plot: {plot.recipe.about or plot.id}",
        *(f"Complication: {about}" for about in twists if about),
        *(f"Warning, of what was pinned: {_worded(warning)}" for warning in warnings),
    ]
