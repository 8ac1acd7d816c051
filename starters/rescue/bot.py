"""A Rescue bot for gridseek. Try it: gridseek bot check rescue "python3 bot.py"

Stdout is only for moves. To debug, use print(..., file=sys.stderr).
"""
import sys

MOVES = {
    "port": (-2, 0), "starboard": (2, 0), "full up": (0, 2), "full down": (0, -2),
    "port up": (-1, 1), "port down": (-1, -1), "starboard up": (1, 1), "starboard down": (1, -1),
}

size = 0
fuel = 0
you = (0, 0)     # your (x, y)
target = None    # the disabled ship's (x, y), once the detector has shown it
distance = None  # |dx| + |dy|, or None out of contact


# CHANGE THIS FUNCTION. It returns one of MOVES, or "return" to give up.
def choose():
    goal_x, goal_y = target or (size // 2, size // 2)

    def distance_after(move):
        dx, dy = MOVES[move]
        return abs(you[0] + dx - goal_x) + abs(you[1] + dy - goal_y)

    return min(MOVES, key=distance_after)


for line in sys.stdin:
    word, *values = line.split()
    if word == "new":
        target = None
    elif word == "size":
        size = int(values[0])
    elif word == "fuel":
        fuel = int(values[0])
    elif word == "you":
        you = (int(values[0]), int(values[1]))
    elif word == "target":
        target = (int(values[0]), int(values[1]))
    elif word == "range":
        distance = int(values[0])
    elif word == "nocontact":
        distance = None
    elif word == "move":
        print(choose(), flush=True)
