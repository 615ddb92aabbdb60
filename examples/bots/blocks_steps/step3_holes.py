"""Step 3: low, and with as few holes as can be."""
import json
import sys

Board = list[str]
Cells = list[list[int]]


def depth(cells: Cells) -> int:
    """y grows downward, so a lower piece has a larger sum."""
    return sum(y for x, y in cells)


def with_piece(board: Board, cells: Cells) -> Board:
    """A copy of the board, with the piece on it."""
    after = list(board)
    for x, y in cells:
        after[y] = after[y][:x] + "#" + after[y][x + 1:]
    return after


def stacks(board: Board) -> list[str]:
    """Each column, from its highest brick down to the floor."""
    return ["".join(column).lstrip(".") for column in zip(*board)]


def holes(columns: list[str]) -> int:
    return sum(column.count(".") for column in columns)


def worth(board: Board, cells: Cells) -> int:
    columns = stacks(with_piece(board, cells))
    return depth(cells) - 10 * holes(columns)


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
