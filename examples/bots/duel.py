"""A bot for Duel. It weighs what each swap gives against the attack that it leaves open.

    oraksil-lab sim duel --player-command 'python3 examples/bots/duel.py'
"""
import json
import sys
from typing import Any

# Moves that it makes whenever it can, the first of them first.
WISHES = ["hero knight", "rival safer", "take kite", "take keg", "take bell", "take magnet",
          "buy attack", "buy health", "buy shield", "fight", "cast strike"]
TASTES = {"attack": 1, "shield": 1, "heart": 1, "mana": 2, "coin": 1}


def worth(preview: dict[str, Any]) -> float:
    """The higher, the better the swap looks."""
    if "attack" not in preview:  # practice has no rival
        return len(preview["matches"])
    if not preview["matches"]:  # a free swap, with the glove
        return -1000
    gain: float = sum(preview[kind] * taste for kind, taste in TASTES.items())
    loss: float = preview["poison"] + preview["leaves"] * 0.7
    return gain - loss + (20 if preview["again"] else 0)


def choose(state: dict[str, Any], moves: list[str]) -> str:
    if state["screen"] == "puzzle":  # it buys hints: can you search instead, and score 100?
        return str(state["hint"]) if state["hint"] in moves else "hint"
    if "cast mend" in moves and state["you"]["health"] < state["you"]["most_health"] / 2:
        return "cast mend"
    for wish in WISHES:
        if wish in moves:
            return wish
    if state["screen"] == "reward":
        return moves[0]
    previews: dict[str, Any] = state["previews"]
    return max(previews, key=lambda swap: worth(previews[swap]))


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(choose(turn["state"], turn["moves"]), flush=True)
