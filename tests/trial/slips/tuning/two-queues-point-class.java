import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int R, C;
    static char[][] map;
    static boolean[][] visit;
    static Queue<Point> water = new LinkedList<>();
    static Queue<Point> swan = new LinkedList<>();
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        map = new char[R][];
        visit = new boolean[R][C];
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] != 'X')
                    water.add(new Point(i, j));
                if (map[i][j] == 'L' && swan.isEmpty()) {
                    swan.add(new Point(i, j));
                    visit[i][j] = true;
                }
            }
        }
        int day = 0;
        while (!meet()) {
            melt();
            day++;
        }
        System.out.println(day);
    }

    static boolean meet() {
        Queue<Point> next = new LinkedList<>();
        while (!swan.isEmpty()) {
            Point p = swan.poll();
            for (int d = 0; d < 4; d++) {
                int nr = p.r + dr[d];
                int nc = p.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= R || nc >= C || visit[nr][nc])
                    continue;
                visit[nr][nc] = true;
                if (map[nr][nc] == 'L')
                    return true;
                if (map[nr][nc] == 'X')
                    next.add(new Point(nr, nc));
                else
                    swan.add(new Point(nr, nc));
            }
        }
        swan = next;
        return false;
    }

    static void melt() {
        for (int i = 0; i < water.size(); i++) {
            Point p = water.poll();
            for (int d = 0; d < 4; d++) {
                int nr = p.r + dr[d];
                int nc = p.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= R || nc >= C)
                    continue;
                if (map[nr][nc] == 'X') {
                    map[nr][nc] = '.';
                    water.add(new Point(nr, nc));
                }
            }
        }
    }
}
