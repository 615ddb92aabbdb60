"""A bot for Castle. It tries every door, gathers gold and keys, and leaves the way out for last.

    oraksil-lab sim castle --player-command 'python3 examples/bots/castle.py'
"""
import json
import sys
from typing import Any

RELUCTANCE = {None: 0, "lift": 100, "daylight": 200}  # in steps: there is no coming back from those two


def way_onward(state: dict[str, Any]) -> str:
    """The first step toward the nearest untried door or forgotten key, by a breadth-first search."""
    paths: dict[str, list[str]] = {state["room"]: []}
    queue = [state["room"]]
    goals: list[tuple[int, str]] = []
    for name in queue:
        room = state["map"][name]
        for way, door in room["exits"].items():
            path = paths[name] + [way]
            if room["key"] and door["to"]:  # if the key is in this very room, that is a way to retreat by
                goals.append((len(path), path[0]))
            if door["to"] is None and door["lock"] in [None, *state["bag"]]:
                goals.append((len(path) + RELUCTANCE[door["sign"]], path[0]))
            elif door["to"] and door["to"] not in paths:
                paths[door["to"]] = path
                queue.append(door["to"])
    return min(goals)[1]


def choose(state: dict[str, Any], moves: list[str]) -> str:
    here, way = state["map"][state["room"]], way_onward(state)
    if here["monster"]:
        wants_its_key = here["key"] and state["strength"] > 30
        return "fight" if wants_its_key or here["monster"] == "Werewolf" else f"run {way}"
    wishes = ["Bot", "buy torch", "buy sword", "take key", "take gold"]
    if state["gold"] >= 130:
        wishes.append("buy armour")
    if here["exits"][way]["sign"] == "daylight":  # strength scores more than gold does
        wishes += ["buy all food", "eat all"]
    if state["strength"] < 70 and state["food"] < 12 and state["gold"] >= 6:
        wishes.append("buy all food")
    if state["strength"] < 70 and state["food"] >= 3:  # a lost fight halves strength, so keep some back
        wishes += ["eat 12", "eat all"]
    return next((wish for wish in wishes if wish in moves), f"go {way}")


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(choose(turn["state"], turn["moves"]), flush=True)
