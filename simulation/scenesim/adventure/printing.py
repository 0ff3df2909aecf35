"""Seeds as Markdown, a printable page, JSON and CSV."""

import csv
import io
import json
from collections.abc import Callable, Sequence

from scenesim.adventure.seed import Seed
from scenesim.lab.export import for_spreadsheet, markdown_escaped
from scenesim.scenario.bundled import VIZ
from scenesim.story.english import capitalised

_COLUMNS = (
    "id",
    "title",
    "hook",
    "situation",
    "way_in",
    "cast",
    "secrets",
    "clues",
    "countdown",
    "at_stake",
    "levers",
    "questions",
    "replay",
    "carry_on",
    "extras",
    "rulings",
)


def _percent(share: float) -> str:
    # Halves go to the even side, so that a chance and its opposite add up to 100.
    return f"{round(round(share * 100, 6))}%"


def _render(template: str, seeds: Sequence[Seed], handout: bool) -> str:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    is_page = template.endswith("html")
    environment = Environment(
        loader=FileSystemLoader(VIZ / "seed"),
        autoescape=is_page,
        finalize=None if is_page else lambda value: markdown_escaped(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(percent=_percent, sentence=capitalised)
    environment.globals.update(map_of=_map_of)
    return environment.get_template(template).render(seeds=seeds, handout=handout)


def _map_of(seed: Seed, handout: bool) -> str:
    from scenesim.mapping.still import map_svg

    scenario = seed.moment.scenario
    if handout:
        return map_svg(scenario.model_copy(update={"sensors": {}, "cast": {}, "things": {}}))
    # What is only a clue is listed under its secret, and would crowd the key.
    taken = {getattr(it, key, None) for it in seed.cut.log.events for key in ("thing", "subject")}
    things = {id_: it for id_, it in scenario.things.items() if not it.link or id_ in taken}
    return map_svg(scenario.model_copy(update={"things": things}), seed.cut.log, seed.moment.t - 1)


def _markdown(seeds: Sequence[Seed], handout: bool) -> str:
    def commands(seed: Seed) -> str:
        """They are code, where an escape would be taken literally."""
        return "" if handout else f"    {seed.replay}\n    {seed.carry_on}\n"

    notes = [_render("seed.md", [seed], handout) + commands(seed) for seed in seeds]
    return "\n---\n\n".join(notes)


def _record(seed: Seed, handout: bool) -> dict[str, object]:
    if handout:
        return {"format": 1, "id": seed.id, "handout": seed.common_knowledge}
    return seed.as_record()


def _json(seeds: Sequence[Seed], handout: bool) -> str:
    return (
        json.dumps([_record(seed, handout) for seed in seeds], indent=2, ensure_ascii=False) + "\n"
    )


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(map(_cell, value))
    if not isinstance(value, dict):
        return str(value)
    if "blind_spot" in value:
        parts = (
            f"{capitalised(value['name'])} ({value['kind']}, {value['skepticism']}).",
            value["note"],
            f"Wants: {value['wants']}.",
            value["blind_spot"] and f"Blind spot: {value['blind_spot']}.",
            value["can"],
        )
        return " ".join(filter(None, parts))
    odds = [_percent(value[key]) for key in ("probability", "before", "after") if key in value]
    figures = f" ({' to '.join(odds)})" if odds else ""
    remarks = [capitalised(it).rstrip(".") for key in ("note", "how") if (it := value.get(key))]
    return ". ".join((f"{value['text']}{figures}", *remarks))


def _csv(seeds: Sequence[Seed], handout: bool) -> str:
    columns, table = ("id", "handout") if handout else _COLUMNS, io.StringIO()
    records = (_record(seed, handout) for seed in seeds)
    rows = ([for_spreadsheet(_cell(record[column])) for column in columns] for record in records)
    csv.writer(table, lineterminator="\n").writerows([columns, *rows])
    return table.getvalue()


PRINTERS: dict[str, Callable[[Sequence[Seed], bool], str]] = {
    "md": _markdown,
    "html": lambda seeds, handout: _render("seeds.html", seeds, handout),
    "json": _json,
    "csv": _csv,
}
