import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { BaseSequencer } from 'vitest/node';

const { files } = JSON.parse(readFileSync('plan.json', 'utf8'));
const placeOf = ({ moduleId }) => files.indexOf(relative('.', moduleId));

class AsPlanned extends BaseSequencer {
  async sort(modules) {
    return modules.toSorted((a, b) => placeOf(a) - placeOf(b));
  }
}

export default {
  cacheDir: '.cache',
  test: {
    include: files,
    isolate: false,
    maxWorkers: 1,
    testTimeout: 0,
    reporters: [{}],
    runner: 'scripts/mutants/runner.mjs',
    sequence: { sequencer: AsPlanned },
    experimental: { fsModuleCache: true, fsModuleCachePath: '.cache/modules' },
  },
};
