"""A picture of the map at one moment, for handouts."""

from scenesim.chronicle.log import Log
from scenesim.mapping.artist import FONT, Artist
from scenesim.mapping.board import Board
from scenesim.mapping.labels import fitted, person_label, width
from scenesim.mapping.layout import Layout
from scenesim.mapping.svg import at, tag, text, title
from scenesim.mapping.symbols import FAINT, PAPER, thing
from scenesim.scenario.model import Scenario

_NARROWEST, _KEY_ROW = 360, 26


def map_svg(scenario: Scenario, log: Log | None = None, t: int | None = None) -> str:
    """Who is where once everything up to second `t` has happened.

    Without a log it is the start, and with a log but no `t` it is the end. The text has no ids,
    styles or scripts, so it can be a file of its own or sit in any page.
    """
    board = Board(scenario)
    for happened in log.events if log else ():
        if t is not None and happened.t > t:
            break
        board.apply(happened)
    board.close_ranks()
    artist = Artist(Layout(scenario, board.most_seats))
    left, top, wide, high = artist.layout.frame
    left, wide = left - max(0, _NARROWEST - wide) // 2, max(wide, _NARROWEST)
    key, rows = _key([*artist.legend(), *_holdings(artist, board)], wide)
    whole = high + rows * _KEY_ROW + 8
    sprites = sorted(
        (artist.scenery(board) | artist.pieces(board)).values(), key=lambda sprite: sprite.layer
    )
    picture = tag(
        "svg",
        title(f"Map of {scenario.title}"),
        tag("rect", x=left, y=top, width=wide, height=whole, rx=8, fill=PAPER),
        artist.backdrop(),
        *(at(sprite.x, sprite.y, sprite.markup) for sprite in sprites),
        at(left, top + high, key),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {wide} {whole}",
        width=wide,
        height=whole,
        role="img",
        font_family=FONT,
    )
    return f"{picture}\n"


def _holdings(artist: Artist, board: Board) -> list[tuple[str, str]]:
    """On paper, nobody can point at a pouch to learn what is in it."""
    return [
        (thing(), f"{person_label(artist.names, who)} has {artist.names.thing(id_)}")
        for who in board.people
        for id_ in board.held_by(who)
    ]


def _key(legend: list[tuple[str, str]], room: float) -> tuple[str, int]:
    parts, x, row = [], 18.0, 0
    for symbol, in_full in legend:
        meaning = fitted(in_full, 12, room - 63)
        size = width(meaning, 12) + 44
        if x + size > room:
            x, row = 18.0, row + 1
        words = text(meaning, x=17, y=4, font_size=12, fill=FAINT)
        parts.append(at(x + 12, (row + 0.5) * _KEY_ROW, symbol, words))
        x += size
    return "".join(parts), row + 1
