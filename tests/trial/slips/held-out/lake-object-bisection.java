import java.io.*;
import java.util.*;

public class Main {
    int rows, cols;
    int[] thaw, buffer;
    int[] swans = new int[2];
    int[][] moves = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    int neighbour(int p, int[] move) {
        int r = p / cols + move[0], c = p % cols + move[1];
        return (r < 0 || r >= rows || c < 0 || c >= cols) ? -1 : r * cols + c;
    }

    void load(BufferedReader reader) throws IOException {
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        rows = Integer.parseInt(tokens.nextToken());
        cols = Integer.parseInt(tokens.nextToken());
        thaw = new int[rows * cols];
        buffer = new int[rows * cols];
        int size = 0;
        for (int r = 0; r < rows; r++) {
            int count = 0;
            String text = reader.readLine();
            for (int c = 0; c < cols; c++) {
                char ch = text.charAt(c);
                if (ch == 'L')
                    swans[count++] = r * cols + c;
                if (ch == 'X')
                    thaw[r * cols + c] = -1;
                else
                    buffer[size++] = r * cols + c;
            }
        }
        for (int i = 0; i < size; i++) {
            for (int[] move : moves) {
                int next = neighbour(buffer[i], move);
                if (next == -1 || thaw[next] != -1)
                    continue;
                thaw[next] = thaw[buffer[i]] + 1;
                buffer[size++] = next;
            }
        }
    }

    boolean connected(int day) {
        BitSet reached = new BitSet();
        int size = 0;
        buffer[size++] = swans[0];
        reached.set(swans[0]);
        for (int i = 0; i < size; i++) {
            for (int[] move : moves) {
                int next = neighbour(buffer[i], move);
                if (next == -1 || reached.get(next) || thaw[next] > day)
                    continue;
                reached.set(next);
                buffer[size++] = next;
            }
        }
        return reached.get(swans[1]);
    }

    public static void main(String[] args) throws IOException {
        Main lake = new Main();
        lake.load(new BufferedReader(new InputStreamReader(System.in)));
        int bad = -1, good = lake.rows + lake.cols;
        while (good - bad > 1) {
            int mid = (good + bad) / 2;
            if (lake.connected(mid))
                good = mid;
            else
                bad = mid;
        }
        System.out.println(good);
    }
}
