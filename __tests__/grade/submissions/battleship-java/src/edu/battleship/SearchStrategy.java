package edu.battleship;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

interface SearchStrategy {
    String name();

    void search(Grid grid);
}

class HorizontalSweep implements SearchStrategy {
    public String name() {
        return "Horizontal Sweep";
    }

    public void search(Grid grid) {
        for (int i = 0; !grid.isDone(); i++) grid.probe(i / Grid.SIZE, i % Grid.SIZE);
    }
}

class RandomSearch implements SearchStrategy {
    private final Random random = new Random(1);

    public String name() {
        return "Random Search";
    }

    public void search(Grid grid) {
        List<Integer> cells = new ArrayList<>();
        for (int i = 0; i < Grid.SIZE * Grid.SIZE; i++) cells.add(i);
        Collections.shuffle(cells, random);
        while (!grid.isDone()) {
            int cell = cells.remove(0);
            grid.probe(cell / Grid.SIZE, cell % Grid.SIZE);
        }
    }
}

/** Every third diagonal, and then around each hit. */
class StrategicSearch implements SearchStrategy {
    public String name() {
        return "Strategic Search";
    }

    public void search(Grid grid) {
        for (int row = 0; row < Grid.SIZE; row++) {
            for (int column = row % 3; column < Grid.SIZE; column += 3) explore(grid, row, column);
        }
    }

    private void explore(Grid grid, int row, int column) {
        if (row < 0 || column < 0 || row >= Grid.SIZE || column >= Grid.SIZE) return;
        if (grid.isDone() || grid.seen[row][column] || !grid.probe(row, column)) return;
        explore(grid, row + 1, column);
        explore(grid, row, column + 1);
        explore(grid, row - 1, column);
        explore(grid, row, column - 1);
    }
}
