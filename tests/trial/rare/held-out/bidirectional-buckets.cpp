#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

const int W = 1502, FAR = 4000;
short melt[W * W];
char side[W * W];
vector<int> bucket[FAR];

int main() {
    int R, C, swan[2], k = 0, dots = 0;
    char row[W];
    if (scanf("%d %d", &R, &C) != 2) return 0;
    fill(melt, melt + (R + 2) * W, FAR);
    for (int r = 1; r <= R; r++) {
        if (scanf("%s", row) != 1) return 0;
        for (int c = 0, p = r * W + 1; c < C; c++, p++) {
            dots += row[c] == '.';
            if (row[c] == 'L') swan[k++] = p;
            melt[p] = row[c] == 'X' ? min(melt[p - 1], melt[p - W]) + 1 : 0;
        }
    }
    if (dots == 0) {  // Solid ice: two diamonds grow until they meet.
        int apart = abs(swan[0] / W - swan[1] / W) + abs(swan[0] % W - swan[1] % W);
        printf("%d\n", (apart + 1) / 2);
        return 0;
    }
    for (int r = R; r >= 1; r--)
        for (int p = r * W + C; p > r * W; p--)
            melt[p] = min<int>(melt[p], min(melt[p + 1], melt[p + W]) + 1);
    for (int i = 0; i < 2; i++) {
        side[swan[i]] = i + 1;
        bucket[0].push_back(swan[i]);
    }
    int best = FAR;
    for (int day = 0; day < best; day++) {
        vector<int>& now = bucket[day];
        for (size_t i = 0; i < now.size() && day < best; i++) {
            int p = now[i];
            for (int q : {p - 1, p + 1, p - W, p + W}) {
                if (melt[q] >= FAR || side[q] == side[p]) continue;
                int when = max<int>(day, melt[q]);
                if (side[q])
                    best = min(best, when);
                else {
                    side[q] = side[p];
                    bucket[when].push_back(q);
                }
            }
        }
        vector<int>().swap(now);
    }
    printf("%d\n", best);
}
