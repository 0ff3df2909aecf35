"""A long name is given once on a page, and shortened from then on."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from scenesim.scenario.model import Scenario
from scenesim.story.english import capitalised, is_plural_noun
from scenesim.story.names import Names
from scenesim.story.short_forms import is_everyday

_AFTER_THE_HEAD = re.compile(
    r" (?:of|that|from|against|to|under|about|marked|reading|(?:(?:in|on|at|by|for|with|into|over"
    r"|through|across|behind|beneath|between|and) )?the) "
)
_GUISE = re.compile(r"the (?:shape|form|look|likeness|guise) of ")
_LONG = 4
"""Words, with the article."""


def head_of(name: str) -> str:
    """
    >>> head_of("the warding of the sea wall"), head_of("the marrow the size of a bus")
    ('the warding', 'the marrow')
    >>> head_of("the gold in the gravel")
    'the gold'
    """
    return _AFTER_THE_HEAD.split(name, maxsplit=1)[0]


@lru_cache(maxsize=32)
def short_names(scenario: Scenario) -> dict[str, str]:
    """Only those that can mean nothing else."""
    names = Names(scenario)
    short = {names.place(id_): names.place(id_) for id_ in scenario.places}
    for name in map(names.person, scenario.cast):
        is_an_office = re.fullmatch(r"the \w+", name)  # as "the Dean" is, and no surname
        short[name] = name if is_an_office else names.short(name)
    prizes = [want.have for member in scenario.cast.values() for want in member.wants]
    for id_ in filter(None, (*prizes, *(cue.take for cue in scenario.cues))):
        short[names.thing(id_)] = _brief(names, names.thing(id_), id_)
    for id_, spell in scenario.spells.items():
        name = names.spell(id_)
        if _GUISE.match(name):
            short[name] = "the disguise"
        elif spell.complexity or spell.effect.kind in ("transform", "conjure"):
            short[name] = _brief(names, name, "" if spell.complexity else id_)
    meanings = Counter((*short.values(), "the spell"))
    # A verb agrees with the long name before the short one is put in.
    alike = (
        (name, form)
        for name, form in short.items()
        if form.istitle() or is_plural_noun(name) == is_plural_noun(form)
    )
    return {name: form for name, form in alike if name != form and meanings[form] == 1}


def _brief(names: Names, name: str, id_: str) -> str:
    words = name.split()
    if len(words) < _LONG or words[0] != "the":
        return names.short(name)
    if id_ in words:
        return name if is_everyday(id_) else f"the {id_}"
    return head_of(name)


class Page:
    def __init__(self, scenario: Scenario) -> None:
        self._short, self._said = short_names(scenario), set[str]()
        longest_first = sorted(self._short, key=len, reverse=True)
        patterns = (
            f"(?:[Tt]he|[Aa]n?) {re.escape(it[4:])}"
            if it.startswith("the ")
            else f"(?:{re.escape(it)}|{re.escape(capitalised(it))})"
            for it in longest_first
        )
        self._names, names = longest_first, Names(scenario)
        people = {names.person(who): names.pronouns(who).they for who in scenario.cast}
        self._pronouns = people | {self._short.get(it, it): people[it] for it in people}
        self._pattern = re.compile("|".join(rf"(?<!\w)({it})(?!\w)" for it in patterns) or "(?!)")

    def quote(self, text: str) -> str:
        """For what must stand as it is, such as the author's own words."""
        self._said.update(map(self._name, self._pattern.finditer(text)))
        return text

    def tell(self, text: str) -> str:
        return self._pattern.sub(self._mention, text)

    def paragraph(self, sentences: Iterable[str]) -> str:
        """A subject who goes on from one sentence to the next becomes "he" or "she"."""
        told, subject = [], None
        for text in (capitalised(self.tell(it)) for it in sentences if it):
            named = [it for it in self._pronouns if re.search(rf"\b{re.escape(it)}\b", text)]
            opener = max((it for it in named if text.startswith(f"{it} ")), key=len, default="")
            if opener == subject and self._pronouns[opener] in ("he", "she"):
                text = capitalised(self._pronouns[opener]) + text.removeprefix(opener)
            is_alone = opener and all(it in opener for it in named)
            subject = self._short.get(opener, opener) if is_alone else None
            told.append(text)
        return " ".join(told)

    def _name(self, match: re.Match[str]) -> str:
        return self._names[(match.lastindex or 1) - 1]

    def _mention(self, match: re.Match[str]) -> str:
        name = self._name(match)
        if name not in self._said:
            self._said.add(name)
            return match[0]
        if name[0].isupper():  # its capital says nothing of where it stands
            opens_a_sentence = match.string[: match.start()].endswith(". ")
        else:
            opens_a_sentence = match[0][0].isupper()
        return capitalised(self._short[name]) if opens_a_sentence else self._short[name]
