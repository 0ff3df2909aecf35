"""What each character can do, once their community and the house rules are counted in."""

from functools import lru_cache

from scenesim.rules.ladders import TERRIBLE
from scenesim.rules.snafu.circles import SENTENCES
from scenesim.scenario.cast import Member
from scenesim.scenario.magic import CASTERS
from scenesim.scenario.model import Scenario

_TALK = frozenset(("talks", "explains"))
_OF_ONE = _TALK | {"investigates", "learns", "flees", "follows", "rouses"}
_OF_A_CASTER = frozenset(("talks", "flees", "follows", "rouses"))
_OF_A_CROWD = frozenset(("talks", "learns", "gathers", "flees", "follows", "rouses"))


def known_words(scenario: Scenario, member: Member) -> set[str]:
    community = scenario.communities.get(member.snafu.community or "")
    return {*member.snafu.words, *(community.words if community else ())}


def mastery(scenario: Scenario, member: Member) -> dict[str, int]:
    community = scenario.communities.get(member.snafu.community or "")
    return (community.sources if community else {}) | member.snafu.mastery


@lru_cache(maxsize=1024)
def repertoire(scenario: Scenario, who: str) -> tuple[str, ...]:
    """Their spells and, in the Third Circle, every sentence of their words."""
    member = scenario.cast[who]
    words = known_words(scenario, member) if member.snafu.circle >= SENTENCES else set()
    sentences = [
        id_
        for id_, spell in (scenario.spells.items() if words else ())
        if id_ == " ".join(spell.words) and words.issuperset(spell.words)
    ]
    return tuple(dict.fromkeys((*member.spells, *sentences)))


def reactions_of(scenario: Scenario, member: Member) -> frozenset[str]:
    if member.reactions is not None:
        return frozenset(member.reactions)
    # To someone who would believe anything, such as a newborn, nothing is news.
    if scenario.rules.reactions == "none" or member.heads[-1][0] <= TERRIBLE:
        return frozenset()
    casts = member.kind in CASTERS.values()
    usual = _OF_A_CASTER if casts else _OF_A_CROWD if member.kind == "crowd" else _OF_ONE
    return usual if scenario.rules.reactions == "all" else usual & _TALK
