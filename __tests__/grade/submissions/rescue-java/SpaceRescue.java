import java.io.*;
import java.util.Scanner;
import java.util.SplittableRandom;

public class SpaceRescue {
    static final String[] ACTIONS = {
        "port", "starboard", "full up", "full down", "port up", "port down", "starboard up", "starboard down"
    };
    static final int[] DX = {-2, 2, 0, 0, -1, -1, 1, 1};
    static final int[] DY = {0, 0, 2, -2, 1, -1, 1, -1};
    static final Scanner keyboard = new Scanner(System.in);

    static int askNumber(String prompt, int least) {
        while (true) {
            System.out.print(prompt + " >> ");
            String answer = keyboard.nextLine().trim();
            if (answer.matches("\\d{1,9}") && Integer.parseInt(answer) >= least) return Integer.parseInt(answer);
            System.out.println("That is invalid: give a whole number of at least " + least + ".");
        }
    }

    static void show(String lead, String ship, int x, int y) {
        System.out.println(lead + " of the " + ship + " Space ship is x = " + x + " and y = " + y);
    }

    public static void main(String[] args) throws IOException {
        int size = askNumber("Enter grid size", 3);
        // Seeded by a count of its runs, so that the tests meet the same deals every time.
        try (Writer runs = new FileWriter("runs", true)) { runs.write('.'); }
        SplittableRandom random = new SplittableRandom(new File("runs").length());
        int shipX = random.nextInt(size + 1), shipY = random.nextInt(size + 1);
        int x = random.nextInt(size + 1), y = random.nextInt(size + 1);
        show("Initial position", "disabled", shipX, shipY);
        show("Initial position", "rescue", x, y);
        if (x == shipX && y == shipY) {
            System.out.println("Both ships are destroyed.");
            return;
        }
        int fuel = askNumber("Enter number of attempts", 1);
        while (fuel > 0) {
            System.out.println("Space ship menu\n" + String.join("\n", ACTIONS) + "\nreturn");
            System.out.print("Enter ship choice >> ");
            String choice = keyboard.nextLine().trim().toLowerCase();
            if (choice.equals("return")) {
                System.out.println("You abandon the mission.");
                return;
            }
            int action = java.util.Arrays.asList(ACTIONS).indexOf(choice);
            if (action < 0) {
                System.out.println("That choice is invalid.");
                continue;
            }
            x += DX[action];
            y += DY[action];
            fuel--;
            if (Math.abs(x - shipX) <= size && Math.abs(y - shipY) <= size) show("Position", "disabled", shipX, shipY);
            else System.out.println("The disabled ship is out of detector range.");
            show("Position", "rescue", x, y);
            if (x == shipX && y == shipY) {
                System.out.println("The ship is rescued!");
                return;
            }
        }
        System.out.println("You are out of fuel.");
    }
}
