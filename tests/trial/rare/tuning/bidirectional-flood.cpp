#include <cstdio>
#include <vector>
using namespace std;

const int W = 1500;
const int D[4] = {-W, -1, 1, W};
static char g[(1500 + 2) * W + 1];
static unsigned char seen[(1500 + 2) * W + 1];
static vector<int> now[2], next_day[2];

int main() {
    int R, C, swans = 0;
    scanf("%d %d", &R, &C);
    for (int r = 1; r <= R; r++) scanf("%s", g + r * W);
    vector<int> shore, melted;
    for (int r = 1; r <= R; r++) {
        for (int p = r * W; p < r * W + C; p++) {
            if (g[p] == 'X') continue;
            if (g[p] == 'L') {
                seen[p] = 1 << swans;
                now[swans++].push_back(p);
            }
            shore.push_back(p);
        }
    }
    for (int day = 0;; day++) {
        // The swans take turns; once one is shut in, they cannot meet today.
        for (int s = 0; !now[s].empty(); s ^= 1) {
            int p = now[s].back();
            now[s].pop_back();
            if (seen[p] == 3) {
                printf("%d\n", day);
                return 0;
            }
            for (int d : D) {
                int n = p + d;
                if (!g[n] || seen[n] >> s & 1) continue;
                seen[n] |= 1 << s;
                (g[n] == 'X' ? next_day[s] : now[s]).push_back(n);
            }
        }
        melted.clear();
        for (int p : shore)
            for (int d : D)
                if (g[p + d] == 'X') g[p + d] = '.', melted.push_back(p + d);
        shore.swap(melted);
        for (int s = 0; s < 2; s++) {
            now[s].insert(now[s].end(), next_day[s].begin(), next_day[s].end());
            next_day[s].clear();
        }
    }
}
