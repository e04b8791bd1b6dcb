// Finds the day on which each cell melts, then bisects on the day, with a flood from one swan for
// each guess. The time is O(RC log(R + C)).
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, col;
};

const Cell steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool inside(Cell cell, int rows, int cols) {
    return 0 <= cell.row && cell.row < rows && 0 <= cell.col && cell.col < cols;
}

using Day = short;
using Days = vector<vector<Day>>;

// The day on which each cell turns to water.
Days melt_days(vector<string> lake) {
    const int rows = lake.size(), cols = lake[0].size();
    Days melts_on(rows, vector<Day>(cols));
    queue<Cell> water;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (lake[row][col] != 'X') water.push({row, col});
        }
    }
    while (!water.empty()) {
        const Cell cell = water.front();
        water.pop();
        for (const Cell step : steps) {
            const Cell next{cell.row + step.row, cell.col + step.col};
            if (!inside(next, rows, cols) || lake[next.row][next.col] != 'X') continue;
            lake[next.row][next.col] = '.';
            melts_on[next.row][next.col] = melts_on[cell.row][cell.col] + 1;
            water.push(next);
        }
    }
    return melts_on;
}

bool swans_meet(const Days& melts_on, int day, Cell start, Cell goal) {
    const int rows = melts_on.size(), cols = melts_on[0].size();
    vector<vector<char>> seen(rows, vector<char>(cols));
    seen[start.row][start.col] = true;
    vector<Cell> reached{start};
    reached.reserve(rows * cols);
    for (size_t i = 0; i < reached.size(); ++i) {
        const Cell cell = reached[i];
        for (const Cell step : steps) {
            const Cell next{cell.row + step.row, cell.col + step.col};
            if (!inside(next, rows, cols) || seen[next.row][next.col]) continue;
            if (melts_on[next.row][next.col] > day) continue;
            seen[next.row][next.col] = true;
            reached.push_back(next);
        }
    }
    return seen[goal.row][goal.col];
}

int solve(const vector<string>& lake) {
    const int rows = lake.size(), cols = lake[0].size();
    const Days melts_on = melt_days(lake);
    Day last_day = 0;
    vector<Cell> swans;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            last_day = max(last_day, melts_on[row][col]);
            if (lake[row][col] == 'L') swans.push_back({row, col});
        }
    }

    int answer = last_day;
    for (int low = 0, high = last_day - 1; low <= high;) {
        const int middle = (low + high) / 2;
        if (swans_meet(melts_on, middle, swans[0], swans[1])) {
            answer = middle;
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return answer;
}

int main() {
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> lake(rows);
    for (string& row : lake) cin >> row;
    cout << solve(lake) << '\n';
}
