"""Compression for what is bulky. Zstandard packs text several times as fast as zlib."""

import threading

import zstandard


class Contexts(threading.local):
    """Making one costs more than packing a page, and threads cannot share them."""

    def __init__(self) -> None:
        self.packer = zstandard.ZstdCompressor(level=1)
        self.unpacker = zstandard.ZstdDecompressor()


_contexts = Contexts()


def pack(data: bytes) -> bytes:
    return _contexts.packer.compress(data)


def unpack(packed: bytes) -> str:
    return _contexts.unpacker.decompress(packed).decode()
