"""Step 6: in versus, stop saving up while garbage is on its way in."""
import json
import sys

Board = list[str]
Cells = list[list[int]]

DEPTH = 2
HOLES = -60
BUMPS = -4
LINES = 3
QUAD = 200  # four rows at once
SHAFT = -60  # for spoiling the last column, which is kept for an I
SAFE_HEIGHT = 8  # on a higher stack, stop saving up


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


def bumps(columns: list[str]) -> int:
    """How much the heights of neighbouring columns differ, in all."""
    return sum(abs(len(left) - len(right)) for left, right in zip(columns, columns[1:]))


def worth(board: Board, cells: Cells, garbage: int) -> int:
    after = [row for row in with_piece(board, cells) if "." in row]  # full rows vanish
    lines = len(board) - len(after)
    columns = stacks(after)
    total = DEPTH * depth(cells) + LINES * lines + HOLES * holes(columns)
    if lines == 4:
        total += QUAD
    if garbage > 0 or board[-SAFE_HEIGHT] != "..........":  # in danger: just survive
        return total + BUMPS * bumps(columns)
    if lines < 4 and any(x == 9 for x, y in cells):
        total += SHAFT
    return total + BUMPS * bumps(columns[:9])


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    board = turn["state"]["board"]
    places = turn["state"]["places"]
    garbage = turn["state"].get("garbage", 0)  # classic has none
    if places:
        move = max(places, key=lambda name: worth(board, places[name], garbage))
    else:
        move = turn["moves"][0]  # "start"
    print(move, flush=True)
