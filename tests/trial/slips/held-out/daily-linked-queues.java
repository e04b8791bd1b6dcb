import java.io.*;
import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static boolean[][] visited;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        map = new char[R][];
        visited = new boolean[R][C];
        Queue<int[]> water = new LinkedList<>();
        Queue<int[]> queue = new LinkedList<>();
        int[] start = null;
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == 'L')
                    start = new int[] {i, j};
                if (map[i][j] != 'X')
                    water.offer(new int[] {i, j});
            }
        }
        queue.offer(start);
        visited[start[0]][start[1]] = true;

        int day = 0;
        while (true) {
            Queue<int[]> next = new LinkedList<>();
            while (!queue.isEmpty()) {
                int[] cur = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (!isIn(nr, nc) || visited[nr][nc])
                        continue;
                    visited[nr][nc] = true;
                    if (map[nr][nc] == 'L') {
                        System.out.println(day);
                        return;
                    }
                    if (map[nr][nc] == 'X')
                        next.offer(new int[] {nr, nc});
                    else
                        queue.offer(new int[] {nr, nc});
                }
            }
            queue = next;

            for (int i = 0; i < water.size(); i++) {
                int[] cur = water.poll();
                for (int d = 0; d < 4; d++) {
                    int nr = cur[0] + dr[d];
                    int nc = cur[1] + dc[d];
                    if (isIn(nr, nc) && map[nr][nc] == 'X') {
                        map[nr][nc] = '.';
                        water.offer(new int[] {nr, nc});
                    }
                }
            }
            day++;
        }
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && r < R && c >= 0 && c < C;
    }
}
