"""The base of every part of a scenario, and how a part reports what is wrong with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from scenesim.errors import InputError, nearest, unknown


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for the value of an unknown key, to carry a suggestion into pydantic's error."""

    written: str
    known: list[str]

    # Worked out only when asked for: a file may have many thousands, and few are ever shown.
    @cached_property
    def meant(self) -> str | None:
        return nearest(keyword(self.written), self.known)

    @property
    def message(self) -> str:
        if keyword(self.written) in self.known:
            return f"{keyword(self.written)!r} is given twice"
        return unknown("key", self.written, self.known)


def keyword(text: object) -> str:
    """One of the format's own words, however it was capitalised or spaced."""
    return "_".join(str(text).casefold().replace("-", " ").split())


type Faults = Mapping[str, str] | Mapping[tuple[str, ...], str]


def _details(problems: Faults) -> list[InitErrorDetails]:
    return [
        InitErrorDetails(
            type="value_error",
            loc=(key,) if isinstance(key, str) else key,
            input=None,
            ctx={"error": InputError(why)},
        )
        for key, why in problems.items()
    ]


def refuse(problems: Faults) -> None:
    """Raise all of `problems` at once, each against its own key or path."""
    if problems:
        raise ValidationError.from_exception_data("scenario", _details(problems))


def validate_and_refuse[Valid](validate: Callable[[], Valid], problems: Faults) -> Valid:
    """As `refuse`, together with whatever `validate` finds."""
    try:
        valid = validate()
    except ValidationError as invalid:
        found = cast(list[InitErrorDetails], invalid.errors())
        raise ValidationError.from_exception_data("scenario", found + _details(problems)) from None
    refuse(problems)
    return valid


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True
    )

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: Any) -> Any:
        if given is None:
            return {}
        if not isinstance(given, dict):
            return given
        known, tidy = cls.known_keys(), {}
        for written, value in given.items():
            key = keyword(written)
            if key in tidy or key not in known:
                tidy[f"{written} " if key in tidy else key] = UnknownKey(str(written), known)
            elif value is not None:
                tidy[key] = value
        return tidy
