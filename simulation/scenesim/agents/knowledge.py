"""What a character knows of events, and how they came to know it. It may be stale, or false."""

from typing import NamedTuple

from scenesim.chronicle.social import Source, Topic
from scenesim.scenario.times import DAY, HOUR, MINUTE
from scenesim.world.conditions import Enchantment

NEWS_FOR = DAY
_STALE_AFTER = 12 * HOUR
_ONE_FIGHT = 10 * MINUTE
_SEQUELS: dict[Topic, tuple[Topic, ...]] = {
    "working": ("spell", "attack"),
    "spell": ("trick",),
    "trick": ("spell",),
}


class Report(NamedTuple):
    topic: Topic
    subject: str
    """A spell, a sensor, or a thing that was taken."""
    place: str
    by: str | None
    origin: int
    """The event that it goes back to, however it has been bent since."""
    enchantment: Enchantment | None = None
    true: bool = True


class Belief(NamedTuple):
    report: Report
    source: Source
    event: int | None
    """The one in which they learned it. None for what they knew from the start."""
    since: int
    via: str | None = None
    """Who told them, or the sensor that recorded it."""
    doubted: bool = False

    @property
    def is_first_hand(self) -> bool:
        return self.source != "told"


class Knowledge:
    def __init__(self) -> None:
        self._latest: dict[tuple[Topic, str], Belief] = {}
        self._blamed: set[tuple[str | None, Topic]] = set()

    def __bool__(self) -> bool:
        return bool(self._latest)

    def about(self, topic: Topic, subject: str) -> Belief | None:
        return self._latest.get((topic, subject))

    def would_be_news(self, report: Report, now: int) -> bool:
        """As hearsay. The same thing over again is not, until what they knew has gone stale."""
        known = self.about(report.topic, report.subject)
        if self._is_overtaken(report) or self._knows_of_trouble(report, now):
            return False
        if not known:
            return True
        has_moved_on = report.topic == "theft" or now - known.since > _STALE_AFTER
        return has_moved_on and report.origin > known.report.origin

    def _knows_of_trouble(self, report: Report, now: int) -> bool:
        """A fight is one piece of news, however many spells flew in it."""
        return report.topic == "attack" and any(
            (it.report.topic, it.report.place) == ("attack", report.place) and now - it.since < HOUR
            for it in self._latest.values()
        )

    def add(self, belief: Belief) -> bool:
        """Whether it was news. One's own senses outrank hearsay."""
        report = belief.report
        known = self.about(report.topic, report.subject)
        if not belief.is_first_hand:
            news = self.would_be_news(report, belief.since)
        else:
            news = not known or not known.is_first_hand or report.origin > known.report.origin
        if news:
            self._latest[report.topic, report.subject] = belief
            self._blamed.add((report.by, report.topic))
        return news

    def discount(self, report: Report) -> None:
        """Keep it as something heard before, and no longer pass it on."""
        if known := self.about(report.topic, report.subject):
            self._latest[report.topic, report.subject] = known._replace(doubted=True)

    def blames(self, who: str, topic: Topic) -> bool:
        return (who, topic) in self._blamed

    def saw_a_fight(self, around: Belief) -> bool:
        """In the same place, and at much the same time."""
        return any(
            (it.report.topic, it.report.place) == ("attack", around.report.place)
            and abs(it.since - around.since) <= _ONE_FIGHT
            for it in self._latest.values()
        )

    def has_heard_of(self, subject: str) -> bool:
        return any(known == subject for _, known in self._latest)

    def doubts(self, report: Report) -> bool:
        known = self.about(report.topic, report.subject)
        return known is not None and known.doubted

    def news(self, now: int) -> list[Belief]:
        """The latest first."""
        fresh = (belief for belief in self._latest.values() if self._is_fresh(belief, now))
        return sorted(fresh, key=lambda belief: -belief.since)

    def _is_fresh(self, belief: Belief, now: int) -> bool:
        lasts = HOUR if belief.report.topic == "working" else NEWS_FOR
        recent = now - belief.since < lasts or not belief.event
        return recent and not belief.doubted and not self._is_overtaken(belief.report)

    def _is_overtaken(self, report: Report) -> bool:
        """Work is old news once the spell is cast, and a spell or its undoing after the other."""
        sequels = (self.about(topic, report.subject) for topic in _SEQUELS.get(report.topic, ()))
        return any(it and it.report.origin > report.origin for it in sequels)

    def absorb(self, other: "Knowledge") -> None:
        for belief in other._latest.values():
            self.add(belief)
