// npm test [-- --need-browser]: every test. Without the flag, a machine that can get no Chromium skips the browser's.
import { findChromium, installChromium } from './chromium.mjs';
import { build, run } from './ready.mjs';

await build();
run('npx vitest run', { loud: true });

if (!(await findChromium())) installChromium();
if (await findChromium()) run('npx playwright test', { loud: true });
else {
  console.error('The browser tests did NOT run: put Chromium on PATH, or its path in SPELLWRIGHT_CHROMIUM.');
  if (process.argv.includes('--need-browser')) process.exit(1);
}
