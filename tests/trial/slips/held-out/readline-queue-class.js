const readline = require('readline');

class Queue {
    constructor() {
        this.items = [];
        this.head = 0;
    }
    get size() {
        return this.items.length - this.head;
    }
    enqueue(item) {
        this.items.push(item);
    }
    dequeue() {
        return this.items[this.head++];
    }
}

const DY = [1, -1, 0, 0];
const DX = [0, 0, 1, -1];

function solution(n, m, board) {
    const water = new Queue();
    const seen = board.map((row) => row.map(() => 0));
    let swan = new Queue();
    for (let y = 0; y < n; y++) {
        for (let x = 0; x < m; x++) {
            if (board[y][x] == 'X') continue;
            water.enqueue({y, x});
            if (board[y][x] == 'L' && swan.size == 0) {
                swan.enqueue({y, x});
                seen[y][x] = 1;
            }
        }
    }
    for (let day = 0;; day++) {
        const waiting = new Queue();
        while (swan.size) {
            const cur = swan.dequeue();
            for (let i = 0; i < 4; i++) {
                const y = cur.y + DY[i], x = cur.x + DX[i];
                if (y < 0 || x < 0 || y >= n || x >= m || seen[y][x]) continue;
                if (board[y][x] == 'L') return day;
                seen[y][x] = 1;
                if (board[y][x] == '.')
                    swan.enqueue({y, x});
                else
                    waiting.enqueue({y, x});
            }
        }
        swan = waiting;
        let count = water.size;
        while (count--) {
            const cur = water.dequeue();
            for (let i = 0; i < 4; i++) {
                const y = cur.y + DY[i], x = cur.x + DX[i];
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                if (board[y][x] == 'X') {
                    board[y][x] == '.';
                    water.enqueue({y, x});
                }
            }
        }
    }
}

const lines = [];
const rl = readline.createInterface({input: process.stdin});
rl.on('line', (line) => lines.push(line.trim()));
rl.on('close', () => {
    const [n, m] = lines[0].split(' ').map(Number);
    const board = lines.slice(1, n + 1).map((s) => [...s]);
    console.log(solution(n, m, board));
});
