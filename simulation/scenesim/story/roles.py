"""Telling a job from a name, for someone who has only an id."""

import re
from importlib.resources import files

_ROLES = frozenset(files(__package__).joinpath("roles.txt").read_text(encoding="utf-8").split())
_ROLE_ENDINGS = re.compile(r"\w{3}(ist|keeper|keep|mancer|master|maker|monger|teller)$")


def is_a_role(words: str) -> bool:
    """
    >>> [is_a_role(it) for it in ("house wizard", "innkeeper", "walter", "guard 2", "Judge")]
    [True, True, False, False, False]
    """
    last = words.rpartition(" ")[2]
    return words.islower() and (last in _ROLES or bool(_ROLE_ENDINGS.search(last)))
