"""What a YAML parser's complaint means, for someone who has never heard of one."""

import re

import yaml

from scenesim.errors import InputError

_SLIPS = {
    r"^\s*```": "YAML does not allow a backtick here. Remove any ``` lines around the file.",
    r"^ *\t": "YAML does not allow a tab here. Indent with spaces.",
    r"^ *[\N{EN DASH}\N{EM DASH}\N{BULLET}]": "start an item of a list with a plain '-'",
    r"^ *-[^\s\d-]": "put a space after the '-'",
    r"^ *\w+:[^\s/]": "put a space after the ':'",
    r"""^[^"#]*[:,[] *"[^"]*$""": "a quotation mark on this line is not closed",
    r"""^ *\w+: +("[^"]*"|'[^']*') *[^\s#]""": "put quotes around all of this text, or none of it",
}
"""What a line may look like, and what is then wrong with it."""
_NO_COLON = "write this as 'key: value', with a colon and a space"


class YamlError(InputError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def explain(error: yaml.YAMLError, text: str) -> YamlError:
    if text.startswith("{\\rtf"):
        return YamlError(1, "this is rich text. Save it as plain text: in TextEdit, under Format.")
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        line = text.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1
        return YamlError(line, "this is not YAML text: it has a control character")
    lines = dict(enumerate((it[:1000] for it in text.splitlines()), 1))
    line = min(error.problem_mark.line + 1, len(lines))
    begun = error.context_mark.line + 1 if error.context_mark else line
    problem, context = str(error.problem), str(error.context)
    if "simple key" in context:
        return _slip(lines, begun) or YamlError(begun, _NO_COLON)
    if slip := _slip(lines, line):
        return slip
    if "flow" in context or "quoted scalar" in context:
        return _slip(lines, begun) or _unclosed(problem, begun, line)
    if "mapping values are not allowed" in problem:
        return _stray_colon(lines, line)
    if "block" in context:
        return _open_quote(lines, line) or _out_of_line(lines, line, error.problem_mark.column)
    if "cannot start any token" in problem or "scanning an a" in context:
        return YamlError(line, "put text that starts with a symbol in quotes")
    return YamlError(line, f"this is not valid YAML: {problem}")


def _slip(lines: dict[int, str], line: int) -> YamlError | None:
    fitting = (why for look, why in _SLIPS.items() if re.search(look, lines.get(line, "")))
    return next((YamlError(line, why) for why in fitting), None)


def _unclosed(problem: str, begun: int, line: int) -> YamlError:
    if "escape" in problem or "hexdecimal" in problem:
        return YamlError(line, "within double quotes, write a backslash twice")
    if closer := re.search(r"expected ',' or '(.)'", problem):
        where = f", by line {line}" if line != begun else ""
        return YamlError(
            begun,
            f"a ',' or a '{closer[1]}' is missing{where}. Or else quote text that has ': ' or "
            "brackets in it.",
        )
    return YamlError(begun, "a bracket or a quotation mark is not closed, or a ',' is astray")


def _stray_colon(lines: dict[int, str], line: int) -> YamlError:
    """A line with no key runs on into the next, and it is there that the parser stops."""
    above = (it for it in range(line - 1, 0, -1) if lines[it].strip()[:1] not in ("", "#"))
    before = next(above, line)
    if not re.search(r":(\s|$)", lines[before]):
        return _slip(lines, before) or YamlError(before, _NO_COLON)
    message = "this ':' is out of place. Check the indentation, and quote text that has ': '."
    return YamlError(line, message)


def _open_quote(lines: dict[int, str], line: int) -> YamlError | None:
    """Quoted text runs on to the next quotation mark, however many lines away that is."""
    quoting = (it for it in range(line - 1, 0, -1) if '"' in lines[it])
    return _slip(lines, next(quoting, 0)) if '"' in lines[line] else None


def _out_of_line(lines: dict[int, str], line: int, column: int) -> YamlError:
    if lines[line][:column].strip():
        return YamlError(line, f"{lines[line][column:][:30]!r} is astray. Is a bracket missing?")
    return YamlError(
        line,
        f"this is indented by {column}, which does not fit the lines above. Line it up with what "
        "it belongs beside, and check that it is in the right section.",
    )
