"""Writes a folder's files as a C table of assets: embed.py TABLE_NAME FOLDER OUT.c [NAME...]"""

import sys
from pathlib import Path

ESCAPES = [chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in range(256)]


def literal(data: bytes) -> str:
    lines = (data[at:at + 64] for at in range(0, len(data), 64))
    return "\n".join('"' + "".join(ESCAPES[b] for b in line) + '"' for line in lines) or '""'


def main(table: str, folder: str, out: str, *names: str) -> None:
    root = Path(folder)
    paths = [root / name for name in names] or sorted(p for p in root.rglob("*") if p.is_file())
    rows = []
    for path in paths:
        data = path.read_bytes()
        rows.append(f'{{"{path.relative_to(root).as_posix()}", {{{literal(data)}, {len(data)}}}}},\n')
    Path(out).write_text(f'#include "base/assets.h"\nconst Asset {table}[] = {{\n{"".join(rows)}{{0}}}};\n')


if __name__ == "__main__":
    main(*sys.argv[1:])
