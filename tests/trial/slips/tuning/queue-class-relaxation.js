var fs = require('fs');

class Queue {
    constructor() {
        this.items = [];
        this.head = 0;
    }
    push(item) {
        this.items.push(item);
    }
    shift() {
        return this.items[this.head++];
    }
    isEmpty() {
        return this.head === this.items.length;
    }
}

var data = fs.readFileSync(0).toString().trim().split(/\s+/);
var n = parseInt(data[0]);
var m = parseInt(data[1]);
var moveR = [1, -1, 0, 0];
var moveC = [0, 0, 1, -1];
var thaw = [];
var need = [];
var swan = [];
var q = new Queue();

for (var i = 0; i < n; i++) {
    thaw.push(new Array(m).fill(Infinity));
    need.push(new Array(m).fill(Infinity));
    for (var j = 0; j < m; j++) {
        var ch = data[i + 2][j];
        if (ch == 'L') swan.push([i, j]);
        if (ch != 'X') {
            thaw[i][j] = 0;
            q.push([i, j]);
        }
    }
}

while (!q.isEmpty()) {
    let [r, c] = q.shift();
    for (let d = 0; d < 4; d++) {
        let nr = r + moveR[d];
        let nc = c + moveC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (thaw[nr][nc] != Infinity) continue;
        thaw[nr][nc] = thaw[r][c] + 1;
        q.push([nr, nc]);
    }
}

q = new Queue();
q.push(swan[0]);
need[swan[0][0]][swan[0][1]] = 0;
while (!q.isEmpty()) {
    let [r, c] = q.shift();
    for (let d = 0; d < 4; d++) {
        let nr = r + moveR[d];
        let nc = c + moveC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        let wait = Math.max(thaw[r][c], thaw[nr][nc]);
        if (wait < need[nr][nc]) {
            need[nr][nc] = wait;
            q.push([nr, nc]);
        }
    }
}
console.log(need[swan[1][0]][swan[1][1]]);
