"""Plays Hole: it goes for what fits, the larger and nearer the better, and runs from bigger holes."""
import json
import math
import sys
from typing import Any

WAYS = ["right", "down right", "down", "down left", "left", "up left", "up", "up right"]
PATIENCE = 20  # moves: a thing that has not fallen in by then is stuck
tries: dict[tuple[str, int, int], int] = {}


def towards(x: float, y: float) -> str:
    return WAYS[round(math.atan2(y, x) / math.radians(45)) % 8]


def label(thing: Any) -> tuple[str, int, int]:
    return thing["kind"], thing["x"] // 100, thing["y"] // 100


def street(state: Any) -> float:
    """How far from the middle it is worth looking for more."""
    if "city" in state:
        return float(state["city"]["radius"] / 2)
    if "errand" in state:
        return float(state["errand"]["wall"] / 2)
    return float(state["zone"]["inner"] + state["zone"]["outer"]) / 2


def choose(state: Any) -> str:
    hole = state["hole"]
    x, y, radius = hole["x"], hole["y"], hole["radius"]
    for rival in state["rivals"]:
        if rival["sign"] == "run":
            return towards(x - rival["x"], y - rival["y"])

    ring = state["arena"]["next"] if "arena" in state else None  # in survival
    if ring and math.hypot(ring["x"] - x, ring["y"] - y) > ring["radius"]:
        return towards(ring["x"] - x, ring["y"] - y)

    def distance(thing: Any) -> float:
        return math.hypot(thing["x"] - x, thing["y"] - y)

    def appeal(thing: Any) -> float:
        return float(thing["radius"] * thing["height"] / (distance(thing) + radius) ** 2)

    wanted = [mark for mark in state.get("marks", []) if mark["mark"] == "wanted"]
    if wanted:  # in the market. It takes no care of what is forbidden: teach it to!
        nearest = min(wanted, key=distance)
        return towards(nearest["x"] - x, nearest["y"] - y) + " slowly"

    food = [thing for thing in state["things"]
            if thing["status"] == "free" and radius / 6 < thing["radius"] < radius * 0.9
            and tries.get(label(thing), 0) < PATIENCE]
    if not food:  # go round and round, drifting to the street
        outward = 1 if math.hypot(x, y) < street(state) else -1
        return towards(outward * x - y, outward * y + x)
    best = max(food, key=appeal)
    if distance(best) < radius:
        tries[label(best)] = tries.get(label(best), 0) + 1
    way = towards(best["x"] - x, best["y"] - y)
    return way + " slowly" if distance(best) < radius else way


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(choose(turn["state"]), flush=True)
