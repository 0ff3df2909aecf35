"""Setting sentences down: paragraphs, and the joining of short ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from scenesim.chronicle.event import Event
from scenesim.story.beats import SAME_SUBJECT, Beat, Line, Weight
from scenesim.story.english import capitalised, is_plural_noun
from scenesim.story.reading import Reading
from scenesim.story.timekeeping import SCENE_BREAK_SECONDS, Timekeeper
from scenesim.story.voice import Voice
from scenesim.story.whereabouts import Whereabouts

_LONGEST_JOINED = 24
_A_CODA = 2
"""The most closing lines that share a paragraph with the last beat."""
_SHORT, _BRIEF, _FAIR, _LONG, _OVERLONG = 14, 22, 30, 50, 85
"""Lengths of a paragraph, in words."""
_ONE_MOMENT = 60
_UPSHOTS = "give_up", "thwarted", "guess", "take"
_NO_DEEDS = "plan", "scheme", "wake"
_A_SUBJECT = re.compile(r"(the [\w -]+?) (was back|were back|came apart|unravelled)\b")
_AGAIN = re.compile(r" (again|once more|afresh)(?=$|[.,])")
_STANDS_APART = re.compile(r"and |(once again|yet again|as before), ")
_AT_AN_HOUR = re.compile(r"At (\d\d:\d\d|noon|midnight)[^,.]*, ")


class Sentence(NamedTuple):
    text: str
    events: tuple[int, ...]
    """None, for what the scenario itself says."""


type Paragraph = list[Sentence]


def _can_be_joined(start: str, rest: str) -> bool:
    """`rest` may run on into more sentences, which stand as they are."""
    rest = re.split(r"(?<=[a-z]{3}\.) ", rest)[0]
    both = f"{start} {rest}"
    is_plain = not re.search(r", (and|but|so|since|with)\b|\bthough\b|[.!?:] |[^.]$", both)
    is_short = len(both.split()) <= _LONGEST_JOINED
    return is_plain and is_short and both.count(" and ") < 2 and not _STANDS_APART.match(rest)


def _props_in(line: Line) -> set[str | None]:
    return {getattr(it, "prop", None) for it in (line.event, *line.also)} - {None}


class Page:
    """The story so far, and what the reader knows from it."""

    def __init__(self, reading: Reading) -> None:
        self._names, self._voice = reading.names, Voice(reading)
        self._time, self._whereabouts = Timekeeper(reading.scenario.clock), Whereabouts(reading)
        self._last_beat: Beat | None = None
        self._last_line: Line | None = None
        self._props: set[str | None] = set()
        """Those that the reader has seen used."""
        self._series = ""
        """The last sentence as it would start a list, if it was two deeds of one subject."""
        self.paragraphs: list[Paragraph] = [[]]

    def new_paragraph(self) -> None:
        self.paragraphs.append([])
        self._voice.new_paragraph()

    def turn_to(self, beat: Beat, starts_a_plot: bool) -> None:
        last, self._last_beat = self._last_beat, beat
        if self._length > self._room_before(beat, last, starts_a_plot):
            self.new_paragraph()

    def _room_before(self, beat: Beat, last: Beat | None, starts_a_plot: bool) -> int:
        """A cause stays with its effect, and a new time or a new party starts afresh."""
        first, gap = beat.events[0], self._time.gap(beat.t)
        if starts_a_plot or not last:
            return 0 if starts_a_plot else _LONG
        if gap >= SCENE_BREAK_SECONDS:
            return _SHORT
        is_the_same_look = first.kind == "challenge" and first.t == last.events[0].t
        is_an_effect = any(it.id in first.causes for it in last.events) and gap < _ONE_MOMENT
        is_an_upshot = first.kind in _UPSHOTS and beat.t - last.t < SCENE_BREAK_SECONDS
        if is_the_same_look or is_an_effect or is_an_upshot:
            return _OVERLONG
        is_new = first.actor != last.events[0].actor
        is_new |= beat.weight >= Weight.CRISIS and gap >= _ONE_MOMENT
        return _FAIR if is_new else _LONG

    @property
    def _length(self) -> int:
        return sum(len(it.text.split()) for it in self.paragraphs[-1])

    def write(self, lines: list[Line], t: int | None = None, until: int = 0) -> None:
        follows_on = bool(lines) and self._runs_on_to(lines[0].event)
        said = False
        for at, line in enumerate(self._staged(lines)):
            if line.is_a_rider and not said:
                continue
            t = t if line.t is None else line.t
            lately = [it.text for paragraph in self.paragraphs[-2:] for it in paragraph]
            now = None if line.untimed or line.is_preamble else t
            lead_in = "" if now is None else self._time.lead_in(now, lately)
            if at and line.occasion.startswith("casts") and self._length > _LONG:
                self.new_paragraph()
            if not at and not line.link and self._is_monotonous:
                line = replace(line, by_name=True)
            if said := self._say(line, lead_in, follows_on):
                self._time.pass_to(now, line)
                t = t if line.is_preamble else None
            follows_on = said or (follows_on and line.own_only)
        self._time.be_busy_until(until)

    def close(self, lines: list[Line]) -> None:
        """Write lines that look back on the story, and stand in no time or place."""
        last = self._last_beat
        is_summed_up = last and last.events[0].kind == "want_met" and self._length <= _BRIEF
        if not is_summed_up or len(lines) > _A_CODA:
            self.new_paragraph()
        for line in lines:
            if line.occasion == "ends_with_a_relic" and not _props_in(line) <= self._props:
                continue
            # After a sentence about nobody, a pronoun has too far to reach.
            is_adrift = bool(self.paragraphs[-1]) and not self._voice.mentioned
            self._say(replace(line, by_name=line.by_name or is_adrift), "", follows_on=True)

    def _runs_on_to(self, deed: Event) -> bool:
        last = self._last_line.event if self._last_line else None
        return bool(last and last.kind not in _NO_DEEDS and 0 <= deed.t - last.t < _ONE_MOMENT)

    def _staged(self, lines: list[Line]) -> Iterator[Line]:
        """One at a time, since each changes what the reader knows."""
        for line in lines:
            yield from self._whereabouts.staged(line) if self._voice.has_words_for(line) else [line]

    def _say(self, line: Line, lead_in: str, follows_on: bool) -> bool:
        if not (text := self._voice.word(self._in_context(line), lead_in)):
            return False
        sentence = Sentence(text, tuple(it.id for it in (line.event, *line.also) if it.id))
        if not self._join(sentence, line.link if follows_on and not lead_in else ""):
            self._add(sentence)
        self._whereabouts.learn(line, text, self._voice.mentioned)
        self._last_line = line
        self._props |= _props_in(line)
        return True

    def _in_context(self, line: Line) -> Line:
        last = self._last_line
        if line.occasion == "uses_again" and not _props_in(line) <= self._props:
            line = replace(line, occasion="turns_to")
        if last and line.style_after and last.occasion.startswith(line.style_after[0]):
            line = replace(line, style=line.style_after[1])
        if last and line.event.kind == "tell" and line.event.t < last.event.t - _ONE_MOMENT:
            line = replace(line, style=line.style or "earlier")
        if last and line.event.kind == "give_up" and self.paragraphs[-1] and not line.link:
            is_apart = line.event.actor not in (
                last.event.actor,
                getattr(last.event, "target", None),
            )
            is_apart &= line.event.place != last.event.place and last.event.kind != "give_up"
            line = replace(line, opening="meanwhile,") if is_apart else line
        return line

    @property
    def _is_monotonous(self) -> bool:
        openers = [it.text.partition(" ")[0] for it in self.paragraphs[-1][-3:]]
        return openers in (["He"] * 3, ["She"] * 3)

    def _join(self, sentence: Sentence, link: str) -> bool:
        """Two or three short, plain sentences about one act read better as one."""
        paragraph, series, self._series = self.paragraphs[-1], self._series, ""
        if not (link and paragraph and paragraph[-1].text.endswith(".")):
            return False
        whole = self._names.continued(sentence.text)
        rest = whole.removeprefix(f"{self._voice.kept_subject} ")
        if link == SAME_SUBJECT and (rest == whole or " and " in rest):
            return False
        link = "and" if link == SAME_SUBJECT else link
        is_a_deed_more = link == "and" and rest != whole
        start = series if series and is_a_deed_more else paragraph[-1].text[:-1]
        is_a_third_and = link == "and" and not is_a_deed_more and " and " in start
        if is_a_third_and or not _can_be_joined(start, rest):
            return False
        if (echo := _A_SUBJECT.match(rest)) and echo[1] in start:
            rest = ("they" if is_plural_noun(echo[1]) else "it") + rest.removeprefix(echo[1])
        if _AGAIN.search(rest):  # once is enough
            start = _AGAIN.sub("", start) if " tried " not in start else start
        events = (*paragraph[-1].events, *sentence.events)
        paragraph[-1] = Sentence(f"{start}, {link} {rest}", events)
        can_go_on = is_a_deed_more and not series and ". " not in rest
        self._series = f"{start}, {rest[:-1]}" * can_go_on
        return True

    def _add(self, sentence: Sentence) -> None:
        paragraph, text = self.paragraphs[-1], capitalised(sentence.text)
        lately = [it for each in self.paragraphs[-2:] for it in each]
        for hour in filter(None, (_AT_AN_HOUR.match(it.text) for it in lately[-2:])):
            text = capitalised(text.removeprefix(hour[0]))
        paragraph.append(sentence._replace(text=text))
