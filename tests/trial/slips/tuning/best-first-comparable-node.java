import java.io.*;
import java.util.*;

class Node implements Comparable<Node> {
    final int x, y, cost;

    Node(int x, int y, int cost) {
        this.x = x;
        this.y = y;
        this.cost = cost;
    }

    @Override
    public int compareTo(Node o) {
        return Integer.compare(cost, o.cost);
    }
}

public class Main {
    static final int[] DX = {0, 0, -1, 1};
    static final int[] DY = {-1, 1, 0, 0};
    int h, w;
    int[][] meltDay;
    List<Node> birds = new ArrayList<>();

    boolean inRange(int x, int y) {
        return 0 <= x && x < w && 0 <= y && y < h;
    }

    void prepare(BufferedReader reader) throws IOException {
        StringTokenizer st = new StringTokenizer(reader.readLine());
        h = Integer.parseInt(st.nextToken());
        w = Integer.parseInt(st.nextToken());
        meltDay = new int[h][w];
        Deque<Node> queue = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            String row = reader.readLine();
            for (int x = 0; x < w; x++) {
                if (row.charAt(x) == 'X')
                    meltDay[y][x] = -1;
                else
                    queue.add(new Node(x, y, 0));
                if (row.charAt(x) == 'L')
                    birds.add(new Node(x, y, 0));
            }
        }
        while (!queue.isEmpty()) {
            Node now = queue.remove();
            for (int i = 0; i < 4; i++) {
                int nx = now.x + DX[i], ny = now.y + DY[i];
                if (inRange(nx, ny) && meltDay[ny][nx] < 0) {
                    meltDay[ny][nx] = now.cost + 1;
                    queue.add(new Node(nx, ny, now.cost + 1));
                }
            }
        }
    }

    int search() {
        Node start = birds.get(0), goal = birds.get(1);
        boolean[][] done = new boolean[h][w];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(start);
        done[start.y][start.x] = true;
        while (!pq.isEmpty()) {
            Node now = pq.remove();
            if (now.x == goal.x || now.y == goal.y)
                return now.cost;
            for (int i = 0; i < 4; i++) {
                int nx = now.x + DX[i], ny = now.y + DY[i];
                if (!inRange(nx, ny) || done[ny][nx])
                    continue;
                done[ny][nx] = true;
                pq.add(new Node(nx, ny, Math.max(now.cost, meltDay[ny][nx])));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        Main solver = new Main();
        solver.prepare(new BufferedReader(new InputStreamReader(System.in)));
        System.out.println(solver.search());
    }
}
