"""Wording lines: choosing a phrase that has not been used, and filling its slots."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from zlib import crc32

from scenesim.chronicle.event import Event
from scenesim.scenario.phrases import SLOT, phrasebook
from scenesim.story.beats import Line
from scenesim.story.english import capitalised, is_plural_noun
from scenesim.story.introductions import description
from scenesim.story.pronouns import Form, Mentions
from scenesim.story.reading import Reading

_OPENS_A_SENTENCE = re.compile(r"[.!?] $")
_OPENS_A_CLAUSE = re.compile(
    r"(^|[.!?,:;] |\b(and|but|that|until|when|before|since|so|if|then|next|time) )$", re.I
)
_A_VERB = re.compile(r" (\{was\}|had|would)[ .,]")
_A_PREPOSITION = re.compile(r"\b(of|around|with|to|on|from|by|at) $")
_CALLS_FOR_A_NAME = re.compile(r"(:|\bbetween \{\w+\} and) $", re.I)
_HAS_ITS_OWN_LEAD_IN = re.compile(
    r"(for|with|after|to|at|by|alone|all at once|now|then|that|there|next)\b"
)
_OPENS_WITH_A_SPAN = re.compile(r"for (\S+ ){1,2}(minute|hour|day|week)s?\b", re.I)
_TAKES_NO_SETTING = re.compile(r"\{(in_)?(place|venue|goal)\}|^(?!\{who\}|then|with|in front)")
_NO_PLACE_FOR_ONE = re.compile("title_|onlookers_|ends_(?!meanwhile)")
"""Occasions on which an introduction would be out of place."""
_SAYS_WHEN = re.compile("^(then|next|the next moment|all at once),? ")
_APPOSITION = re.compile(r", (who|the|an?) ")
_SIDES = "believers", "doubters"
_ONCE_MORE = ("once again,", "yet again,", "as before,")
_FORMS: dict[str, Form] = {
    "who": "they",
    "who_object": "them",
    "whose": "their",
    "they": "they",
    "them": "them",
    "their": "their",
    "themselves": "themselves",
}


def _is_a_subject(before: str, after: str) -> bool:
    has_a_verb = _A_VERB.match(after) and not _A_PREPOSITION.search(before)
    return bool(has_a_verb or _OPENS_A_CLAUSE.search(before))


def _set_in_its_place(phrase: str, line: Line) -> str:
    if line.setting == "known":
        return re.sub(r"(^|(?<=\. ))\{in_place\}, ", "", phrase)
    if line.setting == "afar":
        return "from {place}, " + phrase.removeprefix("{in_place}, ")
    if line.setting == "needed" and not _TAKES_NO_SETTING.search(phrase):
        return "{in_place}, " + re.sub("^then,? ", "", phrase)
    return phrase


class Voice:
    """It remembers what it has said, so a story needs a new one."""

    def __init__(self, reading: Reading) -> None:
        self._reading, self._names = reading, reading.names
        self._phrases_used: Counter[str] = Counter()
        self._said: set[str] = set()
        self._topics: set[Hashable] = set()
        self._mentions = Mentions(reading.names)
        self._short_names: dict[str, str] = {}
        self._last_actor: str | None = None
        self._last_text = ""
        self._sights: list[str] = []
        self._note_names(" ".join(map(self._names.person, reading.billed)))
        self.kept_subject = ""
        """The words for the last line's subject, if the line before had the same one."""

    def new_paragraph(self) -> None:
        self._mentions = self._mentions.for_a_new_paragraph()

    @property
    def mentioned(self) -> list[str]:
        """Everyone in the last line."""
        return [who for people in self._mentions.lately[-1] for who in people]

    def has_words_for(self, line: Line) -> bool:
        is_due = line.once not in self._topics and (not line.after or line.after in self._topics)
        return is_due and any(self._phrases(line))

    def word(self, line: Line, lead_in: str = "") -> str | None:
        """It still needs its capital. None if it needs no saying, or every way has been used."""
        if not self.has_words_for(line):
            return None
        lead_in = lead_in or line.opening
        phrases = sorted(self._phrases(line), key=self._staleness)
        openings = (lead_in,) if lead_in else ("", *_ONCE_MORE * (not line.own_only))
        # "He" may make it the same sentence as one that was said of someone else.
        is_a_repeat = self._topic(line) in self._topics
        namings = (line.by_name,) if line.by_name or is_a_repeat else (False, True)
        for opening, by_name, phrase in product(openings, namings, phrases):
            before = self._mentions.for_a_new_paragraph() if by_name else self._mentions
            mentions = before.for_a_new_line(runs_on=bool(line.link))
            text = self._fill(_set_in_its_place(phrase, line), line, mentions)
            if opening in _ONCE_MORE and re.search(r"\b(again|more|another)\b", text):
                continue
            clashes = _HAS_ITS_OWN_LEAD_IN if opening.endswith("later,") else _OPENS_WITH_A_SPAN
            if opening and not clashes.match(text):
                text = f"{opening} {self._names.continued(_SAYS_WHEN.sub('', text))}"
            text = self._shortened(text)
            sentences = set(re.split(r"(?<=[.!?]) ", capitalised(text)))
            if self._said.isdisjoint(sentences):
                self._said |= sentences
                self._phrases_used[phrase] += 1
                self._topics.update(filter(None, (self._topic(line), line.once)))
                is_kept = mentions.opener == self._mentions.opener
                self.kept_subject = self._shortened(mentions.opening_words) * is_kept
                self._mentions, self._last_actor = mentions, line.event.actor
                self._last_text = text
                self._note_names(text)
                self._sights += [str(line.slots["sight"])] if "sight" in line.slots else []
                return text
        return None

    def _staleness(self, phrase: str) -> tuple[int, bool]:
        return self._phrases_used[phrase], " again" in phrase and "again" in self._last_text.lower()

    def any_wording(self, line: Line) -> str:
        """For a line that stands alone, such as a title: one of its phrases, varied by the seed."""
        own = (
            phrases for it in self._own_phrases(line.event) if (phrases := it.get(line.occasion))
        )
        phrases = next(own, tuple(phrasebook()[line.occasion]))
        blanks = [f"{{{slot}}}" for slot, value in line.slots.items() if not value]
        phrases = tuple(it for it in phrases if not any(each in it for each in blanks)) or phrases
        actor = tuple(filter(None, [line.event.actor]))
        return self._fill(self._rotated(phrases, line)[0], line, Mentions(self._names, actor))

    def _note_names(self, text: str) -> None:
        for name, short in self._names.short_forms.items():
            if name.removeprefix("the ") in text:
                self._short_names[name] = short

    def _shortened(self, text: str) -> str:
        for name, short in self._short_names.items():
            text = text.replace(name, short).replace(capitalised(name), capitalised(short))
        return text

    def _topic(self, line: Line) -> Hashable:
        is_a_habit = line.occasion.startswith(("for_", "gathers"))  # the same, whatever the spell
        about = ["actor"] if is_a_habit else ["actor", "spell"]
        about += ["prop"] * (not is_a_habit and not line.occasion.startswith("fails"))
        about += ["target"] * line.occasion.startswith(
            ("effect_", "evokes_attack", "evokes_maneuver")
        )
        sources = line.slots.get("sources")
        occasion = "returns" if line.occasion == "had_it_back" else line.occasion
        return occasion, sources, *(getattr(line.event, name, None) for name in about)

    def _phrases(self, line: Line) -> Iterator[str]:
        """The scenario's own first, from the most particular to the most general."""
        book, again = phrasebook(), self._topic(line) in self._topics
        styled = [f"_{line.style}"] * bool(line.style)
        endings = (*(f"{it}_again" for it in styled * again), *["_again"] * again, *styled, "")
        occasions = [line.occasion + it for it in endings if line.occasion + it in book]
        # A scenario's phrases are written by someone who knows everything.
        for own in self._own_phrases(line.event) if self._may_use_own(line) else ():
            for occasion in occasions:
                fresh = (it for it in own.get(occasion, ()) if not self._phrases_used[it])
                yield from self._rotated(tuple(fresh), line)
        built_in = [] if line.own_only else self._rotated(book[occasions[0]], line)
        is_anothers = self._last_actor not in (None, line.event.actor)  # so it has to say whose
        yield from [it for it in built_in if is_anothers and "{who" in it] or built_in

    def _may_use_own(self, line: Line) -> bool:
        return self._reading.knows_mind_of(line.event.actor) or "{who" not in "".join(
            phrasebook()[line.occasion]
        )

    def _own_phrases(self, about: Event) -> Iterator[dict[str, tuple[str, ...]]]:
        scenario = self._reading.scenario
        if (rank := getattr(about, "want", None)) is not None:
            yield from (it.phrases for it in scenario.cast[str(about.actor)].wants[rank : rank + 1])
        for name, section in (
            ("prop", scenario.props),
            ("sensor", scenario.sensors),
            ("spell", scenario.spells),
            ("actor", scenario.cast),
            ("place", scenario.places),
        ):
            if thing := section.get(getattr(about, name, None) or ""):
                yield thing.phrases
        yield scenario.phrases

    def _rotated(self, phrases: Sequence[str], line: Line) -> list[str]:
        """Varied by the seed, and without touching the scene's dice."""
        key = f"{self._reading.scenario.title} {self._reading.seed} {line.occasion}"
        start = crc32(key.encode()) % (len(phrases) or 1)
        return [*phrases[start:], *phrases[:start]]

    def _fill(self, phrase: str, line: Line, mentions: Mentions) -> str:
        names = self._names

        def value(slot: re.Match[str]) -> str:
            before, after = phrase[: slot.start()], phrase[slot.end() :]
            if people := self._people_in(slot[1], line):
                form: Form = "they" if _is_a_subject(before, after) else "them"
                by_name = after.startswith(("'", ", who")) or bool(_CALLS_FOR_A_NAME.search(before))
                # A pronoun for the second side in a vote would be read as the first.
                by_name |= slot[1] in _SIDES and any(it in before for it in _SIDES)
                if slot[1] == "victim" and form == "them" and not by_name:
                    actor = line.event.actor
                    is_alike = actor and names.pronouns(actor) == names.pronouns(people[0])
                    return mentions.name(people) if is_alike else mentions.recall(people)
                text = mentions.name(people) if by_name else mentions.refer(people, form)
                is_a_verdict = slot[1] in _SIDES and not after.startswith(", and")
                has_room = form == "they" or after[:1] in ".," or after == "{by_channel}."
                after = after.replace("{by_channel}", str(line.slots.get("by_channel")))
                if has_room and not is_a_verdict:
                    text += self._aside(people, text, after, line, mentions)
            elif slot[1] in _FORMS:
                actor = line.event.actor
                asked_for = not slot[1].startswith("who")
                text = mentions.refer([actor], _FORMS[slot[1]], asked_for) if actor else "someone"
                if actor and slot[1] == "who" and _APPOSITION.match(after):
                    text = self._names.person(actor)
                if actor and slot[1] == "who":
                    text += self._aside([actor], text, after, line, mentions)
            elif slot[1] in ("was", "were"):
                text = "were" if mentions.subject_is_plural else "was"
            else:
                text = self._slot(slot[1], line)
                if after.startswith(" {was}"):
                    mentions.subject_is_plural = is_plural_noun(text)
            return capitalised(text) if _OPENS_A_SENTENCE.search(before) else text

        return SLOT.sub(value, phrase).replace("  ", " ")  # a slot may be empty

    def _aside(
        self, people: Sequence[str], called: str, after: str, line: Line, mentions: Mentions
    ) -> str:
        """Who someone is, the first time that a sentence has room for it."""
        who, given = people[0], dict(mentions.described)
        is_named = len(people) == 1 and called == self._names.person(who)
        is_an_afterthought = who in self._mentions.introduced and line.event.kind == "tell"
        if (
            not is_named
            or is_an_afterthought
            or who in given
            or after.startswith("'")
            or _NO_PLACE_FOR_ONE.match(line.occasion)
        ):
            return ""
        words = description(who, line.event, [*given.values()], self._reading)
        mentions.described += ((who, words),) * bool(words)
        if not words or _APPOSITION.match(after):  # the phrase says who they are
            return ""
        return f", {words}{',' * after.startswith(' ')}"

    def _people_in(self, slot: str, line: Line) -> Sequence[str]:
        given = line.slots.get(slot)
        if given is None and slot == "target":
            target = getattr(line.event, "target", None)
            return [target] if target in self._reading.scenario.cast else ()
        return () if given is None or isinstance(given, str) else given

    def _seen_again(self, line: Line) -> str:
        """A striking description does not bear repeating."""
        sight, spell = str(line.slots["sight"]), getattr(line.event, "spell", "")
        if not spell or "sight" not in self._reading.scenario.spells[spell].phrases:
            return sight
        if "place" in self._reading.scenario.spells[spell].effect.aims:
            return self._names.marvel(spell)
        return "the same sight" if self._sights[-1] == sight else sight

    def _slot(self, slot: str, line: Line) -> str:
        names, about = self._names, line.event
        if slot == "sight" and line.slots.get(slot) in self._sights:
            return self._seen_again(line)
        if slot in line.slots:
            return str(line.slots[slot] or "")
        spell = getattr(about, "spell", "")
        match slot:
            case "place" | "in_place":
                where = str(getattr(names, slot)(about.place)) if about.place else "there"
                if not about.actor:
                    return where
                own = f"{names.short(names.person(about.actor))}'s "
                return where.replace(own, f"{names.pronouns(about.actor).their} ")
            case "spell" | "a_spell":
                bare = names.spell(spell).removeprefix("the ")
                is_known = line.occasion.startswith("casts") and any(
                    bare in it for it in self._said
                )
                return names.spell(spell, indefinite=slot == "a_spell" and not is_known)
            case "bare_marvel":
                return re.sub("^the ", "", names.marvel(spell))
            case "marvel":
                return names.marvel(spell)
            case "cast":
                is_a_thing = self._reading.scenario.spells[spell].effect.kind in (
                    "transform",
                    "conjure",
                )
                return "tried for" if is_a_thing and not names.is_named_as_magic(spell) else "cast"
            case "trait":
                effect = self._reading.scenario.spells[spell].effect
                return names.trait((*effect.gives, *effect.nature.makes, "changed")[0])
            case "target":
                target = str(getattr(about, slot))
                return names.target_of(spell, target) if spell else names.target(target)
        return str(getattr(names, slot)(getattr(about, slot)))
