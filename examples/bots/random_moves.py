"""A bot that plays any game, by picking one of its moves at random."""
import json
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    if "result" in turn:
        break
    print(random.choice(turn["moves"]), flush=True)
