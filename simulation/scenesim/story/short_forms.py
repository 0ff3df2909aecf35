"""What a long name becomes once it has been said in full."""

import re

_TWO_NAMES = re.compile(
    r"(?!(?:Mr|Mrs|Ms|Miss|The)\b)([A-Z]\w+) ((?:the|of the|of) \w+(?: [a-z]+)?|[A-Z][\w-]+)"
)
_TITLE = re.compile(
    r"Dr|Sir|Lady|Lord|Old|Madame|Professor|Captain|Constable|Brother|Sister|Father|Mother|Aunt"
    r"|Uncle|Doctor|Master|Mistress|Inspector|Sergeant|Widow|Judge|Parson|King|Queen|Prince"
    r"|Deacon|Marshal|Chief|Cook|Sheriff|Colonel|Major|Officer|Reverend|Nurse|Mayor|Count|Baron"
)
_QUALIFIED = re.compile(r" (?:under|reading|marked|about|from|with|in|on|to|that|which) ")
_DESCRIBED = re.compile(r" (?:that|which) ")
_A_WORKING = re.compile(
    r"(the (rite|ritual|curse|warding|summoning|sealing|binding|renewal|tale)) of "
)
_A_PORTION = re.compile(r"the (?:patch|shaft|burst|shower) of (\w+)")
_EVERYDAY = re.compile(
    r"sky|sun|moon|stars|sea|tide|wind|weather|day|night|dawn|noon|midnight|light|dark"
    r"|spring|summer|autumn|winter|air|earth|water|strength|time"
)


def is_everyday(noun: str) -> bool:
    """The world has one already, so "the endless midnight" is no marvel as "the midnight"."""
    return bool(_EVERYDAY.fullmatch(noun))


def short_noun(name: str, id_: str, is_an_object: bool) -> str:
    """
    >>> short_noun("the hot peppers", "peppers", True)
    'the peppers'
    >>> short_noun("the map in the safe", "clue", True)
    'the map'
    >>> short_noun("the bell, the book and the candle", "book", True)
    'the book'
    """
    word = re.escape(id_)
    if is_an_object and re.search(
        rf"\bthe {word}(,| and the )|^(?!the ).* {word}$|the {word}$", name
    ):
        return f"the {id_}"
    ends_in_id = name.endswith(f" {id_}") and not re.search(" (and|of) ", name)
    goes_by_id = re.match(f"the {word} (of|through) ", name) or (
        name.startswith("the ") and ends_in_id
    )
    if goes_by_id and (is_an_object or not is_everyday(id_)):
        return f"the {id_}"
    if portion := _A_PORTION.fullmatch(name):
        return f"the {portion[1]}"
    if working := _A_WORKING.match(name):
        return working[1]
    return (_QUALIFIED if is_an_object else _DESCRIBED).split(name)[0]


def short_name(name: str, id_: str, is_a_crowd: bool) -> str:
    """A first word may be a title or a nickname, so it takes the id to vouch for it.

    >>> short_name("Ada Byron", "ada", False), short_name("Judge Byron", "x", False)
    ('Ada', 'Byron')
    >>> short_name("the Dean", "dean", False)
    'the Dean'
    """
    last = name.split()[-1]
    if is_a_crowd or not last.istitle():
        epithet = None if is_a_crowd else _TWO_NAMES.fullmatch(name)
        return epithet[1] if epithet else short_noun(name, id_, False)
    if match := _TWO_NAMES.fullmatch(name):
        by_first = match[1].casefold() == id_.casefold() and not _TITLE.fullmatch(match[1])
        return match[1] if by_first or " " in match[2] else last
    is_a_title = name == f"the {last}"
    return last if last.casefold() == id_.casefold() and not is_a_title else name
