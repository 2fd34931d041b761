import type { DNetHackRuleset } from '../../games/dnethack/ruleset.ts';
import type { Line } from '../encounters.ts';
import { entry, type Loaders } from '../question.ts';

const NETHACK_WITH_MONSTERS = ['nethack-3.4', 'nethack-3.6', 'nethack-5.0'] as const;

export const questions = [
  entry(
    'pick',
    [...NETHACK_WITH_MONSTERS, 'dnethack-classic', 'dnethack-3.23', 'dnethack-spoiler'],
    () => import('../casters/pick.ts'),
  ),
  entry(
    'threat',
    [...NETHACK_WITH_MONSTERS, 'dnethack-classic', 'dnethack-spoiler'],
    () => import('../casters/threat.ts'),
  ),
] as const;

export const loaders: Loaders = {
  'dnethack-classic': async () => (await import('../../games/dnethack/versions/classic.ts')).dnethackClassic,
  'dnethack-3.23': async () => (await import('../../games/dnethack/versions/3.23.ts')).dnethack323,
  'dnethack-spoiler': async () => (await import('../../games/dnethack/versions/spoiler.ts')).dnethackSpoiler,
};

export const encounters: readonly Line[] = [
  {
    rulesets: ['dnethack-classic', 'dnethack-spoiler'],
    load: async (ruleset: DNetHackRuleset) =>
      (await import('../../games/dnethack/encounter/game.ts')).dnethackGame(ruleset),
  },
];
