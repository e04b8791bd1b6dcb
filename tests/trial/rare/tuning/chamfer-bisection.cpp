#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int W = 1502;
static short melt[W * W];
static char mark[W * W], line[W];
static int todo[W * W];
int R, C, swan[2], swans;

bool canMeet(int day, char stamp) {
    int top = 0;
    todo[top++] = swan[0];
    mark[swan[0]] = stamp;
    while (top) {
        int p = todo[--top];
        if (p == swan[1]) return true;
        for (int n : {p - W, p + W, p - 1, p + 1}) {
            if (melt[n] > day || mark[n] == stamp) continue;
            mark[n] = stamp;
            todo[top++] = n;
        }
    }
    return false;
}

int main() {
    scanf("%d %d", &R, &C);
    memset(melt, 0x3f, sizeof(short) * W * (R + 2));
    for (int r = 1; r <= R; r++) {
        scanf("%s", line + 1);
        for (int c = 1, p = r * W + 1; c <= C; c++, p++) {
            if (line[c] == 'L') swan[swans++] = p;
            melt[p] = line[c] == 'X' ? min(melt[p - 1], melt[p - W]) + 1 : 0;
        }
    }
    for (int r = R; r >= 1; r--)
        for (int p = r * W + C; p > r * W; p--)
            melt[p] = min<int>(melt[p], min(melt[p + 1], melt[p + W]) + 1);

    int between = R + C - 3;
    int lo = 1, hi = between / 2;
    char stamp = 0;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (canMeet(mid, ++stamp))
            hi = mid;
        else
            lo = mid + 1;
    }
    printf("%d\n", lo);
}
