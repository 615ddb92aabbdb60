"""Packs the browser's program with LZMA, as C for src/front/web/unpack: pack.py PROGRAM.wasm OUT.c"""

import lzma
import sys
from pathlib import Path

from embed import literal

SETTINGS = {
    "id": lzma.FILTER_LZMA1,
    "preset": 9 | lzma.PRESET_EXTREME,
    "dict_size": 4 << 20,  # how far back to look for a repeat: further than the program is long
    "lc": 4,  # how many bits of the byte before help to guess a byte
    "pb": 0,  # how many bits of its position do: none, since WebAssembly aligns nothing
}


def main(source: str, out: str) -> None:
    program = Path(source).read_bytes()
    packed = lzma.compress(program, lzma.FORMAT_ALONE, filters=[SETTINGS])
    Path(out).write_text('#include "front/web/unpack/unpack.h"\n'
                         f"const size_t PACKED_ARCADE_SIZE = {len(packed)}, ARCADE_SIZE = {len(program)};\n"
                         f"const char PACKED_ARCADE[] = {literal(packed)};\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
