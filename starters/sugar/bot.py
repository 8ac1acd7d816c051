"""A Searching for Sugar bot for gridseek. Try it: gridseek bot check sugar "python3 bot.py"

Stdout is only for moves. To debug, use print(..., file=sys.stderr).
A cell is (row, column), followed by the level and the realm in 3D and 4D.
"""
import sys
from collections import Counter

STEPS = {
    "up": (-1, 0, 0, 0), "down": (1, 0, 0, 0), "left": (0, -1, 0, 0), "right": (0, 1, 0, 0),
    "descend": (0, 0, -1, 0), "climb": (0, 0, 1, 0), "out": (0, 0, 0, -1), "in": (0, 0, 0, 1),
    "wait": (0, 0, 0, 0),
}
REMEDIES = {"hungry": "feed", "sleepy": "sing", "playful": "tickle"}

told = {}           # the words of the latest line of each kind, such as told["warmth"] == ["hot"]
predators = []
visits = Counter()  # how often you have stood on each cell


def cell(words):
    return tuple(int(word) for word in words)


def distance(a, b):
    return sum(abs(p - q) for p, q in zip(a, b))


# CHANGE THIS FUNCTION. It returns one of the words in told["legal"].
def choose():
    if "hug" in told["legal"]:
        return REMEDIES[told["battle"][2]]

    def cost(move):
        there = tuple(p + step for p, step in zip(cell(told["you"]), STEPS[move]))
        danger = 1000 * sum(distance(there, predator) <= 1 for predator in predators)
        homeward = 2 * distance(there, cell(told["camp"])) if told["carrying"] == ["yes"] else 0
        return danger + homeward + visits[there]

    return min(told["legal"], key=cost)


for line in sys.stdin:
    word, *values = line.split()
    told[word] = values
    if word in ("new", "found"):
        visits.clear()
    elif word == "you":
        visits[cell(values)] += 1
        predators.clear()
    elif word == "predator":
        predators.append(cell(values))
    elif word == "pit":
        visits[cell(values)] += 500
    elif word == "move":
        print(choose(), flush=True)
