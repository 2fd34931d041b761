// npm test [-- --need-browser --need-nethack]: all but the slow tests. Each flag makes it a failure to skip those tests.
import { findChromium, installChromium } from './chromium.mjs';
import { canPlayNetHack } from './nethack.mjs';
import { build, run } from './ready.mjs';

await build();
run('npx vitest run --project quick', { loud: true });

if (!(await findChromium())) installChromium();
if (await findChromium()) run('npx playwright test --project quick', { loud: true });
else {
  console.error('The browser tests did NOT run: put Chromium on PATH, or its path in SPELLWRIGHT_CHROMIUM.');
  if (process.argv.includes('--need-browser')) process.exitCode = 1;
}

if (!canPlayNetHack()) {
  console.error("The test of a running game did NOT run: install Debian's nethack-console and tmux.");
  if (process.argv.includes('--need-nethack')) process.exitCode = 1;
}
