"""Shows what a bot is told, and puts every piece in the first place that is listed."""
import json
import sys

for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    state = turn["state"]
    move = turn["moves"][0]
    if move in state["places"]:
        for y in range(18, len(state["board"])):
            print(y, state["board"][y], file=sys.stderr)
        print(move, "->", state["places"][move], file=sys.stderr)
    print(move, flush=True)
