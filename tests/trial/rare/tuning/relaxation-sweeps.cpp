#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const short INF = 0x3f3f;
static short melt[1502][1504], best[1502][1504];
int R, C;

// Relaxes row r from a neighbouring row, then along itself in both directions.
bool relax(int r, int from) {
    short *b = best[r], *m = melt[r], *f = best[from];
    bool changed = false;
    for (int c = 1; c <= C; c++) {
        short v = max(m[c], min(f[c], b[c - 1]));
        if (v < b[c]) b[c] = v, changed = true;
    }
    for (int c = C; c >= 1; c--) {
        short v = max(m[c], b[c + 1]);
        if (v < b[c]) b[c] = v, changed = true;
    }
    return changed;
}

int main() {
    int sr[2], sc[2], swans = 0;
    char line[1504];
    scanf("%d %d", &R, &C);
    memset(melt, 0x3f, sizeof melt[0] * (R + 2));
    memset(best, 0x3f, sizeof best[0] * (R + 2));
    for (int r = 1; r <= R; r++) {
        scanf("%s", line + 1);
        for (int c = 1; c <= C; c++) {
            if (line[c] == 'L') sr[swans] = r, sc[swans++] = c;
            melt[r][c] = line[c] == 'X' ? min(melt[r - 1][c], melt[r][c - 1]) + 1 : 0;
        }
    }
    for (int r = R; r >= 1; r--)
        for (int c = C; c >= 1; c--)
            melt[r][c] = min<int>(melt[r][c], min(melt[r + 1][c], melt[r][c + 1]) + 1);

    best[sr[0]][sc[0]] = 0;
    short answer = INF;
    while (answer > 1) {
        bool changed = false;
        for (int r = 1; r <= R; r++) changed |= relax(r, r - 1);
        for (int r = R; r >= 1; r--) changed |= relax(r, r + 1);
        if (!changed || best[sr[1]][sc[1]] == answer) break;
        answer = best[sr[1]][sc[1]];
    }
    printf("%d\n", answer);
}
