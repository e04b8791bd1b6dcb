// Finds the day on which each cell melts, then the route between the swans whose last cell to melt
// does so soonest, by Dijkstra's method. The time is O(RC log RC).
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

using Days = vector<vector<int>>;

// The day on which each cell turns to water.
Days melt_days(vector<string> lake) {
    const int rows = lake.size(), cols = lake[0].size();
    Days melts_on(rows, vector<int>(cols));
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

int solve(const vector<string>& lake) {
    const int rows = lake.size(), cols = lake[0].size();
    vector<Cell> swans;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (lake[row][col] == 'L') swans.push_back({row, col});
        }
    }
    const Cell start = swans[0], goal = swans[1];
    const Days melts_on = melt_days(lake);

    const int unreached = rows + cols;
    vector<vector<int>> best(rows, vector<int>(cols, unreached));
    best[start.row][start.col] = 0;
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> frontier;
    frontier.push({0, start.row * cols + start.col});
    while (best[goal.row][goal.col] == unreached) {
        const int id = frontier.top().second;
        frontier.pop();
        const Cell cell{id / cols, id % cols};
        for (const Cell step : steps) {
            const Cell next{cell.row + step.row, cell.col + step.col};
            if (!inside(next, rows, cols) || best[next.row][next.col] != unreached) continue;
            const int day = max(best[cell.row][cell.col], melts_on[next.row][next.col]);
            best[next.row][next.col] = day;
            frontier.push({day, next.row * cols + next.col});
        }
    }
    return best[goal.row][goal.col];
}

int main() {
    ios::sync_with_stdio(false);
    int rows, cols;
    cin >> rows >> cols;
    vector<string> lake(rows);
    for (string& row : lake) cin >> row;
    cout << solve(lake) << '\n';
}
