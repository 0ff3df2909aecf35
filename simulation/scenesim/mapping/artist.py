"""Drawing a board: a backdrop that never changes, and a sprite for each thing that can."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from scenesim.mapping import parts
from scenesim.mapping import symbols as s
from scenesim.mapping.board import Board, Lying, things_shown
from scenesim.mapping.boxes import Node, Point
from scenesim.mapping.labels import (
    duration,
    label,
    person_label,
    spell_label,
    thing_label,
    width,
)
from scenesim.mapping.layout import (
    PADDING,
    POUCH_WIDTH,
    TITLE_SIZE,
    Layout,
    place_note,
)
from scenesim.mapping.svg import at, tag, title
from scenesim.scenario.times import TICK_SECONDS
from scenesim.story.english import listed
from scenesim.world.atlas import View

FONT = "Inter, 'Segoe UI', Helvetica, Arial, sans-serif"


class Sprite(NamedTuple):
    layer: int
    """0 for lines, 1 for places and fixtures, 2 for people, spells and things."""
    x: float
    y: float
    markup: str


class Artist:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.scenario, self.names = layout, layout.scenario, layout.names
        self._drawn: dict[Hashable, str] = {}
        self._lanes: Counter[frozenset[Node]] = Counter()
        self.routes = {
            id_: self._lane(("place", it.between[0]), ("place", it.between[1]))
            for id_, it in self.scenario.routes_by_id.items()
        }
        self._sightlines = [
            (line, self._lane(("place", origin), ("place", onto)))
            for line in self.scenario.sightlines
            for origin, onto in line.directions()[:1]
            if origin != onto
        ]
        self._feeds = {
            id_: [self._lane(("place", place), ("sensor", id_)) for place in it.watches]
            + [self._lane(("sensor", id_), ("place", it.shown_in))]
            for id_, it in self.scenario.sensors.items()
        }

    def _lane(self, first: Node, second: Node) -> tuple[Point, Point]:
        pair = frozenset((first, second))
        self._lanes[pair] += 1
        return self.layout.line(first, second, self._lanes[pair] - 1)

    def _once[*Args](self, draw: Callable[[*Args], str], *arguments: *Args) -> str:
        key = draw, arguments
        if key not in self._drawn:
            self._drawn[key] = draw(*arguments)
        return self._drawn[key]

    def backdrop(self) -> str:
        rooms, walls = map(s.room, self.layout.rooms), map(s.wall, self.layout.walls)
        return "".join((*rooms, *walls, *(s.route(*ends) for ends in self.routes.values())))

    def scenery(self, board: Board) -> dict[str, Sprite]:
        return dict((*self._fixtures(board), *self._places(board)))

    def pieces(self, board: Board) -> dict[str, Sprite]:
        return dict(self._pieces(board))

    def _fixtures(self, board: Board) -> Iterator[tuple[str, Sprite]]:
        conditions = board.conditions
        for number, (line, ends) in enumerate(self._sightlines):
            views = (View(*way, line.senses, line.through) for way in line.directions())
            live = any(conditions.carried(view, line.senses) for view in views)
            ray = self._once(s.ray, *ends, "sight", bool(line.between), live)
            yield f"sight:{number}", Sprite(0, 0, 0, ray)
        for id_, feeds in self._feeds.items():
            works, box = not conditions.is_hexed(id_), self.layout.boxes["sensor", id_]
            rays = "".join(self._once(s.ray, *ends, "feed", False, works) for ends in feeds)
            yield f"feed:{id_}", Sprite(0, 0, 0, rays)
            yield f"sensor:{id_}", Sprite(1, box.x, box.y, self._once(self._sensor, id_))
        for id_, (a, b) in self.routes.items():
            sign = self._once(self._signpost, id_, conditions.door(id_))
            yield f"route:{id_}", Sprite(1, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, sign)

    def _places(self, board: Board) -> Iterator[tuple[str, Sprite]]:
        enchanted = {spell.target for spell in board.spells.values() if spell.aim == "place"}
        for id_ in self.scenario.places:
            box = self.layout.boxes["place", id_]
            card = self._once(self._card, id_, board.conditions.is_dark(id_), id_ in enchanted)
            yield f"place:{id_}", Sprite(1, box.x, box.y, card)

    def _pieces(self, board: Board) -> Iterator[tuple[str, Sprite]]:
        for who, body in board.people.items():
            enchanted, held = bool(board.conditions.on(who)), board.held_by(who)
            chip = self._once(self._person, who, body.count, body.state, enchanted, held)
            yield f"who:{who}", Sprite(2, *self.layout.seat(*board.seats[who]), chip)
        for casting, spell in board.spells.items():
            if seat := board.seats.get(casting):
                pill = self._once(self._spell, spell.spell, spell.target)
                yield f"spell:{casting}", Sprite(2, *self.layout.seat(*seat), pill)
        for id_ in board.things:
            if seat := board.seats.get(Lying(id_)):
                lying = self._once(self._thing, id_)
                yield f"thing:{id_}", Sprite(2, *self.layout.seat(*seat), lying)

    def _card(self, id_: str, dark: bool, enchanted: bool) -> str:
        box, name = self.layout.boxes["place", id_], label(self.names.place(id_))
        left, top = -box.width / 2, -box.height / 2
        note = place_note(self.scenario.places[id_], dark)
        room = box.width - 2 * PADDING - 6
        plate = tag(
            "rect",
            x=left,
            y=top,
            width=box.width,
            height=box.height,
            rx=10,
            fill=s.SHADE if dark else s.CARD,
            stroke=s.MAGIC if enchanted else s.EDGE,
            stroke_width=3 if enchanted else 1.2,
            class_="card" + " dark" * dark + " enchanted" * enchanted,
        )
        heading = parts.name(name, left + PADDING + 3, top + 21, room, TITLE_SIZE, beside=note)
        aside = parts.note(note, -left - PADDING - 2, top + 21, "end") if note else ""
        return title(name) + plate + tag("g", heading, font_weight=600) + aside

    def _sensor(self, id_: str) -> str:
        box, name = self.layout.boxes["sensor", id_], label(self.names.sensor(id_))
        every, left = self.scenario.sensors[id_].every, -box.width / 2
        plate = parts.plate(left, box.width, 30, s.CARD, s.FEED, "sensor")
        shown = parts.name(name, left + 34, 4.5, box.width - 46)
        timing = f"a picture every {duration(every * TICK_SECONDS)}" if every else "live"
        return title(f"{name}: {timing}") + plate + at(left + 19, 0, s.lens()) + shown

    def _signpost(self, id_: str, door: str | None) -> str:
        takes = duration(self.scenario.routes_by_id[id_].takes * TICK_SECONDS)
        about = title(f"{label(self.names.route(id_))}: {', '.join(filter(None, (door, takes)))}")
        if not door:
            size = width(takes, 11) + 10
            return (
                about
                + parts.plate(-size / 2, size, 16, s.PAPER, None, "sign")
                + parts.note(takes, 0, 4)
            )
        plate = parts.plate(-32, 64, 34, s.CARD, s.EDGE, "card")
        state = at(-20, -7, s.door(door)) + parts.name(door, -11, -3, 42, 11)
        return about + plate + state + parts.note(takes, 0, 12)

    def _person(
        self, who: str, count: int, state: str, enchanted: bool, held: tuple[str, ...]
    ) -> str:
        kind, name = self.scenario.cast[who].kind, person_label(self.names, who)
        number, room = f"{count:,}" if kind == "crowd" else "", self.layout.seat_width
        right = room - 22 - POUCH_WIDTH * bool(held)
        holds = f"with {listed([self.names.thing(it) for it in held], most=9)}" if held else ""
        halo = tag("circle", r=12, fill="none", stroke=s.MAGIC, stroke_width=2, class_="halo")
        return "".join(
            (
                title(", ".join(filter(None, (name, kind, number, state, holds)))),
                parts.plate(-13, room - 3, 25, "none", None, "chip"),
                halo * enchanted,
                tag(
                    "g",
                    s.person(kind, count),
                    opacity=0.4 if state in ("asleep", "taken out") else None,
                ),
                parts.badge(state),
                parts.name(name, 17, 4.5, right - 14, beside=number),
                parts.note(number, right, 4.5, "end") if number else "",
                at(room - 28, 0, s.thing()) if held else "",
            )
        )

    def _thing(self, id_: str) -> str:
        name, room = thing_label(self.names, id_), self.layout.seat_width
        plate = parts.plate(-13, room - 3, 25, "none", None, "chip")
        return title(name) + plate + s.thing() + parts.name(name, 17, 4.5, room - 36)

    def _spell(self, id_: str, target: str) -> str:
        name, room = spell_label(self.names, id_), self.layout.seat_width
        return (
            title(f"{name}, on {self.names.target_of(id_, target)}")
            + parts.plate(-13, room - 3, 23, s.MAGIC_WASH, s.MAGIC, "pill")
            + s.spark()
            + parts.name(name, 13, 4.2, room - 32, 12)
        )

    def legend(self) -> list[tuple[str, str]]:
        """The symbols that this scenario can use, each with its meaning."""
        scenario, left, right = self.scenario, (-12.0, 0.0), (12.0, 0.0)
        kinds = dict.fromkeys(member.kind for member in scenario.cast.values())
        hazards = any(place.hazard for place in scenario.places.values())
        can_hurt = hazards or "wizard" in kinds or "mystic" in kinds
        others = (
            (s.spark(), "spell", scenario.spells),
            (s.thing(), "thing", things_shown(scenario)),
            (
                parts.badge("asleep", 0, 0),
                "asleep",
                any(map(scenario.sleep_of, scenario.cast.values())),
            ),
            (parts.badge("hurt", 0, 0), "hurt", can_hurt),
            (s.route(left, right), "route", scenario.routes),
            (s.ray(left, right, "sight"), "can sense", scenario.sightlines),
            (s.ray(left, right, "feed"), "sensor feed", scenario.sensors),
        )
        people = [(s.person(kind, 10), str(kind)) for kind in kinds]
        return people + [(symbol, meaning) for symbol, meaning, used in others if used]
