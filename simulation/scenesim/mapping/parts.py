"""What cards, signs and people's lines are put together from: words, plates and badges."""

from scenesim.mapping import symbols as s
from scenesim.mapping.labels import fitted, width
from scenesim.mapping.layout import NAME_SIZE
from scenesim.mapping.svg import at, tag, text

_MOST_GROWTH = 1.4  # as in viz/replay/lettering.js


def name(
    words: str, x: float, y: float, room: float, size: float = NAME_SIZE, beside: str = ""
) -> str:
    """Cut to the `room` that it shares with a note. The replay may enlarge both to fill it."""
    taken = width(beside, 11)
    look = {"font_size": size, "fill": s.INK, "class_": "ink"}
    to_grow_in = round(room - taken * _MOST_GROWTH)
    return text(fitted(words, size, room - taken), x=x, y=y, **look, data_room=to_grow_in)


def note(words: str, x: float, y: float, anchor: str = "middle") -> str:
    return text(words, x=x, y=y, font_size=11, text_anchor=anchor, fill=s.FAINT, class_="faint")


def plate(left: float, wide: float, high: float, fill: str, edge: str | None, sort: str) -> str:
    shape = {"x": left, "y": -high / 2, "width": wide, "height": high, "rx": 8}
    return tag("rect", **shape, fill=fill, stroke=edge, class_=sort)


def badge(state: str, x: float = 8, y: float = -6) -> str:
    if not state:
        return ""
    marks = {
        "asleep": "M-2.5-2.5h5l-5 5h5",
        "hurt": "M0-3V3M-3 0H3",
        "taken out": "M-2.5-2.5l5 5m0-5l-5 5",
    }
    disc = tag("circle", r=5.5, fill=s.FAINT if state == "asleep" else s.DANGER)
    return at(x, y, disc, tag("path", d=marks[state], fill="none", stroke="#fff", stroke_width=1.4))
