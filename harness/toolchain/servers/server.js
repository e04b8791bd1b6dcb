// Runs a CommonJS file once for each request, in a fresh context of this process.
'use strict';
const {Console} = require('console');
const fs = require('fs');
const path = require('path');
const {Readable, Writable} = require('stream');
const vm = require('vm');

const file = path.resolve(process.argv[2]);
const source = fs.readFileSync(file, 'utf8').replace(/^\uFEFF?#!.*/, '');
const script = new vm.Script(
    `(function (exports, require, module, __filename, __dirname) {${source}\n})`, {filename: file});
const requests = fs.openSync('.warm/requests', 'r');
const replies = fs.openSync('.warm/replies', 'w');
const exited = Symbol('process.exit');
let run = {failed: false, ended: false, process: {}};

function end(failed) {
    if (!run.ended) Object.assign(run, {failed, ended: true, printed: fs.fstatSync(1).size});
}

function ownProcess() {
    const output = (descriptor) => new Writable({
        write(chunk, encoding, done) {
            fs.writeSync(descriptor, chunk);
            done();
        }
    });
    const stdin = new Readable({
        read() {
            const lake = fs.readFileSync(0);
            this.push(lake.length > 0 ? lake : null);
        }
    });
    return {
        stdin: Object.assign(stdin, {fd: 0}),
        stdout: Object.assign(output(1), {fd: 1}),
        stderr: output(2),
        platform: process.platform,
        argv: [process.argv[0], file],
        env: {...process.env},
        cwd: process.cwd,
        hrtime: process.hrtime,
        nextTick: process.nextTick,
        exit(code = run.process.exitCode) {
            end(Boolean(code));
            throw exited;
        },
    };
}

function copyOf(library) {
    return typeof library === 'function' ? library : Object.create(library);
}

function start() {
    run = {failed: false, ended: false, process: ownProcess()};
    const own = {
        process: run.process,
        console: new Console(run.process.stdout, run.process.stderr)
    };
    // What a program sets on a module stays with its run.
    const load = (name) => own[name.replace('node:', '')] ??= copyOf(require(name));
    const module = {exports: {}};
    load.main = module;
    const context = vm.createContext({...own, Buffer, setTimeout, setImmediate, clearTimeout});
    context.global = vm.runInContext('globalThis', context);
    script.runInContext(context).call(
        module.exports, module.exports, load, module, file, path.dirname(file));
}

process.on('uncaughtException', () => {
    end(true);
    setImmediate(() => {});  // so that 'beforeExit' comes again
});
// A run is over when it has left nothing to wait for.
process.on('beforeExit', () => {
    end(Boolean(run.process.exitCode));
    fs.ftruncateSync(1, run.printed);  // a real process could add nothing after its exit
    fs.writeSync(replies, run.failed ? '1' : '0');
    if (fs.readSync(requests, Buffer.alloc(1)) > 0) setImmediate(start);
});
