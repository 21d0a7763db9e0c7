"""Turns CMU Sphinx's English model into the solver's, for build_data.py.

Sphinx's tokens become the words of a puzzle board, so DON'T is DON and 'T.
The runs of words that say least are then dropped, and the rest packed as
crates/blanks-core/src/corpus reads them.

A run's `share` is the chance of its last word after the others, beyond what
the shorter run explains. The shares that follow a context leave the rest of
its chance to the shorter runs, so any may be dropped and the model still
adds up.
"""

import re
import struct
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import sphinx_model
from sphinx_model import Floats, Ints, Model

WORD_BITS = 16
# In a row of a table, this number holds what is left for shorter runs. In
# the lists of words, it marks one that is excluded.
NO_WORD = 0
# The empty word, which ends every sentence.
BOUNDARY = 1
LONGEST_WORD = 24
# The most letters in an ending such as 'LL, as in the composer's `split`.
CLITIC = 2
# An ending such as 'S is this much rarer after a word not seen with it.
LOOSE_CLITIC = 0.02

# A word's chance is stored as minus its logarithm in these steps,
WORD_STEP = 0.1
# and a share in these, with this many levels.
SHARE_STEP = 0.55
LEVELS = 24
# How many entries of a table share one line of its index.
BLOCK = 64

# The least worth of a pair and of a triple. These set the file's size.
LEAST_WORTH = (2.3e-4, 4.9e-4)


@dataclass
class Runs:
    """Runs of words in order, as numbers of 16 bits a word, with values."""

    keys: Ints
    values: Floats

    def at(self, keys: Ints) -> Floats:
        """Return the values of these keys, with 0 for those not here."""
        places = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[places] == keys, self.values[places], 0.0)

    def leftovers(self) -> "Runs":
        """Return what the shares of each context leave for shorter runs."""
        taken = summed(self.keys >> WORD_BITS, self.values)
        return Runs(taken.keys, (1 - taken.values).clip(min=1e-5))


def summed(keys: Ints, values: Floats) -> Runs:
    """Add up the values of equal keys."""
    distinct, groups = np.unique(keys, return_inverse=True)
    return Runs(distinct, np.bincount(groups, values).astype(np.float64))


def gathered(*sources: tuple[list[Ints], Floats]) -> Runs:
    """Add up runs given as columns of words, less any with a word missing."""
    all_keys, all_values = [], []
    for columns, values in sources:
        kept = (values > 0) & np.all(np.array(columns) != NO_WORD, axis=0)
        keys = np.zeros(len(values), np.int64)
        for column in columns:
            keys = keys << WORD_BITS | column
        all_keys.append(keys[kept])
        all_values.append(values[kept])
    return summed(np.concatenate(all_keys), np.concatenate(all_values))


def parts(token: str, excluded: set[str]) -> list[str]:
    """Return the one or two words that a token is on a board, or none."""
    if token in ("<s>", "</s>"):
        return [""]
    found = re.fullmatch(r"'?([a-z]+)(?:(['-])([a-z]+))?['.]?", token)
    if not found or excluded.intersection(found.groups()):
        return []
    first, mark, second = found.groups()
    if mark != "'":
        return [first, second] if mark else [first]
    if len(second) <= CLITIC:
        return [first, mark + second]
    return [first + mark, second]


class Words:
    """The words, commonest first, and how Sphinx's tokens are made of them."""

    def __init__(self, model: Model, excluded: set[str]) -> None:
        tokens = [parts(token, excluded) for token in model.words]
        totals = Counter[str]()
        for words, chance in zip(tokens, model.unigrams.chances, strict=True):
            totals.update(dict.fromkeys(words, chance))
        ranked = sorted(totals, key=lambda w: (w != "", -rank(totals[w]), w))
        self.texts = ranked[: (1 << WORD_BITS) - BOUNDARY]
        ids = {word: id for id, word in enumerate(self.texts, BOUNDARY)}
        numbered = [[ids.get(word, NO_WORD) for word in it] for it in tokens]
        # By token: its first word, its last, and whether they are two.
        self.heads = np.array([(it or [NO_WORD])[0] for it in numbered])
        self.tails = np.array([(it or [NO_WORD])[-1] for it in numbered])
        self.is_split = np.array([len(it) == 2 for it in numbered])
        # By word: how often it occurs, and its chance with no context.
        self.uses = np.array([1.0, *(totals[word] for word in self.texts)])
        is_clitic = [False, *(word[:1] == "'" for word in self.texts)]
        self.chances = self.uses * np.where(is_clitic, LOOSE_CLITIC, 1.0)


def rank(chance: float) -> int:
    """Round a chance, so that no machine's last digit decides an order."""
    return round(float(np.log(chance)) * 1000)


def masses(model: Model, words: Words) -> tuple[Runs, Runs]:
    """Return how often each pair and triple occurs beyond the shorter runs."""
    one, two, three = model.unigrams, model.bigrams, model.trigrams
    uses = one.chances.copy()
    # A puzzle does not begin as a spoken sentence does, with WELL or I.
    uses[model.words.index("<s>")] = 0
    (a, b), (u, v, w) = two.words, three.words
    head, tail, is_split = words.heads, words.tails, words.is_split
    pair = uses[a] * (two.chances - one.backoffs[a] * one.chances[b])
    chance = Runs(b * len(uses) + a, two.chances).at
    backoff = Runs(b * len(uses) + a, two.backoffs).at
    context, ending = v * len(uses) + u, w * len(uses) + v
    beyond = three.chances - backoff(context) * chance(ending)
    triple = uses[u] * chance(context) * beyond
    pairs = gathered(
        ([tail[a], head[b]], pair), ([head, tail], uses * is_split)
    )
    return pairs, gathered(
        ([tail[u], head[v], head[w]], triple * ~is_split[v]),
        ([head[a], tail[a], head[b]], pair * is_split[a]),
        ([tail[a], head[b], tail[b]], pair * is_split[b]),
    )


def pair_chances(pairs: Runs, words: Words, keys: Ints) -> Floats:
    """Return the chance of each key's second word after its first."""
    first, second = np.divmod(keys, 1 << WORD_BITS)
    leftovers = pairs.leftovers().at(first)
    leftovers[leftovers == 0] = 1
    alone: Floats = words.chances[second]
    return pairs.at(keys) + leftovers * alone


def pruned(runs: Runs, uses: Floats, shorter: Floats, least: float) -> Runs:
    """Keep the runs whose loss would change the model most.

    Puzzles use rare words more than speech does, so only the square root of
    how often a run occurs counts.
    """
    worth = np.sqrt(uses * runs.values) * np.log1p(runs.values / shorter)
    return Runs(runs.keys[worth > least], runs.values[worth > least])


def shares(model: Model, words: Words) -> tuple[Runs, Runs]:
    """Return the shares of the pairs and of the triples that are kept."""
    pairs, triples = masses(model, words)
    first, second = np.divmod(pairs.keys, 1 << WORD_BITS)
    pairs.values /= words.uses[first]
    context = triples.keys >> WORD_BITS
    uses = words.uses[context >> WORD_BITS]
    uses *= pair_chances(pairs, words, context)
    triples.values /= uses
    shorter = pair_chances(pairs, words, triples.keys % (1 << 2 * WORD_BITS))
    alone = words.chances[second]
    return (
        pruned(pairs, words.uses[first], alone, LEAST_WORTH[0]),
        pruned(triples, uses, shorter, LEAST_WORTH[1]),
    )


def levels(chances: Floats, step: float, count: int) -> Ints:
    """Return minus the logarithm of each chance, in whole steps."""
    steps = np.rint(-np.log(chances) / step).clip(0, count - 1)
    return steps.astype(np.int64)


def varints(numbers: Ints) -> tuple[bytes, Ints]:
    """Return numbers at seven bits a byte, and where each one starts."""
    groups = numbers[:, None] >> np.arange(0, 56, 7)
    more = groups > 0x7F
    is_used = np.insert(more[:, :-1], 0, True, axis=1)
    sizes = is_used.sum(axis=1)
    data = (groups & 0x7F | more << 7)[is_used].astype(np.uint8)
    return data.tobytes(), np.cumsum(sizes) - sizes


def table(runs: Runs) -> list[bytes]:
    """Return a table's index and its entries."""
    left = runs.leftovers()
    keys = np.concatenate([runs.keys, left.keys << WORD_BITS | NO_WORD])
    values = np.concatenate([runs.values, left.values])
    order = np.argsort(keys)
    keys, level = keys[order], levels(values[order], SHARE_STEP, LEVELS)
    gaps = np.diff(keys, prepend=0)
    gaps[::BLOCK] = 0
    entries, starts = varints(gaps * LEVELS + level)
    index = np.zeros(len(keys[::BLOCK]), [("key", "<u8"), ("start", "<u4")])
    index["key"], index["start"] = keys[::BLOCK], starts[::BLOCK]
    return [index.tobytes(), entries]


def spellings(words: Words, excluded: set[str]) -> list[bytes]:
    """Return each length's words in order, each with its number."""
    ids = {word: id for id, word in enumerate(words.texts, BOUNDARY)}
    ids.update(dict.fromkeys(excluded, NO_WORD))
    by_length = [bytearray() for _ in range(LONGEST_WORD + 1)]
    for word, id in sorted(ids.items()):
        if len(word) <= LONGEST_WORD:
            by_length[len(word)] += word.upper().encode()
            by_length[len(word)] += struct.pack("<H", id)
    return [bytes(group) for group in by_length]


def build(source: Path, excluded: set[str]) -> bytes:
    """Return english.bin: sections, each after its length."""
    model = sphinx_model.read(source)
    words = Words(model, excluded)
    pairs, triples = shares(model, words)
    chances = levels(words.chances, WORD_STEP, 256).astype(np.uint8)
    sections = [chances.tobytes(), *table(pairs), *table(triples)]
    sections += spellings(words, excluded)
    return b"".join(struct.pack("<I", len(it)) + it for it in sections)
