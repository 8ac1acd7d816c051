# Reads from a folder of its own, lists every hit, and adds its answers to a file.
import re

from searches import STRATEGIES, search

with open("data/games.txt") as games, open("output.txt", "a") as out:
    for number, line in enumerate(games, 1):
        cells = [(int(row), int(column)) for row, column in re.findall(r"(\d+),(\d+)", line)]
        ships = {cell: "Carrier" if index < 5 else "Submarine" for index, cell in enumerate(cells)}
        print("Game Number:", number, file=out)
        for name, order, follows_hits in STRATEGIES:
            hits, searched = search(order, ships, follows_hits)
            print("Strategy:", name, file=out)
            print("Number of cells searched:", searched, file=out)
            for row, column in hits:
                print(f"{ships[row, column]} found at {row},{column}", file=out)
