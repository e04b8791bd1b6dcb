import java.io.*;
import java.util.*;

class Main {
    static class State {
        final int pond;
        final Integer day;
        State(int pond, Integer day) {
            this.pond = pond;
            this.day = day;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 1 << 16);
        StringTokenizer st = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(st.nextToken()), cols = Integer.parseInt(st.nextToken());
        int w = cols + 1, size = (rows + 2) * w;
        char[] g = new char[size];
        for (int r = 1; r <= rows; r++) in.readLine().getChars(0, cols, g, r * w);
        int[] owner = new int[size], queue = new int[size], step = {1, w, -1, -w},
              swan = new int[2];
        short[] melt = new short[size];
        int ponds = 0, tail = 0, k = 0;
        for (int p = w; p < size - w; p++) {
            if (g[p] == 'L')
                swan[k++] = p;
            if (g[p] == 0 || g[p] == 'X' || owner[p] != 0)
                continue;
            owner[p] = ++ponds;
            queue[tail++] = p;
            for (int h = tail - 1; h < tail; h++)
                for (int s : step) {
                    int q = queue[h] + s;
                    if (g[q] != 0 && g[q] != 'X' && owner[q] == 0) {
                        owner[q] = ponds;
                        queue[tail++] = q;
                    }
                }
        }
        for (int h = 0; h < tail; h++)
            for (int s : step) {
                int p = queue[h], q = p + s;
                if (g[q] == 0 || owner[q] != 0)
                    continue;
                owner[q] = owner[p];
                melt[q] = (short) (melt[p] + 1);
                queue[tail++] = q;
            }
        // The queue's storage now links the cells of each pond's territory.
        int[] first = new int[ponds + 1], next = queue;
        for (int p = w; p < size - w; p++)
            if (g[p] != 0) {
                next[p] = first[owner[p]];
                first[owner[p]] = p;
            }
        Integer[] best = new Integer[ponds + 1];
        PriorityQueue<State> heap = new PriorityQueue<>((x, y) -> x.day - y.day);
        best[owner[swan[0]]] = 0;
        heap.add(new State(owner[swan[0]], 0));
        while (!heap.isEmpty()) {
            State cur = heap.poll();
            if (cur.day != best[cur.pond])
                continue;
            if (cur.pond == owner[swan[1]])
                break;
            for (int p = first[cur.pond]; p != 0; p = next[p])
                for (int s : step) {
                    int other = owner[p + s];
                    if (other == 0 || other == cur.pond)
                        continue;
                    int day = Math.max(cur.day, Math.max(melt[p], melt[p + s]));
                    if (best[other] == null || day < best[other]) {
                        best[other] = day;
                        heap.add(new State(other, day));
                    }
                }
        }
        System.out.println(best[owner[swan[1]]]);
    }
}
