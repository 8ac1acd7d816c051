// Loaded into gridseek before it starts, to report what it uses and, if asked, to pass its pipes off as a terminal.
const { writeSync } = require('node:fs');

if (process.env.FAKE_TERMINAL && require('node:worker_threads').isMainThread) {
  const [columns, rows] = process.env.FAKE_TERMINAL.split('x').map(Number);
  Object.assign(process.stdout, { isTTY: true, columns, rows });
  process.stdin.isTTY = true;
  // A frame is sent in one piece, and one that changes nothing is not sent.
  let frames = 0;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args) => (frames++, write(...args));
  process.on('SIGUSR2', () => {
    const { user, system } = process.cpuUsage();
    writeSync(
      2,
      JSON.stringify({ cpuMs: (user + system) / 1000, megabytes: process.memoryUsage.rss() / 1e6, frames }),
    );
  });
}
process.on('exit', () => writeSync(2, `peak ${process.resourceUsage().maxRSS}\n`));
