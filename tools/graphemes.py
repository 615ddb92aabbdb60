"""Writes Unicode's grapheme classes as a C table: graphemes.py UNICODE_FOLDER OUT.c"""

import re
import sys
from pathlib import Path

ENTRY = re.compile(r"^([0-9A-F]+)(?:\.\.([0-9A-F]+))?\s*;\s*(\w+)", re.M)
WORKED_OUT = {"LV", "LVT"}  # Hangul syllables alternate, and would make the table twice as long


def read(path: Path) -> list[tuple[int, int, str]]:
    return [(int(first, 16), int(last or first, 16), name)
            for first, last, name in ENTRY.findall(path.read_text("utf-8"))]


def main(folder: str, out: str) -> None:
    pictures = [entry for entry in read(Path(folder, "emoji/emoji-data.txt"))
                if entry[2] == "Extended_Pictographic"]
    others = [entry for entry in read(Path(folder, "auxiliary/GraphemeBreakProperty.txt"))
              if entry[2] not in WORKED_OUT]
    classes = {code: name for first, last, name in pictures + others for code in range(first, last + 1)}
    starts = sorted({0, *classes, *(code + 1 for code in classes)})
    rows = [f"{code:#x} << 8 | GRAPHEME_{classes.get(code, 'Other').upper()},\n"
            for code in starts if classes.get(code) != classes.get(code - 1)]
    Path(out).write_text('#include "base/graphemes.h"\n'
                         f'const uint32_t GRAPHEME_RUNS[] = {{\n{"".join(rows)}}};\n'
                         f"const int GRAPHEME_RUN_COUNT = {len(rows)};\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
