import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private static int h, w;
    private static int[] parent;

    private static int find(int a) {
        while (a != parent[a]) {
            parent[a] = parent[parent[a]];
            a = parent[a];
        }
        return a;
    }

    private static List<Integer> around(int id) {
        List<Integer> list = new ArrayList<>(4);
        int y = id / w;
        int x = id % w;
        if (y > 0)
            list.add(id - w);
        if (y < h - 1)
            list.add(id + w);
        if (x > 0)
            list.add(id - 1);
        if (x < w)
            list.add(id + 1);
        return list;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        h = sc.nextInt();
        w = sc.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < h; i++) {
            sb.append(sc.next());
        }
        int first = sb.indexOf("L");
        int second = sb.lastIndexOf("L");
        parent = new int[h * w];
        // 0: ice, 1: melts next, 2: water
        byte[] state = new byte[h * w];
        List<Integer> today = new ArrayList<>();
        for (int i = 0; i < h * w; i++) {
            parent[i] = i;
            if (sb.charAt(i) != 'X') {
                today.add(i);
            }
        }
        int answer = -1;
        while (find(first) != find(second)) {
            answer++;
            for (int id : today) {
                state[id] = 2;
            }
            List<Integer> tomorrow = new ArrayList<>();
            for (int id : today) {
                for (int other : around(id)) {
                    if (state[other] == 2) {
                        parent[find(other)] = find(id);
                    } else if (state[other] == 0) {
                        state[other] = 1;
                        tomorrow.add(other);
                    }
                }
            }
            today = tomorrow;
        }
        System.out.println(answer);
    }
}
