// Runs the program in .draft; patches.hpp says what a probe does.
'use strict';
const fs = require('fs');

let [, stepsLeft, tracedSteps, sampleMs] = fs.readFileSync('.probe', 'utf8').split(' ').map(Number);
const current = new Int32Array(new SharedArrayBuffer(8));
const traced = new Set();

function step(statement) {
    current[0] = statement;
    if (--stepsLeft >= tracedSteps) return;
    if (!traced.has(statement)) fs.writeSync(2, `@${statement}\n`);
    traced.add(statement);
    if (stepsLeft < 0) process.exit(3);
}

function sample() {
    const [shared, ms] = require('worker_threads').workerData;
    while (Atomics.wait(shared, 1, 0, ms)) require('fs').writeSync(2, `@${shared[0]}\n`);
}

if (sampleMs > 0) {
    const {Worker} = require('worker_threads');
    new Worker(`(${sample})()`, {eval: true, workerData: [current, sampleMs]}).unref();
}
const source = fs.readFileSync('.draft', 'utf8').replace(/^#!/, '//');
new Function('swanlake_step', 'exports', 'require', 'module', '__filename', '__dirname', source)(
    step, exports, require, module, __filename, __dirname);
