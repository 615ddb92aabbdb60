"""Step 2: put each piece as low as it will go."""
import json
import sys

Board = list[str]
Cells = list[list[int]]


def depth(cells: Cells) -> int:
    """y grows downward, so a lower piece has a larger sum."""
    return sum(y for x, y in cells)


def worth(board: Board, cells: Cells) -> int:
    return depth(cells)


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    board = turn["state"]["board"]
    places = turn["state"]["places"]
    if places:
        move = max(places, key=lambda name: worth(board, places[name]))
    else:
        move = turn["moves"][0]  # "start"
    print(move, flush=True)
