"""A bot for Zoo. It catches the faces that its quotas need most.

    oraksil-lab sim zoo --player-command 'python3 examples/bots/zoo.py'
"""
import json
import sys
from typing import Any

ZEN_SCORE = 20000  # zen never ends by itself, so finish with this many points


def worth(state: dict[str, Any], move: str) -> int:
    """The higher, the better the move looks."""
    board: list[str] = state["board"]
    quotas: dict[str, int] = state["quotas"]
    words = move.split()
    if words[0] == "swap":
        x, y = int(words[1]), int(words[2])
        other = board[y][x + 1] if words[3] == "right" else board[y + 1][x]
        # One of the two faces is caught. A low swap stirs more of the board.
        return 10 * max(quotas.get(board[y][x], 0), quotas.get(other, 0)) + y
    if words[0] == "sparkle":
        return 100 + 10 * quotas[words[1]]
    if words[0] == "finish" and state["score"] >= ZEN_SCORE:
        return 1000
    return -1


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(max(turn["moves"], key=lambda move: worth(turn["state"], move)), flush=True)
