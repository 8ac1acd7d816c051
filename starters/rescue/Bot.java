// A Rescue bot for gridseek. Try it: gridseek bot check rescue "java Bot.java"
// Stdout is only for moves. To debug, use System.err.println.
import java.util.Scanner;

public class Bot {
    static final String[] MOVES = {
        "port", "starboard", "full up", "full down", "port up", "port down", "starboard up", "starboard down"
    };
    static final int[] DX = {-2, 2, 0, 0, -1, -1, 1, 1};
    static final int[] DY = {0, 0, 2, -2, 1, -1, 1, -1};

    static long size, fuel;
    static long[] you;    // your {x, y}
    static long[] target; // the disabled ship's {x, y}, or null until the detector has shown it
    static long range;    // |dx| + |dy|, or -1 out of contact

    // CHANGE THIS FUNCTION. It returns one of MOVES, or "return" to give up.
    static String choose() {
        long[] goal = target != null ? target : new long[] {size / 2, size / 2};
        String best = null;
        long shortest = Long.MAX_VALUE;
        for (int i = 0; i < MOVES.length; i++) {
            long distance = Math.abs(you[0] + DX[i] - goal[0]) + Math.abs(you[1] + DY[i] - goal[1]);
            if (distance < shortest) {
                shortest = distance;
                best = MOVES[i];
            }
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            switch (words[0]) {
                case "new": target = null; break;
                case "size": size = Long.parseLong(words[1]); break;
                case "fuel": fuel = Long.parseLong(words[1]); break;
                case "you": you = point(words); break;
                case "target": target = point(words); break;
                case "range": range = Long.parseLong(words[1]); break;
                case "nocontact": range = -1; break;
                case "move":
                    System.out.println(choose());
                    System.out.flush();
                    break;
            }
        }
    }

    static long[] point(String[] words) {
        return new long[] {Long.parseLong(words[1]), Long.parseLong(words[2])};
    }
}
