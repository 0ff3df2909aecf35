"""Deciding when someone can be called he, she or they."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from scenesim.story.english import listed
from scenesim.story.names import Names, Pronouns

type Form = Literal["they", "them", "their", "themselves"]
type People = tuple[str, ...]
_PLURAL = Pronouns("they", "them", "their", "themselves")
_REMEMBERED, _STILL_IN_MIND = 3, 2
"""In lines: how long a mention can confuse a pronoun, and how long it can support one."""


@dataclass
class Mentions:
    """Who the reader has in mind."""

    names: Names
    subject: People = ()
    subject_is_plural: bool = False
    opener: People = ()
    opening_words: str = ""
    """The first subject of this line, and what they were called."""
    lately: list[list[People]] = field(default_factory=lambda: [[]])
    """For each line of the paragraph, this one last."""
    introduced: frozenset[str] = frozenset()
    described: tuple[tuple[str, str], ...] = ()
    """Who has been said to be what."""
    runs_on: bool = False
    """The line is to be joined to the last, which will leave its subject unsaid."""

    def for_a_new_line(self, runs_on: bool = False) -> "Mentions":
        """A copy, so that a wording which is not used leaves no mark."""
        last = self.lately[-1]
        # After a line about nobody, the reader has only those before it to go by.
        recent = last or [it for line in self.lately[-_REMEMBERED:] for it in line]
        has_a_rival = any(self._could_be_the_subject(it) for it in recent if it != self.subject)
        is_upstaged = self.opener != self.subject and self._could_be_the_subject(self.opener)
        is_lost = is_upstaged or (has_a_rival and self.subject not in last)
        subject = () if is_lost else self.subject
        return replace(
            self,
            subject=subject,
            runs_on=runs_on,
            opener=(),
            opening_words="",
            lately=[*self.lately[-_REMEMBERED:], []],
        )

    def for_a_new_paragraph(self) -> "Mentions":
        return replace(self, subject=(), lately=[[]])

    def refer(self, who: Sequence[str], form: Form, asked_for: bool = False) -> str:
        """`asked_for` is where a phrase has a pronoun's own slot."""
        people = tuple(dict.fromkeys(who))
        pronouns = self._pronouns(people)
        is_plural = len(people) > 1 or self.names.is_plural(people[0])
        vague = pronouns == _PLURAL and not is_plural and self._is_misread(people, asked_for)
        by_pronoun = form == "themselves" or (self._is_clear(people, form) and not vague)
        if by_pronoun:
            self.lately[-1].append(people)
            words = str(getattr(pronouns, form))
        else:
            words = self.name(people) + ("'" if is_plural else "'s") * (form == "their")
        if form == "they":
            self.subject = people
            self.subject_is_plural = pronouns == _PLURAL if by_pronoun else is_plural
            if not self.opener:
                self.opener, self.opening_words = people, words
        return words

    def name(self, who: Sequence[str]) -> str:
        people, known = tuple(dict.fromkeys(who)), self.introduced
        self.lately[-1].append(people)
        self.introduced |= set(people)
        wholes = (it for it in people if self.names.scenario.cast[it].part_of not in people)
        return listed([*dict.fromkeys(self.names.person(it, it not in known) for it in wholes)])

    def _is_misread(self, one: People, asked_for: bool) -> bool:
        """Whether a "they" for one person would be taken for several."""
        just_named = one in self.lately[-1]
        lines = self.lately[-1 if just_named else -_STILL_IN_MIND :]
        is_crowded = any(
            self._pronouns(it) == _PLURAL for line in lines for it in line if it != one
        )
        return is_crowded or not (asked_for or just_named)

    def _could_be_the_subject(self, people: People) -> bool:
        if not (self.subject and people):
            return False
        is_one = len(people) == 1 and not self.names.is_plural(people[0])
        # For all that the reader knows, a lone "they" is a he or a she.
        alike = self._pronouns(self.subject), *[_PLURAL] * is_one
        return self._pronouns(people) in alike

    def _pronouns(self, people: People) -> Pronouns:
        is_plural = len(people) > 1 or self.names.is_plural(people[0])
        return _PLURAL if is_plural else self.names.pronouns(people[0])

    def _is_the_other_of_two(self, people: People) -> bool:
        """In "Kate shot her", it is not Kate who is shot."""
        lately = {it for line in self.lately for it in line}
        alike = {it for it in lately if self._pronouns(it) == self._pronouns(people)}
        was_just_named = any(self.lately[-2:-1]) and self.lately[-2][-1] == people
        is_a_pair = alike == {people, self.opener} and self.lately[-1] == [self.opener]
        is_set_off = self.runs_on or self.opening_words != self._pronouns(people).they
        return is_a_pair and was_just_named and is_set_off and self._pronouns(people) != _PLURAL

    def recall(self, who: Sequence[str]) -> str:
        """As an object, where it can only be whom the last line ended on."""
        people = tuple(who)
        is_last = self.lately[-2:-1] and self.lately[-2][-1:] == [people]
        if not is_last or self._pronouns(people) == _PLURAL:
            return self.refer(who, "them")
        self.lately[-1].append(people)
        return self._pronouns(people).them

    def _is_clear(self, people: People, form: Form) -> bool:
        def rivals(lines: list[list[People]]) -> bool:
            others = (it for line in lines for it in line if it != people)
            return any(self._pronouns(it) == self._pronouns(people) for it in others)

        if self._pronouns(people) == _PLURAL and not any(self.lately[-2:]):
            return False  # a line about nobody may have had plurals of its own
        alike = [it for it in self.lately[-1] if self._pronouns(it) == self._pronouns(people)]
        if form == "they" and self.opener in alike and self.opener != people:
            return False
        if alike[-1:] == [people] or (people == self.subject and form != "them"):
            return True
        if people == self.subject:
            return not alike
        if form == "them" and self._is_the_other_of_two(people):
            return True
        if form == "they" and self.opener and self._pronouns(people) == _PLURAL:
            return False  # "they" would seem to take in whoever opened the sentence
        in_mind = any(people in line for line in self.lately[-_STILL_IN_MIND:])
        return in_mind and not rivals(self.lately)
