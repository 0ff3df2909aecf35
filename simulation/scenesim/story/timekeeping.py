"""The time that a story has reached, and the words that move it on."""

from scenesim.scenario.times import HOUR, TICK_SECONDS, Clock
from scenesim.story.beats import Line
from scenesim.story.english import ordinal, span

SCENE_BREAK_SECONDS = 1800
_WORTH_REMARKING_SECONDS = 1200
_NEAR_ENOUGH = 120
_DAWN = 5


class Timekeeper:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._then: int | None = None
        self._busy_until = 0
        self._day = 1
        self._is_adrift = False
        """The last sentence was of no one moment, so nothing can be "later" than it."""
        self._last_told = 0
        """When the last sentence's events were over."""

    def gap(self, now: int) -> int:
        if self._then is None:
            return 0
        return now - max(self._then, self._busy_until if self._busy_until <= now else 0)

    def lead_in(self, now: int, lately: list[str]) -> str:
        """`lately` are the last few sentences, whose lead-ins it should not repeat."""
        return self._new_day(now, lately) or self._later(now, lately)

    def pass_to(self, now: int | None, said: Line) -> None:
        is_timeless = said.untimed or said.event.kind in ("plan", "scheme", "want_met", "move")
        self._is_adrift = now is None and is_timeless
        self._last_told = max(it.t for it in (said.event, *said.also))
        if now is None:
            return
        # The small hours belong to the night before, unless the day has been named.
        tick = now // TICK_SECONDS - (0 if self._new_day(now, []) else _DAWN * HOUR)
        self._then, self._busy_until = max(self._then or 0, now), said.until
        self._day = max(self._day, self._clock.day(tick))

    def be_busy_until(self, until: int) -> None:
        self._busy_until = max(self._busy_until, until)

    def _new_day(self, now: int, lately: list[str]) -> str:
        clock, tick = self._clock, now // TICK_SECONDS
        days, hour = clock.day(tick) - self._day, clock.time_of_day(tick) // HOUR
        if days <= (hour < _DAWN) or now - (self._then or 0) <= 4 * 3600:
            return ""
        if hour < _DAWN:
            return f"in the small hours of the {ordinal(clock.day(tick))} day,"
        part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
        day = "the next" if days == 1 else f"on the {ordinal(clock.day(tick))}"
        just_said = any(it.startswith("The next") for it in lately[-4:])
        return f"the {part} after that," if days == 1 and just_said else f"{day} {part},"

    def _later(self, now: int, lately: list[str]) -> str:
        gap = self.gap(now)
        if gap < _WORTH_REMARKING_SECONDS:
            return ""
        is_adrift = self._is_adrift or abs(now - gap - self._last_told) > _NEAR_ENOUGH
        if gap > SCENE_BREAK_SECONDS or is_adrift or any(" later, " in it for it in lately):
            return f"at {self._clock.face(now // TICK_SECONDS)},"
        return f"{span(round(gap / 300) * 300)} later,"
