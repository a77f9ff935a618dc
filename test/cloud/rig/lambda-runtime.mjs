// One execution environment: loads a handler as Lambda's runtime does, and serves one invocation at a time.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const realNow = Date.now;
let clockOffset = 0;
Date.now = () => realNow() + clockOffset;

for (const level of ['log', 'info', 'warn', 'error']) console[level] = (message) => process.send({ log: message });

const [file, name] = process.argv[2].split('.');

process.on('disconnect', () => process.exit());
process.on('message', async (invocation) => {
  clockOffset = invocation.clockOffset;
  const cpuBefore = process.cpuUsage();
  let outcome;
  try {
    const handlers = await import(pathToFileURL(`${file}.js`));
    outcome = { result: (await handlers[name](invocation.event)) ?? null };
  } catch (error) {
    outcome = { error: { errorType: error.name, errorMessage: error.message, stack: error.stack } };
    console.error({ ...outcome.error, cause: error.cause?.message });
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  process.send({ ...outcome, peakMb: peakKb() / 1024, cpuSeconds: (user + system) / 1e6 });
});

/** On Linux, `maxRSS` starts from the size of the process that forked this one. */
function peakKb() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}
