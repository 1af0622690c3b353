"""The codes that let pupils in. They are worked out from the teacher's key, so no class folder holds one."""

import hmac
import json

from chemforest.core.text import fold

# No vowels, so that no code spells a word, and no digits, which a tablet keeps on another keyboard.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CLASS_LENGTH, PERSONAL_LENGTH = 8, 12


def make_code(secret: str, length: int, *purpose: object) -> str:
    signed = hmac.digest(secret.encode(), json.dumps(purpose).encode(), "sha256")
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in signed[:length])


def read_code(typed: str) -> str:
    """In any width or case, with or without its dashes."""
    return "".join(each for each in fold(typed[:100]).upper() if each.isascii() and each.isalnum())


def in_groups(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
