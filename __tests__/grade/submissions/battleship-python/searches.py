import random

CELLS = [(row, column) for row in range(25) for column in range(25)]


def search(order, ships, follows_hits):
    """The hits in the order found, and the number of cells that it took."""
    waiting, seen, hits = list(reversed(order)), set(), []
    while len(hits) < 8:
        cell = waiting.pop()
        if cell in seen:
            continue
        seen.add(cell)
        if cell in ships:
            hits.append(cell)
            if follows_hits:
                row, column = cell
                around = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
                waiting += [near for near in around if near in CELLS]
    return hits, len(seen)


STRATEGIES = [
    ("Horizontal Sweep", CELLS, False),
    ("Random", random.Random(1).sample(CELLS, len(CELLS)), False),
    ("Zigzag", [cell for cell in CELLS if sum(cell) % 3 == 0], True),
]
