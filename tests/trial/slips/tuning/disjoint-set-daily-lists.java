import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static int[] parent;
    private static int height, width;

    private static int find(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    private static List<Integer> around(int cell) {
        List<Integer> result = new ArrayList<>(4);
        for (int[] move : MOVES) {
            int y = cell / width + move[0];
            int x = cell % width + move[1];
            if (y >= 0 && y < height && x >= 0 && x < width) {
                result.add(y * width + x);
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        height = sc.nextInt();
        width = sc.nextInt();
        StringBuilder lake = new StringBuilder();
        for (int i = 0; i < height; i++) {
            lake.append(sc.next());
        }
        int first = lake.indexOf("L");
        int second = lake.lastIndexOf("L");
        parent = new int[height * width];
        List<Integer> today = new ArrayList<>();
        for (int i = 0; i < parent.length; i++) {
            parent[i] = i;
            if (lake.charAt(i) != 'X') {
                today.add(i);
            }
        }
        int days = 0;
        while (!today.isEmpty()) {
            for (int cell : today) {
                for (int other : around(cell)) {
                    if (lake.charAt(other) != 'X') {
                        int root = find(cell);
                        parent[find(other)] = root;
                    }
                }
            }
            if (parent[first] == parent[second]) {
                break;
            }
            List<Integer> tomorrow = new ArrayList<>();
            for (int cell : today) {
                for (int other : around(cell)) {
                    if (lake.charAt(other) == 'X') {
                        lake.setCharAt(other, '.');
                        tomorrow.add(other);
                    }
                }
            }
            today = tomorrow;
            days++;
        }
        System.out.println(days);
    }
}
