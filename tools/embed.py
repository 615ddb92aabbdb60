"""Writes a folder's files as a C table of assets: embed.py TABLE_NAME FOLDER OUT.c [NAME...]"""

import re
import sys
from pathlib import Path

ESCAPES = [chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in range(256)]

# Pictures and sounds lose their comments, which a browser would have to download. Every line keeps its
# number, for the messages about mistakes. Other files stay whole: the rules' are hashed, and programs shown.
COMMENT_LINE = re.compile(rb"^#.*", re.M)
SHADER_COMMENT_OR_INDENT = re.compile(rb" *//.*|^ +", re.M)
LEFT_OUT = {".figures": COMMENT_LINE, ".models": COMMENT_LINE, ".sounds": COMMENT_LINE,
            ".sprites": COMMENT_LINE, ".frag": SHADER_COMMENT_OR_INDENT, ".glsl": SHADER_COMMENT_OR_INDENT,
            ".vert": SHADER_COMMENT_OR_INDENT}


def literal(data: bytes) -> str:
    lines = (data[at:at + 64] for at in range(0, len(data), 64))
    return "\n".join('"' + "".join(ESCAPES[b] for b in line) + '"' for line in lines) or '""'


def main(table: str, folder: str, out: str, *names: str) -> None:
    root = Path(folder)
    paths = [root / name for name in names] or sorted(p for p in root.rglob("*") if p.is_file())
    rows = []
    for path in paths:
        data = path.read_bytes()
        if path.suffix in LEFT_OUT:
            data = LEFT_OUT[path.suffix].sub(b"", data)
        rows.append(f'{{"{path.relative_to(root).as_posix()}", {{{literal(data)}, {len(data)}}}}},\n')
    Path(out).write_text(f'#include "base/assets.h"\nconst Asset {table}[] = {{\n{"".join(rows)}{{0}}}};\n')


if __name__ == "__main__":
    main(*sys.argv[1:])
