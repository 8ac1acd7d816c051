// A Battleship bot for gridseek. Try it: gridseek bot check battleship "java Bot.java"
// Stdout is only for moves. To debug, use System.err.println.
import java.util.Arrays;
import java.util.Scanner;

public class Bot {
    static final int UNPROBED = -2, MISS = -1;

    static int size;
    static int[] fleet;   // the length of each ship
    static int[][] board; // board[row][column] is UNPROBED, MISS, or the index in fleet of the ship hit

    // CHANGE THIS FUNCTION. It returns the {row, column} of a cell that is not yet probed.
    static int[] choose() {
        for (int row = 0; row < size; row++)
            for (int column = 0; column < size; column++)
                if (board[row][column] == UNPROBED) return new int[] {row, column};
        throw new IllegalStateException("every cell is probed");
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            switch (words[0]) {
                case "size": // sent at the start of every game
                    size = Integer.parseInt(words[1]);
                    board = new int[size][size];
                    for (int[] row : board) Arrays.fill(row, UNPROBED);
                    break;
                case "fleet":
                    fleet = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
                    break;
                case "miss":
                    board[Integer.parseInt(words[1])][Integer.parseInt(words[2])] = MISS;
                    break;
                case "hit":
                    board[Integer.parseInt(words[1])][Integer.parseInt(words[2])] = Integer.parseInt(words[3]);
                    break;
                case "move":
                    int[] cell = choose();
                    System.out.println(cell[0] + " " + cell[1]);
                    System.out.flush();
                    break;
            }
        }
    }
}
