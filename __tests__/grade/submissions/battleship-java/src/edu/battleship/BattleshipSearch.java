package edu.battleship;

import java.io.File;
import java.io.IOException;
import java.util.Scanner;

/** Like most students' programs, it takes exactly three games. */
public class BattleshipSearch {
    public static void main(String[] args) throws IOException {
        Scanner file = new Scanner(new File("input.txt"));
        SearchStrategy[] strategies = {new HorizontalSweep(), new RandomSearch(), new StrategicSearch()};
        for (int game = 1; game <= 3; game++) {
            String line = file.nextLine();
            System.out.println("Game " + game + ":");
            for (SearchStrategy strategy : strategies) {
                Grid grid = new Grid(line);
                strategy.search(grid);
                System.out.println("Strategy: " + strategy.name());
                System.out.println("Number of cells searched: " + grid.searched);
                System.out.println("Carrier found: " + Grid.ends(grid.carrier));
                System.out.println("Submarine found: " + Grid.ends(grid.submarine));
            }
        }
    }
}
