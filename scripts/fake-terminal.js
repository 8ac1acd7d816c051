const { PassThrough, Writable } = require('node:stream');

/** Streams that pass for a terminal. `onWrite` is given whatever is sent to it. */
function fakeTerminal(onWrite, columns = 80, rows = 24) {
  const write = (chunk, _encoding, done) => {
    onWrite(String(chunk));
    done();
  };
  const stdout = Object.assign(new Writable({ write }), { isTTY: true, columns, rows });
  return { stdin: Object.assign(new PassThrough(), { isTTY: true }), stdout, stderr: stdout };
}

module.exports = { fakeTerminal };
