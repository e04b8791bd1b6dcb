import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static class Cell implements Comparable<Cell> {
        int x, y, cost;

        Cell(int x, int y, int cost) {
            this.x = x;
            this.y = y;
            this.cost = cost;
        }

        @Override
        public int compareTo(Cell o) {
            return Integer.compare(cost, o.cost);
        }
    }

    static final int INF = 987654321;
    static final int[] DX = {0, 1, 0, -1}, DY = {1, 0, -1, 0};

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] head = in.readLine().split(" ");
        int n = Integer.parseInt(head[0]), m = Integer.parseInt(head[1]);
        int[][] time = new int[n][m], dist = new int[n][m];
        ArrayDeque<Cell> dq = new ArrayDeque<>();
        ArrayList<Cell> swans = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String row = in.readLine();
            Arrays.fill(dist[i], INF);
            for (int j = 0; j < m; j++) {
                if (row.charAt(j) == 'X')
                    time[i][j] = INF;
                else
                    dq.add(new Cell(i, j, 0));
                if (row.charAt(j) == 'L')
                    swans.add(new Cell(i, j, 0));
            }
        }
        while (!dq.isEmpty()) {
            Cell c = dq.poll();
            for (int k = 0; k < 4; k++) {
                int nx = c.x + DX[k], ny = c.y + DY[k];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m || time[nx][ny] != INF)
                    continue;
                time[nx][ny] = c.cost + 1;
                dq.add(new Cell(nx, ny, c.cost + 1));
            }
        }
        Cell from = swans.get(0), to = swans.get(1);
        PriorityQueue<Cell> pq = new PriorityQueue<>();
        pq.add(from);
        dist[from.x][from.y] = 0;
        while (!pq.isEmpty()) {
            Cell c = pq.poll();
            if (c.cost > dist[c.x][c.y])
                continue;
            for (int k = 0; k < 4; k++) {
                int nx = c.x + DX[k], ny = c.y + DY[k];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m)
                    continue;
                int cost = Math.max(time[c.x][c.y], time[nx][ny]);
                if (cost < dist[nx][ny]) {
                    dist[nx][ny] = cost;
                    pq.add(new Cell(nx, ny, cost));
                }
            }
        }
        System.out.println(dist[to.x][to.y]);
    }
}
