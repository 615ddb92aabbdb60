"""A bot for Blocks. It keeps its stack low, smooth and free of holes. docs/bot-guide.md builds a better one.

    oraksil-lab sim blocks --player-command 'python3 examples/bots/blocks.py'
"""
import json
import sys
from typing import Any

ENOUGH_LINES = 150  # zen and practice never end by themselves


def worth(board: list[str], cells: list[list[int]]) -> int:
    """The higher, the better the board looks with a piece on these cells."""
    after = list(board)
    for x, y in cells:
        after[y] = after[y][:x] + "#" + after[y][x + 1:]
    after = [row for row in after if "." in row]  # full rows vanish
    columns = ["".join(column).lstrip(".") for column in zip(*after)]  # each from its highest brick down
    holes = sum(column.count(".") for column in columns)
    bumps = sum(abs(len(left) - len(right)) for left, right in zip(columns, columns[1:]))
    depth = sum(y for x, y in cells)
    return depth - 10 * holes - bumps


def choose(state: dict[str, Any], moves: list[str]) -> str:
    places: dict[str, list[list[int]]] = state["places"]
    if "finish" in moves and (state["lines"] >= ENOUGH_LINES or not places):
        return "finish"
    if not places:
        return "start"
    return max(places, key=lambda name: worth(state["board"], places[name]))


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(choose(turn["state"], turn["moves"]), flush=True)
