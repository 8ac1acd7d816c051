# Words of its own, offsets in the menu, errors on stderr, and an offer to play again.
import random
import sys

MOVES = {
    "port": (-2, 0), "starboard": (2, 0), "full up": (0, 2), "full down": (0, -2),
    "port up": (-1, 1), "port down": (-1, -1), "starboard up": (1, 1), "starboard down": (1, -1),
}


def ask(prompt, least):
    while True:
        try:
            number = int(input(prompt))
            if number >= least:
                return number
        except ValueError:
            pass
        print(f"Please give {least} or more.", file=sys.stderr)


def play():
    size = ask("How big is space? ", 3)
    # Seeded by a count of its runs, so that the tests meet the same deals every time.
    with open("runs", "a") as runs:
        runs.write(".")
        random.seed(runs.tell())
    wreck, pilot = [(random.randint(0, size), random.randint(0, size)) for _ in range(2)]
    if wreck == pilot:
        return print("Boom! The ships collided.")
    print(f"Stranded ship: {wreck}   Your ship: {pilot}")
    fuel = ask("How much fuel? ", 1)
    while fuel:
        print(f"--- Your options ({fuel} left) ---")
        for name, offset in MOVES.items():
            print(f" * {name.upper()} {offset}")
        choice = input(" * RETURN\n> ").strip().lower()
        if choice == "return":
            return print("Heading home.")
        if choice not in MOVES:
            print("Say what?", file=sys.stderr)
            continue
        pilot = (pilot[0] + MOVES[choice][0], pilot[1] + MOVES[choice][1])
        fuel -= 1
        in_range = max(abs(pilot[0] - wreck[0]), abs(pilot[1] - wreck[1])) <= size
        print(f"Your ship: {pilot}")
        print(f"Stranded ship: {wreck}" if in_range else "** SIGNAL LOST **")
        if pilot == wreck:
            return print("Congratulations, the crew is safe!\nGAME OVER")
    print("The tank is empty, and the crew was not rescued.\nGAME OVER")


print("Welcome to SPACE RESCUE! Reach the stranded ship to win.")
play()
while input("Play again? (yes/no) ") != "no":
    play()
