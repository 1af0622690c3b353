"""Compression for what travels as text."""

import zlib

_BARE = -zlib.MAX_WBITS  # no header, since each character counts


def packed(content: bytes) -> bytes:
    return zlib.compress(content, 9, _BARE)


def unpacked(content: bytes, limit: int) -> bytes:
    """Raises OverflowError past the limit, and ValueError for what is damaged or cut short. What follows is ignored."""
    unpacker = zlib.decompressobj(_BARE)
    try:
        whole = unpacker.decompress(content, limit + 1)
    except zlib.error as fault:
        raise ValueError(fault) from fault
    if len(whole) > limit:
        raise OverflowError(limit)
    if not unpacker.eof:
        raise ValueError(len(content))
    return whole
