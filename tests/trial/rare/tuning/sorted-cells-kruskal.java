import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

class Main {
    static int[] parent;

    static int find(int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 1 << 16);
        StringTokenizer st = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(st.nextToken()), cols = Integer.parseInt(st.nextToken());
        int w = cols + 2, swans = 0, count = 0;
        int[] melt = new int[(rows + 2) * w], swan = new int[2];
        Arrays.fill(melt, 10000);
        for (int r = 1; r <= rows; r++) {
            String line = in.readLine();
            for (int c = 0, p = r * w + 1; c < cols; c++, p++) {
                char ch = line.charAt(c);
                if (ch == 'L')
                    swan[swans++] = p;
                melt[p] = ch == 'X' ? Math.min(melt[p - 1], melt[p - w]) + 1 : 0;
            }
        }
        long[] order = new long[rows * cols];
        for (int r = rows; r >= 1; r--) {
            for (int p = r * w + cols; p > r * w; p--) {
                melt[p] = Math.min(melt[p], Math.min(melt[p + 1], melt[p + w]) + 1);
                order[count++] = melt[p] << 22 | p;
            }
        }
        Arrays.sort(order);
        parent = new int[melt.length];
        int[] step = {1, -1, w, -w};
        for (long key : order) {
            int p = (int) (key & (1 << 22) - 1);
            parent[p] = p;
            for (int d : step) {
                if (parent[p + d] == 0)
                    continue;
                int a = find(p), b = find(p + d);
                parent[Math.min(a, b)] = Math.max(a, b);
            }
            if (parent[swan[0]] != 0 && find(swan[0]) == find(swan[1])) {
                System.out.println(melt[p]);
                return;
            }
        }
    }
}
