"""Compression for what is bulky. Zstandard packs text several times as fast as zlib."""

import zstandard


def pack(data: bytes) -> bytes:
    return zstandard.compress(data, 1)


def unpack(packed: bytes) -> str:
    return zstandard.decompress(packed).decode()
