import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Main {
    static int n, m;
    static int[][] time;
    static int[][] swans = new int[2][];
    static int[] di = {1, 0, -1, 0}, dj = {0, 1, 0, -1};

    static boolean possible(int limit) {
        boolean[][] v = new boolean[n][m];
        ArrayDeque<int[]> dq = new ArrayDeque<>();
        dq.offer(swans[0]);
        v[swans[0][0]][swans[0][1]] = true;
        while (!dq.isEmpty()) {
            int[] cur = dq.poll();
            for (int k = 0; k < 4; k++) {
                int ni = cur[0] + di[k], nj = cur[1] + dj[k];
                if (ni < 0 || ni >= n || nj < 0 || nj > m)
                    continue;
                if (v[ni][nj] || time[ni][nj] > limit)
                    continue;
                v[ni][nj] = true;
                dq.offer(new int[] {ni, nj});
            }
        }
        return v[swans[1][0]][swans[1][1]];
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] tok = in.readLine().trim().split(" ");
        n = Integer.parseInt(tok[0]);
        m = Integer.parseInt(tok[1]);
        time = new int[n][m];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        int idx = 0;
        for (int i = 0; i < n; i++) {
            String s = in.readLine();
            for (int j = 0; j < m; j++) {
                char ch = s.charAt(j);
                if (ch == 'X') {
                    time[i][j] = -1;
                    continue;
                }
                q.offer(new int[] {i, j});
                if (ch == 'L')
                    swans[idx++] = new int[] {i, j};
            }
        }
        int max = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int k = 0; k < 4; k++) {
                int ni = cur[0] + di[k], nj = cur[1] + dj[k];
                if (ni < 0 || ni >= n || nj < 0 || nj >= m)
                    continue;
                if (time[ni][nj] != -1)
                    continue;
                time[ni][nj] = time[cur[0]][cur[1]] + 1;
                max = Math.max(max, time[ni][nj]);
                q.offer(new int[] {ni, nj});
            }
        }
        int left = 0, right = max;
        while (left <= right) {
            int mid = (left + right) >>> 1;
            if (possible(mid))
                right = mid - 1;
            else
                left = mid + 1;
        }
        System.out.print(left);
    }
}
