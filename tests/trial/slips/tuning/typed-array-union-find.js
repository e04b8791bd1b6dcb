'use strict';
const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/);
const rows = Number(tokens[0]);
const cols = Number(tokens[1]);
const cells = tokens.slice(2).join('');
const total = rows * cols;

const parent = new Int32Array(total).fill(-1);
const meltDay = new Int16Array(total).fill(-1);
const order = new Int32Array(total);

function find(v) {
    if (parent[v] < 0) return v;
    parent[v] = find(parent[v]);
    return parent[v];
}

function union(a, b) {
    a = find(a);
    b = find(b);
    if (parent[a] > parent[b]) [a, b] = [b, a];
    parent[a] += parent[b];
    parent[b] = a;
}

function neighbours(v) {
    const list = [];
    if (v >= cols) list.push(v - cols);
    if (v + cols < total) list.push(v + cols);
    if (v % cols !== 0) list.push(v - 1);
    if (v % cols !== cols - 1) list.push(v + 1);
    return list;
}

function solve() {
    const swanA = cells.indexOf('L');
    const swanB = cells.lastIndexOf('L');
    let tail = 0;
    for (let v = 0; v < total; v++) {
        if (cells[v] !== 'X') {
            meltDay[v] = 0;
            order[tail++] = v;
        }
    }
    for (let head = 0; head < tail; head++) {
        const v = order[head];
        for (const w of neighbours(v)) {
            if (meltDay[w] === -1) {
                meltDay[w] = meltDay[v] + 1;
                order[tail++] = w;
            } else if (meltDay[w] <= meltDay[v]) {
                union(v, w);
            }
        }
        if (find(swanA) === find(swanB)) return meltDay[v];
    }
    return -1;
}

console.log(solve());
