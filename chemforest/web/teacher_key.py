"""The key to the teacher's pages. It is kept, so that a restart signs nobody out."""

import hmac
import secrets

from chemforest.activities.store import Store
from chemforest.core.files import file_error, make_folder, read_text
from chemforest.core.hashing import hashed

COOKIE = "chemforest-teacher"

_SHORTEST = 20


def teacher_key(store: Store) -> str:
    """Deleting its file makes a new one."""
    path = store.root / "teacher-key.txt"
    if path.is_file() and len(kept := read_text(path).strip()) >= _SHORTEST:
        return kept
    key = secrets.token_hex(16)
    make_folder(store.root)
    try:
        path.touch(mode=0o600)
        path.write_text(key + "\n", "ascii")
    except OSError as fault:
        raise file_error(fault, path, writing=True) from fault
    return key


def pass_of(key: str) -> bytes:
    """What the cookie holds."""
    return hashed(key).encode()


def is_pass_to(store: Store, cookie: str) -> bool:
    return bool(cookie) and hmac.compare_digest(cookie.encode(), pass_of(teacher_key(store)))
