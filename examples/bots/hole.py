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


def choose(state: Any) -> str:
    hole, zone = state["hole"], state["zone"]
    x, y, radius = hole["x"], hole["y"], hole["radius"]
    for rival in state["rivals"]:
        if rival["sign"] == "run":
            return towards(x - rival["x"], y - rival["y"])

    def distance(thing: Any) -> float:
        return math.hypot(thing["x"] - x, thing["y"] - y)

    def appeal(thing: Any) -> float:
        return float(thing["radius"] * thing["height"] / (distance(thing) + radius) ** 2)

    food = [thing for thing in state["things"]
            if thing["status"] == "free" and radius / 6 < thing["radius"] < radius * 0.9
            and tries.get(label(thing), 0) < PATIENCE]
    if not food:  # go round the town, drifting to the middle of the newest zone
        outward = 1 if math.hypot(x, y) < (zone["inner"] + zone["outer"]) / 2 else -1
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
