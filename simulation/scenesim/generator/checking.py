"""Faults in a user's ingredients that show only beside the other ingredients."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scenesim.errors import InputError, nearest, unknown
from scenesim.generator.composing import finished
from scenesim.generator.draft import Draft
from scenesim.generator.ingredients import Item, Setting
from scenesim.generator.maps import MAP_KEYS
from scenesim.generator.pantry import RECIPES, Entry, File, Pantry
from scenesim.generator.pins import Pin, listed
from scenesim.generator.roles import DERIVED_FIELDS
from scenesim.generator.templates import SLOT, texts
from scenesim.generator.writing import without_notes
from scenesim.scenario.document import Document
from scenesim.scenario.loading import validate
from scenesim.scenario.problems import Problem, ScenarioError

_REHEARSALS = 8


def check(files: list[File], pantry: Pantry) -> None:
    for file in files:
        if problems := [*_in_settings(file, pantry), *_in_recipes(file, pantry)]:
            raise ScenarioError(problems)
    for file in files:
        if problems := list(_in_stock(file, pantry)):
            raise ScenarioError(problems)
        for plot in pantry.plots.values():
            if plot.document is file.document:
                _rehearse(pantry, [plot])
        for each in pantry.complications.values():
            if each.document is file.document:
                hosts = [it for it in pantry.plots.values() if each.recipe.can_join(it.recipe)]
                _rehearse(pantry, [hosts[0], each])


def _in_settings(file: File, pantry: Pantry) -> Iterator[Problem]:
    for id_, setting in file.content.settings.items():
        path, places = ("settings", id_), pantry.settings[id_].places
        if not places:
            guess = nearest(id_, (other for other in pantry.settings if other != id_))
            hint = f" Did you mean to add to {guess!r}?" if guess else ""
            yield file.document.problem(path, f"a new setting needs 'places'.{hint}")
            continue
        if setting.places:
            yield from _in_map(file.document, path, setting)
        for sort, items in setting.stock.items():
            for key, item in items.items():
                if item.at and item.at.casefold() not in map(str.casefold, places):
                    where = (*path, "stock", sort, key, "at")
                    yield file.document.problem(where, unknown("place", item.at, places))


def _in_map(document: Document, path: tuple[str, ...], setting: Setting) -> Iterator[Problem]:
    visitor = {"(anyone)": {"kind": "bystander", "at": next(iter(setting.places))}}
    data = {"format": "1", "title": "(untitled)", "lasts": "1 h", "cast": visitor}
    data |= {key: listed(getattr(setting, key)) for key in MAP_KEYS} | {"places": setting.places}
    try:
        validate(Document(document.origin, data))
    except ScenarioError as error:
        yield from (document.problem((*path, *it.path), it.message) for it in error.problems)


def _in_recipes(file: File, pantry: Pantry) -> Iterator[Problem]:
    tags = list(dict.fromkeys(tag for it in pantry.plots.values() for tag in it.recipe.tags))
    for section in RECIPES:
        for id_, recipe in getattr(file.content, section).items():
            faults = {
                ("roles", role): unknown("list of stock", sort, pantry.sorts)
                for role, sort in recipe.roles.items()
                if sort not in pantry.sorts
            }
            for position, use in enumerate(recipe.with_):
                if section == "parts":
                    faults["with", str(position)] = "a part cannot have parts of its own"
                elif use.part not in pantry.parts:
                    faults["with", str(position)] = unknown("part", use.part, pantry.parts)
            for position, tag in enumerate(recipe.suits):
                if tag not in tags:
                    faults["suits", str(position)] = unknown("tag", tag, tags)
            for path, message in faults.items():
                yield file.document.problem((section, id_, *path), message)


def _in_stock(file: File, pantry: Pantry) -> Iterator[Problem]:
    needs = _fields_needed(pantry)
    for path, sort, item in file.content.items():
        if sort not in needs:
            yield file.document.problem(path[:-1], unknown("list of stock", sort, needs))
        elif lacking := [it for it in needs[sort] if it != "note" and not getattr(item, it)]:
            yield file.document.problem(path, f"a {sort} needs {', '.join(map(repr, lacking))}")


def _fields_needed(pantry: Pantry) -> dict[str, list[str]]:
    """For each list that a recipe draws on, the fields that its slots ask for."""
    asked: dict[str, set[str]] = {}
    for section in RECIPES:
        for entry in getattr(pantry, section).values():
            recipe = entry.recipe
            parts = [(pantry.parts[use.part].recipe, use.roles) for use in recipe.with_]
            parts.append((recipe, {}))
            for sort in recipe.roles.values():
                asked.setdefault(sort, set())
            for each, renamed in parts:
                for role, fields in SLOT.findall(" ".join(texts(each.scenario))):
                    if sort := each.roles.get(role) or recipe.roles.get(renamed.get(role, role)):
                        asked.setdefault(sort, set()).add(fields.removeprefix("."))
    fields = [field for field in Item.model_fields if field not in DERIVED_FIELDS]
    return {sort: [field for field in fields if field in used] for sort, used in asked.items()}


def _rehearse(pantry: Pantry, entries: list[Entry]) -> None:
    """One unlucky draw proves nothing, but recipes that are never valid are at fault."""
    errors = []
    for setting in pantry.settings.values():
        for attempt in range(_REHEARSALS):
            draft = Draft(pantry, setting, Pin(), Random(attempt))
            try:
                scope = draft.add(entries[0], {})
                for entry in entries[1:]:
                    draft.add(entry, scope)
                validate(replace(draft.document, data=without_notes(finished(draft))))
            except InputError as error:
                errors.append(error)
            else:
                return
    raise next((error for error in errors if isinstance(error, ScenarioError)), errors[0])
