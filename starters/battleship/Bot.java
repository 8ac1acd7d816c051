// A Battleship bot for gridseek. Try it: gridseek bot check battleship "java Bot.java"
// Stdout is only for moves. To debug, use System.err.println.
import java.util.Arrays;
import java.util.Scanner;

public class Bot {
    static final int UNPROBED = -2, MISS = -1;
    static final int HIT = -3; // under "--reports sunk", where a hit does not name its ship
    static final int AIMED = -4; // in a salvo, where the answers come only after the last shot

    static int size;
    static int[] fleet;   // the length of each ship
    static boolean[] sunk; // whether each ship is sunk
    static int[] hits;    // how many hits have named each ship
    static boolean apart; // whether no two ships touch
    static boolean salvo; // whether a turn is several shots
    static int[][] board; // board[row][column] is UNPROBED, AIMED, MISS, HIT, or the index in fleet of the ship hit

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
                    sunk = new boolean[fleet.length];
                    hits = new int[fleet.length];
                    break;
                case "miss":
                    board[Integer.parseInt(words[1])][Integer.parseInt(words[2])] = MISS;
                    break;
                case "hit":
                    int ship = Integer.parseInt(words[3]);
                    board[Integer.parseInt(words[1])][Integer.parseInt(words[2])] = ship < 0 ? HIT : ship;
                    if (ship >= 0 && ++hits[ship] == fleet[ship]) sunk[ship] = true;
                    break;
                case "sunk": // sent only where a hit does not name its ship
                    sunk[Integer.parseInt(words[1])] = true;
                    break;
                case "apart":
                    apart = true;
                    break;
                case "salvo":
                    salvo = true;
                    break;
                case "move":
                    int[] cell = choose();
                    if (salvo) board[cell[0]][cell[1]] = AIMED;
                    System.out.println(cell[0] + " " + cell[1]);
                    System.out.flush();
                    break;
            }
        }
    }
}
