"""Plays Dash: it runs right, jumps at whatever is in the way, climbs ladders and breaks cracked walls."""
import json
import sys
from typing import Any

TILE = 16  # pixels


def tile_at(state: Any, ahead: int, above: int) -> str:
    """So many tiles to the right of the hero's legs, and above them."""
    x: int = state["hero"]["x"] // TILE + ahead
    y: int = (state["hero"]["y"] - 1) // TILE - above
    tiles: list[str] = state["tiles"]
    return tiles[y][x] if 0 <= y < len(tiles) and 0 <= x < len(tiles[y]) else " "


def choose(state: Any) -> str:
    hero = state["hero"]
    holds_jump = "jump" in state["holding"]
    here = tile_at(state, 0, 0)
    cliff = "#" in [tile_at(state, ahead, 1) for ahead in range(9)]
    if here == "H":
        return "up"
    if here == '"' and cliff:
        return "left" if hero["vx"] > 0 else "wait"  # let the wind lift it over the cliff
    if not hero["on_ground"]:  # holding on makes the jump higher
        return "right jump" if holds_jump and hero["vy"] < 0 else "right"
    if "B" in tile_at(state, 1, 0) + tile_at(state, 2, 0) and hero["pose"] != "rolling":  # a spin dash
        if hero["charge"] >= 3:
            return "right"
        return "down" if holds_jump or hero["pose"] == "upright" else "down jump"

    wall = any(tile_at(state, ahead, 0) in "#^&" and tile_at(state, ahead - 1, 0) != "/" for ahead in (1, 2))
    gap = all(tile_at(state, 1, -below) in " o" for below in (0, 1, 2))
    danger = any(0 < each["x"] - hero["x"] < 3 * TILE and abs(each["y"] - hero["y"]) < 2 * TILE
                 for each in state["foes"] + state["shots"])
    if (wall or gap or danger) and not holds_jump:  # a new jump needs a new press
        return "right jump"
    return "right"


for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(choose(turn["state"]), flush=True)
