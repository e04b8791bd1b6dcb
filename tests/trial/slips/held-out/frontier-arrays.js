const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [R, C] = input[0].split(' ').map(Number);
const lake = input.slice(1).map((line) => line.trim().split(''));
const visited = Array.from({length: R}, () => new Array(C).fill(false));
const dirs = [[-1, 0], [0, 1], [1, 0], [0, -1]];

let waters = [];
const swans = [];
lake.forEach((row, r) => {
    row.forEach((v, c) => {
        if (v !== 'X') waters.push([r, c]);
        if (v === 'L') swans.push([r, c]);
    });
});

const isOut = (r, c) => r < 0 || r >= R || c < 0 || c >= C;

function explore(stack) {
    const blocked = [];
    while (stack.length > 0) {
        const [r, c] = stack.pop();
        for (const [dr, dc] of dirs) {
            const nr = r + dr;
            const nc = c + dc;
            if (isOut(nr, nc) || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            if (lake[nr][nc] === 'X') {
                blocked.push([nr, nc]);
                break;
            }
            stack.push([nr, nc]);
        }
    }
    return blocked;
}

function thaw() {
    const melted = [];
    for (const [r, c] of waters) {
        for (const [dr, dc] of dirs) {
            const nr = r + dr;
            const nc = c + dc;
            if (isOut(nr, nc) || lake[nr][nc] !== 'X') continue;
            lake[nr][nc] = '.';
            melted.push([nr, nc]);
        }
    }
    waters = melted;
}

let days = 0;
visited[swans[0][0]][swans[0][1]] = true;
let frontier = explore([swans[0]]);
while (!visited[swans[1][0]][swans[1][1]]) {
    thaw();
    days++;
    frontier = explore(frontier);
}
console.log(days);
