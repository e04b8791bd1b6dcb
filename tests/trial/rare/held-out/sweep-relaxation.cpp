#include <algorithm>
#include <cstdio>
using namespace std;

const int W = 1504;
const short FAR = 8000;
short melt[W][W], best[W][W];
bool dirty[W];
int R, C;

// Pulls values from a neighbouring row, then spreads them along this one.
bool relax(int r, int from) {
    short *b = best[r], *m = melt[r], *o = best[from];
    bool changed = false;
    for (int c = 1; c <= C; c++) {
        short v = max(o[c], m[c]);
        changed |= v < b[c];
        b[c] = min(b[c], v);
    }
    if (!changed && !dirty[r]) return false;
    dirty[r] = false;
    for (int c = 2; c <= C; c++) b[c] = min(b[c], max(b[c - 1], m[c]));
    for (int c = C - 1; c >= 1; c--) b[c] = min(b[c], max(b[c + 1], m[c]));
    return true;
}

int main() {
    int sr[2], sc[2], k = 0;
    char row[W];
    if (scanf("%d %d", &R, &C) != 2) return 0;
    for (int r = 0; r <= R + 1; r++) {
        fill_n(melt[r], C + 2, FAR);
        fill_n(best[r], C + 2, FAR);
    }
    for (int r = 1; r <= R; r++) {
        if (scanf("%s", row + 1) != 1) return 0;
        for (int c = 1; c <= C; c++) {
            if (row[c] == 'L') sr[k] = r, sc[k++] = c;
            melt[r][c] = row[c] == 'X' ? min(melt[r - 1][c], melt[r][c - 1]) + 1 : 0;
        }
    }
    for (int r = R; r >= 1; r--)
        for (int c = C; c >= 1; c--)
            melt[r][c] = min<int>(melt[r][c], min(melt[r + 1][c], melt[r][c + 1]) + 1);
    best[sr[0]][sc[0]] = 0;
    dirty[sr[0]] = true;
    short& answer = best[sr[1]][sc[1]];
    short before;
    do {
        before = answer;
        for (int pass = 0; pass < 4; pass++) {
            bool changed = false;
            for (int r = 1; r <= R; r++) changed |= relax(r, r - 1);
            for (int r = R; r >= 1; r--) changed |= relax(r, r + 1);
            if (!changed) break;
        }
    } while (answer < before);
    printf("%d\n", answer);
}
