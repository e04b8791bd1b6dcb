#include <stdio.h>

#define W 1500
#define N (1504 * W)

static char lake[N], seen[N];
static short melt[N];
static int a[N], b[N];
static const int step[4] = {1, -1, W, -W};

int main(void) {
    int R, C, swan[2], k = 0, n = 0;
    if (scanf("%d %d", &R, &C) != 2) return 0;
    /* Cells outside the lake stay 0. */
    for (int r = 1; r <= R; r++) {
        if (scanf("%s", lake + r * W) != 1) return 0;
        for (int p = r * W; p < r * W + C; p++) {
            if (lake[p] == 'L') swan[k++] = p;
            if (lake[p] != 'X') a[n++] = p;
        }
    }
    for (int h = 0; h < n; h++)
        for (int i = 0; i < 4; i++) {
            int q = a[h] + step[i];
            if (lake[q] == 'X' && !melt[q]) {
                melt[q] = melt[a[h]] + 1;
                a[n++] = q;
            }
        }
    int *now = a, *later = b, day = 0;
    n = 0;
    now[n++] = swan[0];
    seen[swan[0]] = 1;
    for (;; day++) {
        int m = 0;
        while (n) {
            int p = now[--n];
            if (p == swan[1]) {
                printf("%d\n", day);
                return 0;
            }
            for (int i = 0; i < 4; i++) {
                int q = p + step[i];
                if (!lake[q] || seen[q]) continue;
                seen[q] = 1;
                if (melt[q] <= day)
                    now[n++] = q;
                else
                    later[m++] = q;
            }
        }
        int* t = now;
        now = later;
        later = t;
        n = m;
    }
}
