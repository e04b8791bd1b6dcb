// A right solution: two queues on a flat lake with a rim of land.
import java.io.*;
import java.util.*;

public class Main {
    static char[] lake;
    static int[] steps;

    static int solve(int start, int goal) {
        ArrayDeque<Integer> shore = new ArrayDeque<>();
        for (int at = 0; at < lake.length; ++at) {
            if (lake[at] == '.' || lake[at] == 'L')
                shore.add(at);
        }
        boolean[] seen = new boolean[lake.length];
        ArrayDeque<Integer> reach = new ArrayDeque<>(List.of(start));
        for (int day = 0;; ++day) {
            ArrayDeque<Integer> blocked = new ArrayDeque<>();
            while (!reach.isEmpty()) {
                int at = reach.poll();
                if (at == goal)
                    return day;
                for (int step : steps) {
                    if (seen[at + step] || lake[at + step] == '#')
                        continue;
                    seen[at + step] = true;
                    (lake[at + step] == 'X' ? blocked : reach).add(at + step);
                }
            }
            reach = blocked;
            for (int left = shore.size(); left > 0; --left) {
                int at = shore.poll();
                for (int step : steps) {
                    if (lake[at + step] != 'X')
                        continue;
                    lake[at + step] = '.';
                    shore.add(at + step);
                }
            }
        }
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(input.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int width = Integer.parseInt(header.nextToken()) + 1;
        StringBuilder text = new StringBuilder("#".repeat(width));
        for (int row = 0; row < rows; ++row) text.append(input.readLine()).append('#');
        input.close();
        lake = text.append("#".repeat(width)).toString().toCharArray();
        steps = new int[] {-1, 1, -width, width};
        System.out.println(solve(text.indexOf("L"), text.lastIndexOf("L")));
    }
}
