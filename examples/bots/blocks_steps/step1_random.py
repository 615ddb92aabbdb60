"""Step 1: any move at all."""
import json
import random
import sys

random.seed(1)  # the same dice each time
for line in sys.stdin:
    turn = json.loads(line)
    if "moves" in turn:
        print(random.choice(turn["moves"]), flush=True)
