// Runs inside vitest. Skips the tests that the plan does not name, and prints a line for each of the others.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { TestRunner } from 'vitest';

const { ids, probeCount } = JSON.parse(readFileSync('plan.json', 'utf8'));
const [inCall, inLoading] = [new Uint8Array(probeCount), new Uint8Array(probeCount)];
const probes = {
  loading: 0,
  reach(number) {
    (probes.loading ? inLoading : inCall)[number] = 1;
  },
};
globalThis.mutantProbes = probes;

function take(marks) {
  const numbers = [...marks.keys()].filter((number) => marks[number]);
  marks.fill(0);
  return numbers;
}

const testsOf = (task) => task.tasks?.flatMap(testsOf) ?? [task];
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

function report({ id, file, name, result }, more) {
  const line = { id, file: relative('.', file.filepath), name, failed: result?.state === 'fail', ...more };
  process.stdout.write(`\nTEST ${JSON.stringify(line)}\n`);
}

export default class extends TestRunner {
  onBeforeRunFiles(files) {
    this.reachedByFile = take(inCall);
    for (const file of files) if (file.result?.state === 'fail') report(file);
    for (const test of files.flatMap(testsOf)) if (ids && !ids.includes(test.id)) test.mode = 'skip';
  }

  onBeforeRunTask(test) {
    this.started = cpuSeconds();
    return super.onBeforeRunTask(test);
  }

  onAfterRunTask(test) {
    const reached = [...this.reachedByFile, ...take(inCall)];
    report(test, { seconds: cpuSeconds() - this.started, reached, loaded: take(inLoading) });
    return super.onAfterRunTask(test);
  }
}
