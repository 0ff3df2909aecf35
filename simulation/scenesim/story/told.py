"""What a story has covered, for its ending to draw on."""

from scenesim.chronicle import events as e
from scenesim.chronicle.event import Event
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.beats import Beat, Motive
from scenesim.story.reading import Reading

_INTENTS = (
    *("plan", "prepare", "elicit", "cast", "begin"),
    *("give_up", "taken_out", "want_met", "exit"),
)


class Told:
    def __init__(self, reading: Reading, beats: list[Beat]) -> None:
        self.reading, self.scenario, self.names = reading, reading.scenario, reading.names
        self.events = [happened for beat in beats for happened in beat.events]
        self.lately = next(
            ([*it.events, *it.needs] for it in reversed(beats) if not it.remarks_on), []
        )
        """What the story has only just told."""
        self.people = {it.actor for it in self.events}
        self.reached = max((it.t for it in self.events), default=0)
        motives = [beat.motive for beat in beats if beat.motive]
        motives.sort(key=lambda it: getattr(it, "purpose", "") == "want")  # these name their spells
        best = {(it.actor, it.want): it for it in motives}
        aims = dict.fromkeys((it.motive.actor, it.motive.want) for it in beats if it.motive)
        self.motives = [best[aim] for aim in aims]
        last = reading.events[-1] if reading.events else None
        self.ends = last.t if isinstance(last, e.SceneEnd) else self.scenario.lasts * TICK_SECONDS

    @property
    def last_moment(self) -> str:
        return self.names.moment(self.ends // TICK_SECONDS, self.reached)

    def of_kind[Kind: Event](self, kind: type[Kind]) -> list[Kind]:
        return [it for it in self.events if isinstance(it, kind)]

    def last_intent(self, who: str | None) -> Event | None:
        """The last thing that they did or decided about a spell or a want."""
        return next((it for it in self.in_the_log(Event, who)[::-1] if it.kind in _INTENTS), None)

    def in_the_log[Kind: Event](self, kind: type[Kind], actor: str | None) -> list[Kind]:
        return [it for it in self.reading.events if isinstance(it, kind) and it.actor == actor]

    def gave_up(self, motive: Motive) -> bool:
        ends = self.of_kind(e.GaveUp)
        return any((it.actor, it.want) == (motive.actor, motive.want) for it in ends)

    def was_met(self, motive: Motive) -> list[e.WantMet]:
        return [it for it in self.in_the_log(e.WantMet, motive.actor) if it.want == motive.want]
