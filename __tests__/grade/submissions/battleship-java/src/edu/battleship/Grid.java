package edu.battleship;

import java.util.TreeSet;

class Grid {
    static final int SIZE = 25;

    final TreeSet<Integer> carrier = new TreeSet<>();
    final TreeSet<Integer> submarine = new TreeSet<>();
    final boolean[][] seen = new boolean[SIZE][SIZE];
    int searched;
    private final char[][] ships = new char[SIZE][SIZE];

    Grid(String line) {
        String[] numbers = line.replaceAll("\\D+", " ").trim().split(" ");
        for (int i = 0; i < 8; i++) {
            ships[Integer.parseInt(numbers[2 * i])][Integer.parseInt(numbers[2 * i + 1])] = i < 5 ? 'C' : 'S';
        }
    }

    boolean probe(int row, int column) {
        char ship = ships[row][column];
        seen[row][column] = true;
        searched++;
        if (ship == 'C') carrier.add(row * SIZE + column);
        if (ship == 'S') submarine.add(row * SIZE + column);
        return ship != 0;
    }

    boolean isDone() {
        return carrier.size() + submarine.size() == 8;
    }

    static String ends(TreeSet<Integer> ship) {
        return cell(ship.first()) + " to " + cell(ship.last());
    }

    static String cell(int index) {
        return "(" + index / SIZE + "," + index % SIZE + ")";
    }
}
