#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

const int W = 1502;
static short melt[W][W];
static bool done[W][W];
static vector<int> bucket[3001];

int main() {
    int R, C, sr[2], sc[2], swans = 0, newRow[W];
    char line[W];
    scanf("%d %d", &R, &C);
    memset(melt, 0x3f, sizeof melt[0] * (R + 2));
    for (int r = 1; r <= R; r++) {
        scanf("%s", line + 1);
        for (int c = 1; c <= C; c++) {
            if (line[c] == 'L') sr[swans] = r, sc[swans++] = c;
            melt[r][c] = line[c] == 'X' ? min(melt[r - 1][c], melt[r][c - 1]) + 1 : 0;
        }
    }
    for (int r = R; r; r--)
        for (int c = C; c; c--)
            melt[r][c] = min<int>(melt[r][c], min(melt[r + 1][c], melt[r][c + 1]) + 1);

    // Neighbouring rows with the same melting days act as one row.
    int H = 0;
    for (int r = 1; r <= R; r++) {
        if (H == 0 || memcmp(melt[H], melt[r], W) != 0) {
            if (++H != r) copy(melt[r], melt[r] + W, melt[H]);
        }
        newRow[r] = H;
    }
    const int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};
    int goal = newRow[sr[1]] << 11 | sc[1];
    bucket[0].push_back(newRow[sr[0]] << 11 | sc[0]);
    done[newRow[sr[0]]][sc[0]] = true;
    for (int day = 0; day <= 3000; day++) {
        while (!bucket[day].empty()) {
            int p = bucket[day].back();
            bucket[day].pop_back();
            if (p == goal) return printf("%d\n", day), 0;
            for (int k = 0; k < 4; k++) {
                int r = (p >> 11) + dr[k], c = (p & 2047) + dc[k];
                if (r < 1 || r > H || c < 1 || c > C || done[r][c]) continue;
                done[r][c] = true;
                bucket[max<int>(day, melt[r][c])].push_back(r << 11 | c);
            }
        }
    }
}
