"""Copies scripts to a folder without their comments and spacing: squeeze.py FOLDER SCRIPT..."""

import sys
from pathlib import Path

from rjsmin import jsmin


def main(folder: str, *scripts: str) -> None:
    for script in map(Path, scripts):
        (Path(folder) / script.name).write_text(jsmin(script.read_text("utf-8")) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
