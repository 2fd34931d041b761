// Finds a Chromium for the browser tests, and installs one where it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { onPath, root } from './ready.mjs';

/** The path of a Chromium: the setting's, one on PATH, or Playwright's own. */
export async function findChromium() {
  const { chromium } = await import('@playwright/test');
  return (
    process.env.SPELLWRIGHT_CHROMIUM ||
    onPath('chromium', 'chromium-browser', 'google-chrome') ||
    [chromium.executablePath()].find(existsSync)
  );
}

/** As root on Debian, the system's package, which brings its libraries. Elsewhere Playwright's build. */
export function installChromium() {
  console.error('Installing Chromium for the browser tests...');
  const command =
    process.getuid?.() === 0 && onPath('apt-get')
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-dejavu-core'
      : 'npx playwright install --no-shell chromium';
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 'ignore', 2] });
}
