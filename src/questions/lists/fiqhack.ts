import type { FiqhackRuleset } from '../../games/fiqhack/ruleset.ts';
import { FIQHACK } from '../catalog.ts';
import type { Line } from '../encounters.ts';
import { entry, type Loaders } from '../question.ts';

const IN_FIGHTS = ['fiqhack-4.3.0', 'fiqhack-spoiler'] as const;

export const questions = [
  entry('cast', FIQHACK, () => import('../fiqhack/cast.ts')),
  entry('read', FIQHACK, () => import('../fiqhack/read.ts')),
  entry('energy', FIQHACK, () => import('../fiqhack/energy.ts')),
  entry('roster', FIQHACK, () => import('../fiqhack/roster.ts')),
  entry('roll', FIQHACK, () => import('../fiqhack/roll.ts')),
  entry('threat', IN_FIGHTS, () => import('../fiqhack/threat.ts')),
] as const;

export const loaders: Loaders = {
  'fiqhack-4.3.0': async () => (await import('../../games/fiqhack/versions/4.3.0.ts')).fiqhack430,
  'fiqhack-dev': async () => (await import('../../games/fiqhack/versions/dev.ts')).fiqhackDev,
  'fiqhack-spoiler': async () => (await import('../../games/fiqhack/versions/spoiler.ts')).fiqhackSpoiler,
};

export const encounters: readonly Line[] = [
  {
    rulesets: IN_FIGHTS,
    load: async (ruleset: FiqhackRuleset) =>
      (await import('../../games/fiqhack/encounter.ts')).fiqhackGame(ruleset),
  },
];
