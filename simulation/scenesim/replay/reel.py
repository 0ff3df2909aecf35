"""A run as the data that the page plays.

`steps[n]` is event n, between a step for the start and one for the end. Each lists its `changes`
as (table, key, value), where null removes the key, so the page needs no rule to know any moment.
"""

from collections.abc import Mapping
from typing import Any

from scenesim.chronicle.event import Event
from scenesim.chronicle.events import Move, ObserverCast, Sleep, TakeHold, Wake
from scenesim.chronicle.log import Log
from scenesim.errors import InputError
from scenesim.mapping import symbols
from scenesim.mapping.artist import FONT, Artist, Sprite
from scenesim.mapping.board import Board, Lying
from scenesim.mapping.labels import label, person_label, thing_label
from scenesim.mapping.layout import Layout
from scenesim.replay.audiences import Audiences
from scenesim.replay.details import details
from scenesim.replay.journeys import journeys
from scenesim.replay.minds import CHOICES, Minds
from scenesim.replay.pacing import dwell, mark_of, passage
from scenesim.rules.ladders import FUDGE
from scenesim.scenario.model import Scenario
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import capitalised
from scenesim.story.entries import entry
from scenesim.story.names import Names, spaced
from scenesim.story.narration import tell

MOST_EVENTS = 20_000
_LEAVES_THE_SCENERY = Move, Sleep, Wake
"""On a large map, drawing the scenery again for each of these would be most of the cost."""

type Json = dict[str, Any]
type Change = tuple[str, str, object]


def reel(scenario: Scenario, log: Log) -> Json:
    if len(log.events) > MOST_EVENTS:
        raise InputError(
            f"this run has {len(log.events):,} events, and a replay holds {MOST_EVENTS:,}. "
            "Give it a shorter 'lasts'."
        )
    rehearsal = Board(scenario)  # to learn how many seats each place needs
    for happened in log.events:
        rehearsal.apply(happened)
    artist = Artist(Layout(scenario, rehearsal.most_seats))
    camera, names, story = _Camera(artist), artist.names, _story(scenario, log)
    told = {sentence["event"] for paragraph in story for sentence in paragraph}
    steps: list[Json] = [
        {"t": 0, "dwell": 0.6, "text": "The scene opens.", "changes": camera.changes(None)}
    ]
    for happened in log.events:
        timing = {"dwell": dwell(happened, happened.id in told), "told": happened.id in told}
        steps.append(_step(happened, log, names) | timing | {"changes": camera.changes(happened)})
        if isinstance(happened, TakeHold) and happened.causes == (happened.id - 1,):
            # Whoever goes to a casting expects to see the spell.
            steps[-2]["changes"] += steps[-1]["changes"]
            steps[-1]["changes"] = []
    was_cut_short = log.events and log.events[-1].kind == "scene_end"
    ends = log.events[-1].t if was_cut_short else scenario.lasts * TICK_SECONDS
    steps.append({"t": ends, "dwell": 0, "text": "The scene is over.", "changes": []})
    _space_out(steps)
    return {
        "title": scenario.title,
        "seed": log.seed,
        "starts": scenario.starts * TICK_SECONDS,
        "steps": steps,
        "story": story,
        "outcomes": [
            (capitalised(spaced(name)), question.holds(log.events))
            for name, question in scenario.outcomes.items()
        ],
        "cast": [_character(who, names) for who in scenario.cast],
        "places": [(id_, label(names.place(id_))) for id_ in scenario.places],
        "spells": list(camera.audiences.titles.items()),
        "hasLadders": any(isinstance(it, ObserverCast) for it in log.events),
        "castings": list(camera.audiences.key_of_casting.items()),
        "map": {
            "frame": artist.layout.frame,
            "font": FONT,
            "seatWidth": artist.layout.seat_width,
            "backdrop": artist.backdrop(),
            "looks": list(camera.looks),
            "legend": artist.legend(),
            "journeys": journeys(artist, log),
        },
    }


class _Camera:
    """Follows a log, and reports what each event changes."""

    def __init__(self, artist: Artist) -> None:
        self._artist, self._board = artist, Board(artist.scenario)
        self._minds = Minds(self._board, artist.names)
        self._shown: dict[str, dict[str, object]] = {}
        self.audiences = Audiences(self._board, artist.names)
        self.looks: dict[str, int] = {}
        """Each distinct drawing of a sprite, numbered."""

    def changes(self, happened: Event | None) -> list[Change]:
        board, audiences, minds = self._board, self.audiences, self._minds
        moved = happened is None or board.apply(happened)
        if happened:
            audiences.apply(happened)
            minds.apply(happened)
        tables: dict[str, Mapping[str, object]] = {}
        if moved:
            audiences.look_again()
            tables["pieces"] = self._placed(self._artist.pieces(board))
            if not isinstance(happened, _LEAVES_THE_SCENERY):
                tables["scenery"] = self._placed(self._artist.scenery(board))
            tables["bodies"] = {
                who: (body.place, body.count, body.state) for who, body in board.people.items()
            }
            tables["holds"] = {
                who: [thing_label(self._artist.names, it) for it in held]
                for who in board.people
                if (held := board.held_by(who))
            }
            tables["lies"] = {
                f"thing:{it.thing}": place
                for it, (place, _) in board.seats.items()
                if isinstance(it, Lying)
            }
            tables["vantages"], tables["views"] = minds.vantages()
        tables |= {"panels": audiences.panels, "knows": minds.knows, "wants": minds.wants}
        tables["latest"] = {"spell": audiences.latest}
        found: list[Change] = []
        for name, table in tables.items():
            before, self._shown[name] = self._shown.get(name, {}), dict(table)
            name = "sprites" if name in ("pieces", "scenery") else name
            found += [(name, key, None) for key in before if key not in table]
            found += [(name, key, it) for key, it in table.items() if before.get(key) != it]
        return found

    def _placed(self, sprites: dict[str, Sprite]) -> dict[str, tuple[int, ...]]:
        return {
            key: (layer, round(x), round(y), self.looks.setdefault(markup, len(self.looks)))
            for key, (layer, x, y, markup) in sprites.items()
        }


def _step(happened: Event, log: Log, names: Names) -> Json:
    step = {"t": happened.t, "text": capitalised(entry(happened, names))}
    mark = mark_of(happened)
    optional = {
        "actor": happened.actor,
        "causes": happened.causes,
        "witnesses": happened.witnesses,
        "mark": mark and mark._asdict(),
        "choice": isinstance(happened, CHOICES),
    }
    return step | {key: it for key, it in optional.items() if it} | details(happened, log, names)


def _space_out(steps: list[Json]) -> None:
    """`x` is the second of playback at which a step comes."""
    x, then = 0.0, 0
    for step in steps:
        x += passage(step["t"] - then)
        step["x"] = round(x, 3)
        x, then = x + step["dwell"], step["t"]


def _story(scenario: Scenario, log: Log) -> list[list[Json]]:
    """A sentence leads to its weightiest `event`, and is reached at the step `at`."""

    def weight(id_: int) -> tuple[int, int]:
        mark = mark_of(log[id_])
        return mark.rank if mark else 0, id_

    paragraphs, reached = tell(scenario, log), 0
    story: list[list[Json]] = []
    for paragraph in paragraphs:
        story.append([])
        for text, events in paragraph:
            event = max(events, key=weight, default=0)
            sums_up = paragraph is paragraphs[-1] and event <= reached > 0
            # Prose may look back, but the reader's place in it only moves forward.
            reached = len(log.events) + 1 if sums_up else max(reached, event)
            story[-1].append({"text": text, "event": event or reached, "at": reached})
    return story


def _character(who: str, names: Names) -> Json:
    member = names.scenario.cast[who]
    levels = [FUDGE.name(level) for level, _ in member.heads]
    doubt = levels[0] if len(levels) == 1 else f"{levels[0]} to {levels[-1]}"
    return {
        "id": who,
        "name": person_label(names, who),
        "about": f"{capitalised(member.kind)}. Skepticism {doubt} at the start.",
        "symbol": symbols.person(member.kind, member.headcount),
    }
