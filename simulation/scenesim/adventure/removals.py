"""Taking someone out of the futures is one cue, but it is a different scene for each threat."""

from collections.abc import Sequence

from scenesim.adventure.forecast import Forecast
from scenesim.adventure.standing import Standing
from scenesim.adventure.words import Noun, Words

STAND_OFFS = "thing", "place", "hero", "captive"
"""The ways in which the party faces someone down."""
_IN_PERSON = "countered", "disrupts", "strikes", "seizes"


def way_to_stop(standing: Standing, forecast: Forecast, people: Sequence[str]) -> str:
    """What they must be kept from, as the end of a `lever.away_` entry of the wordbook."""
    scenario, crisis = standing.scenario, forecast.crisis.milestone
    sensor = scenario.sensors.get(str(crisis.sensor))
    spells = ((who, it) for who in people for it in scenario.cast[who].spells)
    ritualists = {who for who, it in spells if scenario.spells[it].complexity}
    # Only foes are seized. Anyone else is talked into staying away.
    held = "captive" if {*people} <= {*standing.opponents_of(standing.champion)} else "all"
    if ritualists and crisis.sort not in _IN_PERSON:
        return held  # a ritual needs no nearness
    if sensor and all(standing.place[who] == sensor.shown_in for who in people):
        return "pictures" if sensor.every else "screen"
    if standing.stake.thing:
        return "thing"
    if len({who in forecast.doubters for who in people}) > 1:
        return "all"
    if people[0] in forecast.doubters:
        return "sight" if standing.is_a_guise else "site"
    # A mystic can undo a spell, or starve another of power, without coming near.
    are_mystics = {scenario.cast[who].kind for who in people} == {"mystic"}
    is_a_rival = scenario.cast[standing.champion].kind == "mystic"
    if are_mystics and (is_a_rival or crisis.sort == "countered"):
        return held
    if crisis.sort == "countered" and standing.focus and not standing.is_a_guise:
        return "place"
    means_it = held == "captive" or any(scenario.cast[who].wants for who in people)
    return "hero" if means_it else "all"


def keeping_away(
    standing: Standing, forecast: Forecast, words: Words, people: Sequence[str], only: bool = False
) -> str:
    named = words.people(people)
    return words.say(
        f"lever.away_{way_to_stop(standing, forecast, people)}",
        others=Noun(f"only {named.name}", named.plural, named.forms) if only else named,
        hero=standing.champion,
        thing=standing.stake.thing,
        spell=standing.focus and standing.focus.spell,
        site=standing.site,
        deadline=words.when(forecast.question.t, standing.t),
    )
