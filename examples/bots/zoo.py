"""A bot for Zoo. It makes big catches low on the board, and is in no hurry to end a level.

    oraksil-lab sim zoo --player-command 'python3 examples/bots/zoo.py'
"""
import json
import sys
from typing import Any

ZEN_SCORE = 20000   # zen never ends by itself, so finish with this many points
LARGEST_QUOTA = 12  # of a level that is worth drawing out. Tokoton's are far larger


def catch(board: list[list[str]], x: int, y: int) -> str:
    """The tiles that line up with the one at x, y. W is wild."""
    caught = ""
    for dx, dy in (1, 0), (0, 1):
        line = ""
        for way in 1, -1:
            column, row = x + way * dx, y + way * dy
            while 0 <= column < 8 and 0 <= row < 8 and board[row][column] in (board[y][x], "W"):
                line += board[row][column]
                column, row = column + way * dx, row + way * dy
        if len(line) >= 2:
            caught += line
    if caught:
        caught += board[y][x]
    return caught


def worth(state: dict[str, Any], move: str) -> float:
    """The higher, the better the move looks."""
    words = move.split()
    if words[0] == "swap":
        x, y = int(words[1]), int(words[2])
        x2, y2 = (x + 1, y) if words[3] == "right" else (x, y + 1)
        board = [list(row) for row in state["board"]]
        board[y][x], board[y2][x2] = board[y2][x2], board[y][x]
        caught = catch(board, x, y) + catch(board, x2, y2)
    elif words[0] == "sparkle":
        caught = words[1] * "".join(state["board"]).count(words[1])
        y = 7  # it stirs the board as much as the lowest swap
    else:
        return 1000 if move == "finish" and state["score"] >= ZEN_SCORE else -1000

    total = len(caught) + 3 * caught.count("W") + y / 2  # a low swap starts more chains
    quotas: dict[str, int] = state["quotas"]
    if "ticks_left" in state:  # against the clock, meet the quotas
        return total + sum(min(caught.count(face), left) for face, left in quotas.items())
    # A level that has ended gives no more points, so leave the face that lacks most for last.
    last = max(quotas, key=lambda face: quotas[face])
    return total - 100 if last in caught and 0 < quotas[last] <= LARGEST_QUOTA else total


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(max(turn["moves"], key=lambda move: worth(turn["state"], move)), flush=True)
