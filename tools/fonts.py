"""Cuts the fonts down to what the arcade says.

    fonts.py SOURCE_ROOT JUA.ttf NANUM.ttf OUT_FOLDER window|browser

round.ttf  Jua, with every character in the strings of our screens
code.ttf   Nanum Gothic Coding, with what the code lab starts with and whatever Jua cannot draw
spare.ttf  Nanum Gothic Coding, with all of Hangul and its common symbols

The licence reserves the fonts' names, so the cut-down ones get others.
"""

import logging
import re
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SCREEN_SOURCES = ["src/base", "src/donghyun", "src/media", "src/games", "src/runs", "src/cabinet",
                  "src/front/web"]
WINDOW_SOURCES = ["src/front/window", "src/front/native", "src/front/terminal"]
ASCII = set(range(0x20, 0x7F))
EMPTY_BOX = 0x25A1
SPARE = {*range(0x20, 0x180), *range(0x2010, 0x2700), *range(0x3000, 0x3190), *range(0xAC00, 0xD7A4),
         *range(0xFF01, 0xFF5F), 0x20A9}
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|'(?:\\.|[^'\\])*'|"((?:\\.|[^"\\])*)["]""", re.S)
COPYRIGHT, LICENCE, LICENCE_URL = 0, 13, 14


def characters_in_strings(paths: list[Path]) -> set[int]:
    texts = (text for path in paths for text in COMMENT_OR_LITERAL.findall(path.read_text("utf-8")))
    return {ord(c) for text in texts for c in text if c >= " "}


def characters_in_files(paths: list[Path]) -> set[int]:
    return {ord(c) for path in paths for c in path.read_text("utf-8") if c >= " "}


def sources(root: Path, folders: list[str]) -> list[Path]:
    return [path for folder in folders for path in (root / folder).rglob("*.[ch]")]


def drawable(path: str, characters: set[int]) -> set[int]:
    """Jua lists many characters for which it has only a blank."""
    font = TTFont(path)
    glyphs, names = font["glyf"], font.getBestCmap()
    return {c for c in characters if c in names and (c == 0x20 or glyphs[names[c]].numberOfContours != 0)}


def cut(path: str, characters: set[int], name: str, out: Path) -> None:
    """Leaves the file alone if it was already cut for these characters."""
    stamp, wanted = out.with_suffix(".txt"), "".join(map(chr, sorted(characters)))
    if out.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[COPYRIGHT, LICENCE, LICENCE_URL])
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "vhea", "vmtx", "kern"]
    font = TTFont(path, recalcTimestamp=False)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    for name_id, text in {1: name, 2: "Regular", 4: name, 6: name.replace(" ", "")}.items():
        font["name"].setName(text, name_id, 3, 1, 0x409)
    font.save(out)
    stamp.write_text(wanted, "utf-8")


def main(source_root: str, jua: str, nanum: str, out_folder: str, audience: str) -> None:
    logging.disable(logging.WARNING)
    root, out = Path(source_root), Path(out_folder)
    folders = SCREEN_SOURCES + (WINDOW_SOURCES if audience == "window" else [])
    names = [path for suffix in ("models", "zones") for path in root.glob(f"assets/**/*.{suffix}")]
    said = ASCII | characters_in_strings(sources(root, folders)) | characters_in_files(names)
    in_jua = drawable(jua, said)
    examples = characters_in_files(list(root.glob("assets/**/*.dh")))
    keywords = characters_in_strings([root / "src/donghyun/words.c"])
    code = ASCII | {EMPTY_BOX} | examples | keywords | (said - in_jua)
    missing = code - drawable(nanum, code)
    if missing:
        sys.exit(f"no font can draw: {' '.join(map(chr, sorted(missing)))}")
    out.mkdir(parents=True, exist_ok=True)
    cut(jua, in_jua, "Oraksil Round", out / "round.ttf")
    cut(nanum, code, "Oraksil Code", out / "code.ttf")
    cut(nanum, SPARE, "Oraksil Spare", out / "spare.ttf")


if __name__ == "__main__":
    main(*sys.argv[1:])
