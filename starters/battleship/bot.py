"""A Battleship bot for gridseek. Try it: gridseek bot check battleship "python3 bot.py"

Stdout is only for moves. To debug, use print(..., file=sys.stderr).
"""
import sys

size = 0
fleet = []      # the length of each ship
probed = set()  # every (row, column) probed in this game
hits = {}       # (row, column) -> the ship's index in fleet, or -1 under "--reports sunk"
sunk = set()    # the index in fleet of each ship sunk
apart = False   # whether no two ships touch
salvo = False   # whether a turn is several shots


# CHANGE THIS FUNCTION. It returns a (row, column) that is not yet probed.
def choose():
    for row in range(size):
        for column in range(size):
            if (row, column) not in probed:
                return row, column


for line in sys.stdin:
    word, *values = line.split()
    if word == "new":
        probed.clear()
        hits.clear()
        sunk.clear()
    elif word == "size":
        size = int(values[0])
    elif word == "fleet":
        fleet = [int(length) for length in values]
    elif word in ("miss", "hit"):
        cell = (int(values[0]), int(values[1]))
        probed.add(cell)
        if word == "hit":
            ship = hits[cell] = int(values[2])
            if ship >= 0 and list(hits.values()).count(ship) == fleet[ship]:
                sunk.add(ship)
    elif word == "sunk":  # sent only where a hit does not name its ship
        sunk.add(int(values[0]))
    elif word == "apart":
        apart = True
    elif word == "salvo":
        salvo = True
    elif word == "move":
        cell = choose()
        if salvo:  # the answers come only after the last shot
            probed.add(tuple(cell))
        print(*cell, flush=True)
