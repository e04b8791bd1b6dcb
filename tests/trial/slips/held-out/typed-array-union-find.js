'use strict';
const tokens = require('fs').readFileSync(0).toString().split(/\s+/);
const height = +tokens[0];
const width = +tokens[1];
const text = tokens.slice(2).join('');
const total = height * width;

const level = new Int32Array(total).fill(-1);
const order = new Int32Array(total);
const up = new Int32Array(total).map((_, i) => i);

function getRoot(v) {
    while (up[v] !== v) {
        up[v] = up[up[v]];
        v = up[v];
    }
    return v;
}

function eachSide(v, fn) {
    const col = v % width;
    if (col !== 0) fn(v - 1);
    if (col !== width - 1) fn(v + 1);
    if (v - width >= 0) fn(v - width);
    if (v + width < total) fn(v + width);
}

let len = 0;
for (let v = 0; v < total; v++) {
    if (text[v] !== 'X') {
        level[v] = 0;
        order[len++] = v;
    }
}
for (let i = 0; i < len; i++) {
    const v = order[i];
    eachSide(v, (u) => {
        if (level[u] === -1) {
            level[u] = level[v] + 1;
            order[len++] = u;
        }
    });
}

const swanA = text.indexOf('L');
const swanB = text.lastIndexOf('L');
let result = 0;
for (const v of order) {
    eachSide(v, (u) => {
        if (level[u] < level[v]) {
            up[getRoot(u)] = getRoot(v);
        }
    });
    if (getRoot(swanA) === getRoot(swanB)) {
        result = level[v];
        break;
    }
}
console.log(result);
