#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

const int W = 1502;
short d[W * W];
unsigned char mark[W * W], stamp;
int stk[W * W], swan[2];

bool meets(int day) {
    int top = 0;
    stk[top++] = swan[0];
    mark[swan[0]] = ++stamp;
    while (top) {
        int p = stk[--top];
        if (p == swan[1]) return true;
        for (int q : {p - W, p + W, p - 1, p + 1})
            if (d[q] <= day && mark[q] != stamp) {
                mark[q] = stamp;
                stk[top++] = q;
            }
    }
    return false;
}

int main() {
    int R, C, k = 0;
    char row[W];
    if (scanf("%d %d", &R, &C) != 2) return 0;
    memset(d, 0x3f, sizeof(short) * (R + 2) * W);
    for (int r = 1; r <= R; r++) {
        if (scanf("%s", row) != 1) return 0;
        for (int c = 0, p = r * W + 1; c < C; c++, p++) {
            if (row[c] == 'L') swan[k++] = p;
            d[p] = row[c] == 'X' ? min(d[p - 1], d[p - W]) + 1 : 0;
        }
    }
    for (int r = R; r >= 1; r--)
        for (int p = r * W + C; p > r * W; p--) d[p] = min<int>(d[p], min(d[p + 1], d[p + W]) + 1);
    // Ice melts from both sides at once.
    int lo = 0, hi = max(R, C) / 2 + 1;
    while (lo < hi) {
        int mid = (lo + hi) / 2;
        if (meets(mid))
            hi = mid;
        else
            lo = mid + 1;
    }
    printf("%d\n", lo);
}
