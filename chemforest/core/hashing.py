"""What stands for a secret where it is stored or sent."""

from hashlib import sha256


def hashed(secret: str) -> str:
    return sha256(secret.encode("utf-8", "replace")).hexdigest()
