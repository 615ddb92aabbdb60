"""Copies the assets, changing every model of Hole, for test_hole_redrawn: redraw.py FOLDER NEW_FOLDER"""

import re
import shutil
import sys
from pathlib import Path

NEWCOMER = "model newcomer 새것 Newcomer\nball paint 0 10 0 10\n"
# One more paint, and a part that is far larger than any model.
ADDITIONS = "\npaints white\nbox paint 0 0 0 700 900 500\n"


def redraw(text: str) -> str:
    """Adds to each model, and reverses their order."""
    colors, *models = re.split(r"^(?=model )", text, flags=re.MULTILINE)
    return colors + "".join(model + ADDITIONS for model in reversed(models))


def main(source: str, target: str) -> None:
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target)
    hole = Path(target, "hole")
    for path in hole.glob("*.models"):
        path.write_text(redraw(path.read_text("utf-8")), "utf-8")
    (hole / "a-newcomer.models").write_text(NEWCOMER, "utf-8")  # files are read in the order of their names


if __name__ == "__main__":
    main(*sys.argv[1:])
