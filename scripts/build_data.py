#!/usr/bin/env python3
"""Rebuild the word data that Blanks derives from SCOWL, Sphinx and CLDR.

Writes dictionary.txt, names.txt, english.bin and pictures/*.tsv under
crates/blanks-lists/data, and verifies that the curated words.txt stays within
SCOWL. Run it after changing words.txt, a theme, the phrases or an exclusion
list. Needs NumPy, and the Debian packages scowl, pocketsphinx-en-us,
unicode-cldr-core and unicode-data.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import build_corpus

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "crates/blanks-lists/data"
EXCLUDED_WORDS = ROOT / "scripts/data/excluded-words.txt"
EXCLUDED_EMOJI = ROOT / "scripts/data/excluded-emoji.txt"

SCOWL = Path("/usr/share/dict/scowl")
ANNOTATIONS = Path("/usr/share/unicode/cldr/common/annotations")
EMOJI_TEST = Path("/usr/share/unicode/emoji/emoji-test.txt")
SPHINX = Path("/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
PACKAGES = {
    SCOWL / "english-words.10": "scowl",
    ANNOTATIONS / "en.xml": "unicode-cldr-core",
    EMOJI_TEST: "unicode-data",
    SPHINX: "pocketsphinx-en-us",
}

SPELLINGS = ("english", "american", "british")
NAME_LISTS = ("upper", "proper-names", "contractions")
DEFAULT_LIST_LEVEL = 35
DICTIONARY_LEVEL = 60
MOST_CORPUS_BYTES = 5_000_000

# SCOWL files these with the possessives, but each is short for "is", "has"
# or "us".
S_CONTRACTIONS = frozenset(
    f"{word}'s"
    for word in (
        *("he", "here", "how", "it", "let", "she", "that", "there"),
        *("what", "when", "where", "who", "why"),
    )
)

LANGUAGES = (
    *("ar", "de", "el", "en", "es", "fr", "he", "hi", "it"),
    *("ko", "nl", "pl", "pt", "ru", "sv", "tr", "uk"),
)
# In these scripts a letter with its marks is a whole syllable.
SYLLABIC_LANGUAGES = ("hi", "ko")
# Unicode's groups and subgroups of emoji that show concrete things.
PICTURE_GROUPS = {
    *("Activities", "Animals & Nature", "Food & Drink", "Objects"),
    *("Travel & Places", "body-parts", "face-costume", "person-fantasy"),
    "person-role",
}
NEWEST_EMOJI_VERSION = 12.1
# Not "Lm", which holds the apostrophe that Ukrainian writes inside words.
LETTERS_AND_MARKS = {"Lu", "Ll", "Lo", "Mn", "Mc"}
VS16 = "\N{VARIATION SELECTOR-16}"
VIRAMA = "\N{DEVANAGARI SIGN VIRAMA}"


class DataError(Exception):
    """A source is missing, or a curated file breaks one of its rules."""


def require_sources() -> None:
    """Fail, naming the Debian package, if a source is not installed."""
    for path, package in PACKAGES.items():
        if not path.is_file():
            raise DataError(
                f"{path} is missing: install the Debian package {package}"
            )


def read_lines(path: Path) -> list[str]:
    """Return a file's lines in NFC, without blanks and comment lines."""
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    lines = text.splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_exclusions(path: Path) -> set[str]:
    """Return the space-separated items of an exclusion list."""
    return {item for line in read_lines(path) for item in line.split()}


def tsv(rows: Iterable[tuple[str, object]]) -> str:
    """Format pairs as tab-separated lines, in code point order."""
    return "".join(sorted(f"{word}\t{value}\n" for word, value in rows))


def scowl_levels(kinds: Iterable[str], top: int) -> dict[str, int]:
    """Map each entry of these SCOWL lists to its lowest level, to `top`."""
    files = sorted(
        (int(path.suffix[1:]), path)
        for kind in kinds
        for spelling in SPELLINGS
        for path in SCOWL.glob(f"{spelling}-{kind}.*")
    )
    levels: dict[str, int] = {}
    for level, path in files:
        if level <= top:
            for word in read_lines(path):
                levels.setdefault(word, level)
    return levels


def default_words() -> list[str]:
    """Return words.txt, having verified its form and its source."""
    words = (DATA / "words.txt").read_text(encoding="utf-8").splitlines()
    known = scowl_levels(["words"], DEFAULT_LIST_LEVEL)
    strays = [
        word
        for word in words
        if word not in known or not re.fullmatch("[a-z]{4,12}", word)
    ]
    if strays:
        raise DataError(
            "words.txt takes only words of 4 to 12 letters a-z from SCOWL "
            f"to level {DEFAULT_LIST_LEVEL}, not {strays}"
        )
    if words != sorted(set(words)):
        raise DataError("words.txt must be sorted, with no duplicates")
    return words


def is_dictionary_word(word: str) -> bool:
    """Tell whether this is all lower-case letters, and not a lone letter."""
    if len(word) == 1:
        return word in ("a", "i")
    return word.isalpha() and word.islower()


def entry_words(entry: str) -> Iterator[str]:
    """Yield the words of a pack entry that belong in the dictionary."""
    for token in re.split(r"[\s-]+", entry.lower()):
        word = token.strip('.,:;!?"()')
        if is_dictionary_word(word):
            yield word


def built_in_words(english_pictures: Iterable[str]) -> set[str]:
    """Return every English word that a built-in pack can ask for."""
    entries = [*default_words(), *english_pictures]
    for path in (*DATA.glob("themes/*.tsv"), *DATA.glob("phrases.tsv")):
        entries += [line.split("\t")[0] for line in read_lines(path)]
    return {word for entry in entries for word in entry_words(entry)}


def build_dictionary(built_in: set[str], excluded: set[str]) -> str:
    """Return dictionary.txt: SCOWL's words and the packs', with levels."""
    if clashes := sorted(built_in & excluded):
        raise DataError(f"a built-in pack uses excluded words: {clashes}")
    levels = dict.fromkeys(built_in, DICTIONARY_LEVEL)
    levels.update(scowl_levels(["words"], DICTIONARY_LEVEL))
    return tsv(
        (word, level)
        for word, level in levels.items()
        if is_dictionary_word(word) and word not in excluded
    )


def is_name(word: str) -> bool:
    """Tell a name or contraction from a possessive or a lone letter."""
    if word.endswith("'s"):
        return word in S_CONTRACTIONS
    return len(word) > 1 and word.replace("'", "").isalpha()


def build_names(excluded: set[str]) -> str:
    """Return names.txt: proper names and contractions, with levels."""
    levels = scowl_levels(["words"], DICTIONARY_LEVEL)
    levels = {word: levels[word] for word in S_CONTRACTIONS & levels.keys()}
    levels.update(scowl_levels(NAME_LISTS, DICTIONARY_LEVEL))
    return tsv(
        (word, level)
        for word, level in levels.items()
        if is_name(word) and word.lower() not in excluded
    )


def picture_emoji() -> Iterator[str]:
    """Yield the widely drawn, single-code-point emoji of concrete things."""
    headings = {"group": "", "subgroup": ""}
    for line in EMOJI_TEST.read_text(encoding="utf-8").splitlines():
        if found := re.fullmatch(r"# (group|subgroup): (.+)", line):
            headings[found[1]] = found[2]
        elif found := re.search(r"; fully-qualified +# (\S+) E(\S+)", line):
            emoji, version = found[1], float(found[2])
            if (
                len(emoji.removesuffix(VS16)) == 1
                and version <= NEWEST_EMOJI_VERSION
                and PICTURE_GROUPS.intersection(headings.values())
            ):
                yield emoji


def allowed_emoji() -> list[str]:
    """Return the emoji that picture packs may use, in Unicode's order."""
    excluded = {
        emoji.removesuffix(VS16) for emoji in read_exclusions(EXCLUDED_EMOJI)
    }
    return [
        emoji
        for emoji in picture_emoji()
        if emoji.removesuffix(VS16) not in excluded
    ]


def short_names(language: str) -> dict[str, str]:
    """Map each emoji, without VS16, to its CLDR short name."""
    tree = ElementTree.parse(ANNOTATIONS / f"{language}.xml")
    return {
        node.attrib["cp"]: unicodedata.normalize("NFC", node.text or "")
        for node in tree.iterfind(".//annotation[@type='tts']")
    }


def is_picture_word(name: str, language: str) -> bool:
    """Tell whether a name is one word, in its own script, and long enough."""
    # One borrowed word would put its letters on every game's keys.
    if language == "el" and name.isascii():
        return False
    if not LETTERS_AND_MARKS.issuperset(map(unicodedata.category, name)):
        return False
    # Consonants joined by a virama share a syllable.
    length = sum(char.isalpha() for char in name) - name.count(VIRAMA)
    return length >= (2 if language in SYLLABIC_LANGUAGES else 3)


def picture_pack(language: str, allowed: list[str]) -> dict[str, str]:
    """Map one language's words to emoji; the first of two namesakes wins."""
    names = short_names(language)
    pack: dict[str, tuple[str, str]] = {}
    for emoji in allowed:
        name = names.get(emoji.removesuffix(VS16), "")
        if is_picture_word(name, language):
            pack.setdefault(name.casefold(), (name, emoji))
    return dict(pack.values())


def build_english(excluded: set[str]) -> bytes:
    """Return english.bin, having verified its size."""
    corpus = build_corpus.build(SPHINX, excluded)
    if len(corpus) > MOST_CORPUS_BYTES:
        raise DataError(
            f"english.bin would have {len(corpus):,} bytes: raise "
            "LEAST_WORTH in scripts/build_corpus.py"
        )
    return corpus


def build_all() -> dict[Path, bytes]:
    """Return the bytes that each derived file should hold."""
    require_sources()
    allowed = allowed_emoji()
    packs = {code: picture_pack(code, allowed) for code in LANGUAGES}
    files = {
        DATA / f"pictures/{code}.tsv": tsv(pack.items())
        for code, pack in packs.items()
    }
    excluded = read_exclusions(EXCLUDED_WORDS)
    built_in = built_in_words(packs["en"])
    files[DATA / "dictionary.txt"] = build_dictionary(built_in, excluded)
    files[DATA / "names.txt"] = build_names(excluded)
    texts = {path: text.encode() for path, text in files.items()}
    return {**texts, DATA / "english.bin": build_english(excluded)}


def check(files: dict[Path, bytes]) -> None:
    """Fail if any derived file on disk differs from a fresh build."""
    stale = [
        str(path.relative_to(ROOT))
        for path, content in files.items()
        if not path.is_file() or path.read_bytes() != content
    ]
    if stale:
        raise DataError(
            f"out of date: {', '.join(stale)}; run scripts/build_data.py"
        )


def write(files: dict[Path, bytes]) -> None:
    """Write each derived file, and print how many bytes it has."""
    for path, content in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
        print(f"{len(content):9,} {path.relative_to(ROOT)}")


def main() -> int:
    """Rebuild or check the data, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        action="store_true",
        help="write nothing; fail if a file differs from a fresh build",
    )
    action = check if parser.parse_args().check else write
    try:
        action(build_all())
    except (DataError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
