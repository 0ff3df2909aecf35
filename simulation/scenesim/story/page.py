"""Setting sentences down: paragraphs, lead-ins of time, and the joining of short ones."""

import re
from typing import NamedTuple

from scenesim.scenario.times import HOUR, TICK_SECONDS
from scenesim.story.beats import Beat, Line, Weight
from scenesim.story.english import capitalised, ordinal, span
from scenesim.story.reading import Reading
from scenesim.story.voice import Voice

_SCENE_BREAK_SECONDS = 1800
_WORTH_REMARKING_SECONDS = 1200
_SHORT_SENTENCE = 14
_DAWN = 5
_AT_AN_HOUR = re.compile(r"At (\d\d:\d\d|noon|midnight)[^,.]*, ")


class Sentence(NamedTuple):
    text: str
    events: tuple[int, ...]
    """None, for what the scenario itself says."""


type Paragraph = list[Sentence]


class Page:
    """The story so far, and the time that it has reached."""

    def __init__(self, reading: Reading) -> None:
        self._clock, self._voice = reading.scenario.clock, Voice(reading)
        self._names = reading.names
        self._lead: str | None = None
        self._then: int | None = None
        self._busy_until = 0
        self._day = 1
        self.paragraphs: list[Paragraph] = [[]]

    def new_paragraph(self) -> None:
        self.paragraphs.append([])
        self._voice.new_paragraph()

    def turn_to(self, beat: Beat, starts_a_plot: bool) -> None:
        lead, so_far = beat.events[0].actor, len(self.paragraphs[-1])
        is_new = lead != self._lead or beat.weight >= Weight.CRISIS
        most = 1 if self._gap(beat.t) >= _SCENE_BREAK_SECONDS else 2 if is_new else 4
        is_the_same_look = beat.t == self._then and beat.events[0].kind == "challenge"
        if so_far > (0 if starts_a_plot else most) and not is_the_same_look:
            self.new_paragraph()
        self._lead = lead

    def write(self, lines: list[Line], t: int | None = None, until: int = 0) -> None:
        follows_on = False
        for line in lines:
            t = t if line.t is None else line.t
            new_day = "" if t is None or line.untimed else self._new_day(t)
            lead_in = "" if t is None or line.untimed else new_day or self._later(t)
            if line.occasion.startswith("casts") and len(self.paragraphs[-1]) > 4:
                self.new_paragraph()
            if text := self._voice.word(line, lead_in):
                events = tuple(it.id for it in (line.event, *line.also) if it.id)
                self._add(Sentence(text, events), line.link if follows_on and not lead_in else "")
                if t is not None and not line.untimed:
                    self._then, self._busy_until = max(self._then or 0, t), line.until
                    # The small hours belong to the night before, unless the day has been named.
                    tick = t // TICK_SECONDS - (0 if new_day else _DAWN * HOUR)
                    self._day = max(self._day, self._clock.day(tick))
                t = None
            follows_on = not line.link if text else follows_on and line.own_only
        self._busy_until = max(self._busy_until, until)

    def _add(self, sentence: Sentence, link: str) -> None:
        """Two short, plain sentences about one act read better as one."""
        paragraph = self.paragraphs[-1]
        pair = (paragraph[-1].text, sentence.text) if link and paragraph else ()
        plain = all(not re.search(r"\b(and|but|though|so)\b|[.!?:] |[^.]$", it) for it in pair)
        if pair and plain and all(len(it.split()) <= _SHORT_SENTENCE for it in pair):
            rest = self._names.continued(pair[1])
            if self._voice.kept_subject:
                rest = rest.removeprefix(f"{self._voice.kept_subject} ")
            events = (*paragraph[-1].events, *sentence.events)
            paragraph[-1] = Sentence(f"{pair[0][:-1]}, {link} {rest}", events)
        else:
            text = capitalised(sentence.text)
            if paragraph and (hour := _AT_AN_HOUR.match(paragraph[-1].text)):
                text = capitalised(text.removeprefix(hour[0]))
            paragraph.append(sentence._replace(text=text))

    def _gap(self, now: int) -> int:
        if self._then is None:
            return 0
        return now - max(self._then, self._busy_until if self._busy_until <= now else 0)

    def _new_day(self, now: int) -> str:
        clock, tick = self._clock, now // TICK_SECONDS
        days, hour = clock.day(tick) - self._day, clock.time_of_day(tick) // HOUR
        if days <= (hour < _DAWN) or now - (self._then or 0) <= 4 * 3600:
            return ""
        if hour < _DAWN:
            return f"in the small hours of the {ordinal(clock.day(tick))} day,"
        part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
        day = "the next" if days == 1 else f"on the {ordinal(clock.day(tick))}"
        just_said = any(it.text.startswith("The next") for it in self.paragraphs[-1])
        return f"the {part} after that," if days == 1 and just_said else f"{day} {part},"

    def _later(self, now: int) -> str:
        clock, tick, gap = self._clock, now // TICK_SECONDS, self._gap(now)
        if gap < _WORTH_REMARKING_SECONDS:
            return ""
        lately = (it.text for paragraph in self.paragraphs[-2:] for it in paragraph)
        if gap > _SCENE_BREAK_SECONDS or any(" later, " in it for it in lately):
            return f"at {clock.face(tick)},"
        return f"{span(round(gap / 300) * 300)} later,"
