import { onPath } from './ready.mjs';

/** The path of a Firefox for the browser tests: the setting's, or one on PATH. */
export function findFirefox() {
  return process.env.SPELLWRIGHT_FIREFOX || onPath('firefox-esr', 'firefox');
}
