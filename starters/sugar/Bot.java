// A Searching for Sugar bot for gridseek. Try it: gridseek bot check sugar "java Bot.java"
// Stdout is only for moves. To debug, use System.err.println.
// A cell is {row, column}, followed by the level and the realm in 3D and 4D.
import java.util.*;

public class Bot {
    // In pairs, back and forth along each axis.
    static final List<String> STEPS = List.of("up", "down", "left", "right", "descend", "climb", "out", "in");
    static final Map<String, String> REMEDIES = Map.of("hungry", "feed", "sleepy", "sing", "playful", "tickle");

    // The words of the latest line of each kind: told.get("warmth") may be ["hot"].
    static Map<String, List<String>> told = new HashMap<>();
    static List<int[]> predators = new ArrayList<>();
    static Map<String, Integer> visits = new HashMap<>(); // how often you have stood on each cell

    // CHANGE THIS FUNCTION. It returns one of the words in told.get("legal").
    static String choose() {
        if (told.get("legal").contains("hug")) return REMEDIES.get(told.get("battle").get(2));
        return Collections.min(told.get("legal"), Comparator.comparingInt(move -> {
            int[] there = cellAfter(move);
            int cost = visits.getOrDefault(Arrays.toString(there), 0);
            for (int[] predator : predators) if (distance(there, predator) <= 1) cost += 1000;
            if (told.get("carrying").contains("yes")) cost += 2 * distance(there, cell("camp"));
            return cost;
        }));
    }

    static int[] cell(String word) {
        return told.get(word).stream().mapToInt(Integer::parseInt).toArray();
    }

    static int[] cellAfter(String move) {
        int[] there = cell("you");
        int index = STEPS.indexOf(move);
        if (index >= 0) there[index / 2] += index % 2 == 0 ? -1 : 1;
        return there;
    }

    static int distance(int[] a, int[] b) {
        int total = 0;
        for (int axis = 0; axis < a.length; axis++) total += Math.abs(a[axis] - b[axis]);
        return total;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            List<String> words = List.of(input.nextLine().split(" "));
            String word = words.get(0);
            told.put(word, words.subList(1, words.size()));
            if (word.equals("new") || word.equals("found")) visits.clear();
            if (word.equals("you")) {
                visits.merge(Arrays.toString(cell("you")), 1, Integer::sum);
                predators.clear();
            }
            if (word.equals("predator")) predators.add(cell("predator"));
            if (word.equals("pit")) visits.merge(Arrays.toString(cell("pit")), 500, Integer::sum);
            if (word.equals("move")) {
                System.out.println(choose());
                System.out.flush();
            }
        }
    }
}
