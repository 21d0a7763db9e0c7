"""Reads CMU Sphinx's binary trigram model, which its own tools crash on.

All is little-endian, and logarithms are to the base 1.0001. The trie runs
backwards: a unigram is a predicted word, and its children are the words that
come before it.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# A title, the order, the three counts, and four unused bytes.
HEADER = struct.Struct("<19sB3I4x")
TABLE_SIZE = 1 << 16
UNIGRAM = np.dtype([("chance", "<f4"), ("backoff", "<f4"), ("first", "<u4")])
# Word, back-off, chance, and first trigram.
BIGRAM_BITS = (17, 16, 16, 21)
# Word and chance.
TRIGRAM_BITS = (17, 16)
PADDING = 8


@dataclass
class Grams:
    """Runs of words of one length."""

    # A column of word numbers for each place, in reading order.
    words: list[Ints]
    # The chance of the last word after the others.
    chances: Floats
    # What scales the shorter run's chance, for a word not listed after this.
    backoffs: Floats


@dataclass
class Model:
    """A back-off model. Bigrams are sorted by last word, then by first."""

    words: list[str]
    unigrams: Grams
    bigrams: Grams
    trigrams: Grams


def plain(logarithms: NDArray[np.float32]) -> Floats:
    """Turn the file's logarithms into plain numbers."""
    return np.power(1.0001, logarithms.astype(np.float64))


def unpack(
    data: bytes, start: int, count: int, widths: tuple[int, ...]
) -> tuple[list[Ints], int]:
    """Return the columns of some bit-packed records, and where they end."""
    size = (count * sum(widths) + 7) // 8
    # The eight bytes that begin at each byte.
    windows = np.ndarray(size, "<i8", data, start, strides=(1,))
    bits = np.arange(count, dtype=np.int64) * sum(widths)
    columns = []
    for width in widths:
        columns.append(windows[bits >> 3] >> (bits & 7) & (1 << width) - 1)
        bits += width
    return columns, start + size + PADDING


def parents(firsts: Ints) -> Ints:
    """Return each child's parent, given each parent's first child."""
    return np.repeat(np.arange(len(firsts) - 1), np.diff(firsts))


def read(path: Path) -> Model:
    """Read a model. The header may count more runs than the trie holds."""
    data = path.read_bytes()
    _, _, ones, twos, threes = HEADER.unpack_from(data)
    tables = np.frombuffer(data, "<f4", 3 * TABLE_SIZE, HEADER.size)
    two_chances, two_backoffs, three_chances = plain(tables).reshape(3, -1)
    start = HEADER.size + tables.nbytes
    one = np.frombuffer(data, UNIGRAM, ones + 1, start)
    two, start = unpack(data, start + one.nbytes, twos + 1, BIGRAM_BITS)
    three, start = unpack(data, start, threes + 1, TRIGRAM_BITS)
    last = parents(one["first"].astype(np.int64))
    pair = parents(two[3][: len(last) + 1])
    before, backoff, chance = (column[: len(last)] for column in two[:3])
    first, level = (column[: len(pair)] for column in three)
    triples = [first, before[pair], last[pair]]
    return Model(
        data[start + 4 :].decode().split("\0")[:ones],
        Grams([], plain(one["chance"][:-1]), plain(one["backoff"][:-1])),
        Grams([before, last], two_chances[chance], two_backoffs[backoff]),
        Grams(triples, three_chances[level], np.empty(0)),
    )
