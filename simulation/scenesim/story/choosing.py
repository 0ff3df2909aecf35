"""Which of the stories in a run to tell."""

from collections import defaultdict

from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.story import patterns
from scenesim.story.reading import Reading
from scenesim.story.sifting import Match, Pattern, best_match

_WORTH_A_LEAD, _WORTH_ITS_TURN = 4, 5
_FOR_A_CLASH, _FOR_A_SOLO = 1.5, 5
_FOR_THE_LEAD = 2.5
"""Added to a story of the first character who has wants, since the scene is about them."""


def matches(reading: Reading) -> list[Match]:
    """The best match of each pattern, best first."""
    by_kind: defaultdict[str, list[Event]] = defaultdict(list)
    for happened in reading.events:
        by_kind[happened.kind].append(happened)
    found = filter(None, (best_match(it, reading, by_kind) for it in patterns.PATTERNS))
    return sorted(found, key=lambda match: -match.score)


def _is_an_errand(match: Match, reading: Reading) -> bool:
    """Someone on the sidelines takes a thing, and nobody tries to stop them."""
    take = match.events[-1]
    if not isinstance(take, e.Take) or take.holder or take.actor in (reading.lead, *reading.billed):
        return False
    later = (it for it in reading.events if it.id > take.id and it.actor != take.actor)
    return not any(
        take.actor in (getattr(it, "holder", None), getattr(it, "target", None)) for it in later
    )


def _is_a_clash(match: Match, reading: Reading) -> bool:
    """Someone on its thread acts against someone else, on purpose."""
    return any(
        it.kind in ("disrupt", "grudge")
        or (isinstance(it, e.Take) and it.holder)
        or getattr(it, "use", "") in ("attack", "counterspell")
        or getattr(it, "motive", "") == "doubt"
        for it in map(reading.by_id.__getitem__, reading.thread(*match.events))
    )


def _is_a_solo(match: Match, reading: Reading) -> bool:
    """Someone on the sidelines works a spell, and nobody else has a part in it."""
    is_their_own = all(it.kind in ("cast", "harm", "draw", "fallout") for it in match.events)
    is_a_principal = match.hero in (reading.lead, *reading.billed)
    return is_their_own and not is_a_principal and not _is_a_clash(match, reading)


def matches_to_tell(reading: Reading, pattern: Pattern | None = None) -> list[Match]:
    """The first choice, and then each other person's best, unless the premise names a hero."""
    found = matches(reading)
    first = _first_choice([it for it in found if pattern in (None, it.pattern)], reading)
    others = (it for it in found if not pattern and not _is_an_errand(it, reading))
    by_person: dict[str | None, Match] = {}
    for match in (first, *others) if first else ():
        if match is first or (not reading.billed and match.pattern.stakes >= _WORTH_A_LEAD):
            by_person.setdefault(match.events[0].actor, match)
    return [*by_person.values()]


def _first_choice(found: list[Match], reading: Reading) -> Match | None:
    """Stories that share no caster take turns, by the seed."""
    lead = reading.lead
    theirs = [
        it for it in found if it.events[0].actor == lead and it.pattern.stakes >= _WORTH_A_LEAD
    ]

    def appeal(match: Match) -> float:
        bonus = _FOR_THE_LEAD * (match in theirs) + _FOR_A_CLASH * _is_a_clash(match, reading)
        return match.score + bonus - _FOR_A_SOLO * _is_a_solo(match, reading)

    found.sort(key=appeal, reverse=True)
    billed = [it for it in found if it.events[0].actor in reading.billed]
    found = billed or found
    found = [it for it in found if not _is_an_errand(it, reading)] or found
    separate, taken = found[:1], set[str | None]()
    for match in found:
        thread = (reading.by_id[id_] for id_ in reading.thread(*match.events))
        casters = {it.actor for it in thread if isinstance(it, e.Cast)}
        deserves_one = match.stakes >= _WORTH_ITS_TURN and not _is_a_solo(match, reading)
        if deserves_one and taken and casters and not taken & casters:
            separate.append(match)
        taken |= casters if match in separate else set()
    if not billed and all(it.events[0].actor != lead for it in separate):
        separate += [it for it in found if it.events[0].actor == lead][:1]
    return separate[reading.seed % len(separate)] if separate else None
