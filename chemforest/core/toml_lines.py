"""The line of each key and value of a TOML text, which tomllib doesn't keep."""

import re
import tomllib

KeyPath = tuple[str | int, ...]

STRING_OR_COMMENT = "|".join(
    (r"#[^\n]*", r'"""(?:\\.|[^\\])*?"{3,5}', r"'''.*?'{3,5}", r'"(?:\\.|[^"\\\n])*"', r"'[^'\n]*'")
)

_TOKEN = re.compile(STRING_OR_COMMENT + r"""|[\[\]{}=,.\n]|[^\s\[\]{}=,.#"']+""", re.DOTALL)
_ENDS_A_VALUE = (",", "]", "}", "\n", "")
# A web page indents with no-break spaces, and an IME with wide ones. TOML takes them only inside a string.
_WIDE_SPACE_OR_STRING = re.compile("[\xa0\u3000]|" + STRING_OR_COMMENT, re.DOTALL)
_CODE_FENCE_OR_STRING = re.compile(r"(?m:^```\w*$)|" + STRING_OR_COMMENT, re.DOTALL)
_TYPOGRAPHIC = re.compile("[“”‘’＂「」［］＝，、０-９]")
_QUOTED = re.compile(r'"[^"]*"|#.*')


def as_meant(text: str) -> str:
    """TOML as teachers paste and type it, made fit for tomllib. Every line keeps its number."""
    text = text.lstrip("\ufeff")
    if "```" in text:
        text = _CODE_FENCE_OR_STRING.sub(lambda found: "" if found[0].startswith("`") else found[0], text)
    if "\xa0" in text or "\u3000" in text:
        text = _WIDE_SPACE_OR_STRING.sub(lambda found: " " if found[0].isspace() else found[0], text)
    return text


def typographic_character(line: str) -> str | None:
    """The curly quote or full-width sign that is the likely cause of a fault on this line."""
    found = _TYPOGRAPHIC.search(_QUOTED.sub("", line[:1000]))
    return found[0] if found else None


class TomlLines:
    """For a text that tomllib has accepted. In `lines`, ("step", 2, "text") is `text` of the third [[step]]."""

    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.comments: list[str] = []
        self._last_tables: dict[KeyPath, int] = {}
        self._matches = _TOKEN.finditer(text)
        self._token, self._line = "", 1
        self._advance()
        table: KeyPath = ()
        while self._skip("\n"):
            if self._token == "[":
                table = self._header()
            else:
                self._value(self._key(table, "="))

    def _advance(self) -> None:
        self._line += self._token.count("\n")
        for found in self._matches:
            if not found[0].startswith("#"):
                self._token = found[0]
                return
            self.comments.append(found[0].lstrip("# "))
        self._token = ""

    def _skip(self, *tokens: str) -> str:
        while self._token in tokens:
            self._advance()
        return self._token

    def _header(self) -> KeyPath:
        line = self._line
        self._advance()
        in_array = self._token == "["
        self._skip("[")
        path = self._key((), "]")
        self._skip("]")
        if in_array:
            self._last_tables[path] = self._last_tables.get(path, -1) + 1
            path += (self._last_tables[path],)
        self.lines[path] = line
        return path

    def _key(self, path: KeyPath, end: str) -> KeyPath:
        while self._skip(".") not in (end, ""):
            if path in self._last_tables:
                path += (self._last_tables[path],)
            path += (tomllib.loads(f"key = {self._token}")["key"] if self._token[0] in "\"'" else self._token,)
            self.lines.setdefault(path, self._line)
            self._advance()
        self._advance()
        return path

    def _value(self, path: KeyPath) -> None:
        self.lines.setdefault(path, self._line)
        closer = {"[": "]", "{": "}"}.get(self._token)
        self._advance()
        if closer is None:
            while self._token not in _ENDS_A_VALUE:
                self._advance()
            return
        index = 0
        while self._skip(",", "\n") not in (closer, ""):
            self._value((*path, index) if closer == "]" else self._key(path, "="))
            index += 1
        self._advance()
