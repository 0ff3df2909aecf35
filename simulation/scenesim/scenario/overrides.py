"""`--set a.b.c=value`: change one key of a scenario, given or defaulted, before it is validated."""

from typing import Any

from scenesim.errors import InputError, unknown
from scenesim.scenario.document import Document, Path, read_document
from scenesim.scenario.house_rules import HouseRules
from scenesim.scenario.index import NOUNS
from scenesim.scenario.problems import Problem, ScenarioError
from scenesim.scenario.section import keyword


def override(document: Document, path: str, text: str) -> None:
    """Set `path` to the YAML in `text`. `null` removes what is there."""
    label = f"--set {path}"
    try:
        given = read_document(text, label)
        document.problems += [problem._replace(line=None) for problem in given.problems]
        reached = _assign(document.data, path.strip().split("."), (), given.data)
    except ScenarioError as error:
        document.problems += [problem._replace(line=None) for problem in error.problems]
    except InputError as error:
        document.problems.append(Problem(label, None, (), str(error)))
    else:
        folded = tuple(map(keyword, reached))
        for inside in [each for each in document.sources if each[: len(folded)] == folded]:
            del document.sources[inside]
        for length in range(1, len(folded) + 1):
            document.sources.setdefault(folded[:length], label)


def _assign(holder: Any, steps: list[str], reached: Path, value: Any) -> Path:
    if len(steps) == 1 and steps[0].startswith("+") and value is not None:
        if isinstance(holder, list) and steps[0] == "+":
            holder.append(value)
            return (*reached, str(len(holder) - 1))
        if isinstance(holder, dict) and _is_listed_by_id(reached) and steps[0] not in holder:
            if steps[0][1:] in holder:
                raise InputError(f"there is already a {steps[0][1:]!r}. Leave out the '+'.")
            holder[steps[0][1:]] = value
            return (*reached, steps[0][1:])
    key, rest = _step(holder, steps, reached)
    reached = (*reached, str(key))
    if rest:
        inner = holder[key] if isinstance(holder, list) else holder.get(key)
        if inner is None or (keyword(key) == "sleeps" and isinstance(inner, str)):
            inner = holder[key] = [] if rest == ["+"] else {}
        return _assign(inner, rest, reached, value)
    if value is None and (isinstance(holder, list) or key in holder):
        del holder[key]
    else:
        holder[key] = value
    return reached


def _is_listed_by_id(path: Path) -> bool:
    return len(path) == 1 and keyword(path[0]) in NOUNS


def _step(holder: Any, steps: list[str], reached: Path) -> tuple[Any, list[str]]:
    """The key or index that `steps` starts with, and the steps that remain."""
    where = ".".join(reached)
    if isinstance(holder, list):
        if steps[0] not in map(str, range(len(holder))):
            raise InputError(f"{where} is a list of {len(holder)}. Give an index, counting from 0.")
        return int(steps[0]), steps[1:]
    if not isinstance(holder, dict):
        raise InputError(f"{where} is a single value, with no {steps[0]!r} in it")
    # An id may itself hold dots, so the longest run of steps that names something wins.
    for spelling in (str, keyword):
        keys = {spelling(key): key for key in holder}
        for length in range(len(steps), 0, -1):
            if (written := spelling(".".join(steps[:length]))) in keys:
                return keys[written], steps[length:]
    if _is_listed_by_id(reached):
        raise InputError(unknown(NOUNS[keyword(where)], steps[0], holder))
    if not reached and keyword(steps[0]) in HouseRules.known_keys():
        raise InputError(f"this is a house rule. Write 'rules.{keyword(steps[0])}'.")
    if not steps[0] or len(steps) > 8:
        raise InputError("write a path like cast.ID.skepticism")
    return steps[0], steps[1:]
