"""A run as prose."""

from collections.abc import Iterator
from typing import NamedTuple

from scenesim.chronicle.log import Log
from scenesim.scenario.model import Scenario
from scenesim.story import topics as topics  # importing them registers their tellers
from scenesim.story.beats import Beat, Line, Motive, beats_of
from scenesim.story.choosing import matches_to_tell
from scenesim.story.endings import FULLEST, ending
from scenesim.story.framing import opening, title
from scenesim.story.habits import (
    with_failures_folded,
    with_gaps_filled,
    with_habits_folded,
    with_sabotage_folded,
)
from scenesim.story.motives import motive_lines
from scenesim.story.page import Page, Paragraph, Sentence
from scenesim.story.reading import Reading
from scenesim.story.sifting import Match, Pattern
from scenesim.story.thread import Thread
from scenesim.story.topics.spells import waking

FEWEST_WORDS, MOST_WORDS = 80, 700
_ENOUGH_LINES, _MOST_LINES = 11, 24
_WORTH_A_MENTION, _WORTH_A_LONGER_STORY = 3, 4
_MOST_TRIED, _UNPADDED = 4, 1
_LAST_RESORT = 4
"""The fullness beyond which a short story is eked out with someone else's."""


class Story(NamedTuple):
    title: str
    paragraphs: list[Paragraph]

    def text(self, trace: bool = False) -> str:
        def worded(sentence: Sentence) -> str:
            ids = ", ".join(f"#{id_}" for id_ in sorted(set(sentence.events)))
            return f"{sentence.text} [{ids}]" if trace and ids else sentence.text

        paragraphs = (" ".join(map(worded, paragraph)) for paragraph in self.paragraphs)
        return "\n\n".join((self.title, *paragraphs)) + "\n"


def narrate(scenario: Scenario, log: Log, pov: str | None = None, trace: bool = False) -> str:
    return compose(scenario, log, pov).text(trace)


def tell(scenario: Scenario, log: Log) -> list[Paragraph]:
    return compose(scenario, log).paragraphs


def compose(
    scenario: Scenario, log: Log, pov: str | None = None, around: Pattern | None = None
) -> Story:
    """Told around the run's best match of the given pattern, or of any."""
    reading = Reading(scenario, log, pov)
    matches = [] if pov else matches_to_tell(reading, around)
    every_beat = with_sabotage_folded(with_habits_folded(beats_of(reading)))
    # A thread too slight to stand alone gives way to one that can, before it is eked out.
    for match in matches[:_MOST_TRIED] if len(matches) > 1 else ():
        story = _told_around(match, reading, every_beat, _UNPADDED)
        if _is_long_enough(story):
            return story
    return _told_around(next(iter(matches), None), reading, every_beat, FULLEST)


def _is_long_enough(story: Story) -> bool:
    return len(story.text().split()) >= FEWEST_WORDS + len(story.title.split())


def _told_around(
    match: Match | None, reading: Reading, every_beat: list[Beat], fullest: int
) -> Story:
    thread, heading = Thread(reading, every_beat, match), title(reading, match)
    for fullness in range(fullest + 1):
        beats = _choose(thread, fullness, _MOST_LINES * (2 if reading.pov else 1))
        story = Story(heading, _worded(reading, beats, fullness))
        while len(story.text().split()) > MOST_WORDS and len(beats) > 1:
            del beats[len(beats) // 2]
            story = Story(heading, _worded(reading, beats, fullness))
        if _is_long_enough(story):
            break
    return story


def _choose(thread: Thread, fullness: int, most_lines: int) -> list[Beat]:
    """What bears little on the thread is told only while the story is short."""
    chosen: set[Beat] = set()
    ranked = thread.ranked
    promised = [(_WORTH_A_LONGER_STORY, it) for it in thread.of_the_leads()]
    for worth, group in (*ranked[:1], *promised, *ranked[1:]):
        if fullness <= _LAST_RESORT and thread.is_apart(group, chosen):
            continue
        room = most_lines if worth >= _WORTH_A_LONGER_STORY else _ENOUGH_LINES + 2 * fullness
        tellings = _tellings(thread.in_order(chosen | group))
        fits = sum(not line.own_only for _, lines in tellings for line in lines) <= room
        is_padding = fullness > (_LAST_RESORT if group & thread.sideshows else _UNPADDED)
        if not chosen or (fits and (worth >= _WORTH_A_MENTION or is_padding)):
            chosen |= group
    return thread.in_order(chosen | thread.of_the_changes())


def _tellings(beats: list[Beat]) -> Iterator[tuple[Beat, list[Line]]]:
    worked = set()
    for beat in beats:
        actor, _, spell, outcome = beat.likeness
        yield beat, beat.reprise if beat.reprise and (actor, spell) in worked else beat.lines
        if outcome == "success":
            worked.add((actor, spell))


def _worded(reading: Reading, beats: list[Beat], fullness: int) -> list[Paragraph]:
    page = Page(reading)
    beats = with_failures_folded(beats if reading.pov else with_gaps_filled(beats, reading))
    page.write(opening(reading, beats, fullness))
    earlier: list[Motive] = []
    for beat, lines in _tellings(beats):
        if not beat.remarks_on:
            actors = {it.actor for it in earlier}
            is_a_new_party = bool(beat.motive and beat.motive.actor not in actors)
            page.turn_to(beat, is_a_new_party and (bool(actors) or beats.index(beat) > 1))
        for woke in waking(beat, beats, reading):
            page.write([woke], until=woke.event.t)
        page.write(motive_lines(beat, earlier, reading))
        earlier += filter(None, [beat.motive])
        page.write(lines, None if beat.remarks_on else beat.t, beat.until)
    page.close(ending(reading, beats, fullness))
    premise = "" if reading.pov else reading.scenario.premise
    return [it for it in ([Sentence(premise, ())] * bool(premise), *page.paragraphs) if it]
