import type { TomeRuleset } from '../../games/tome/types.ts';
import type { Line } from '../encounters.ts';
import { entry, type Loaders } from '../question.ts';

const TOME = ['tome-2.3'] as const;

export const questions = [
  entry('enchant', TOME, () => import('../tome/enchant.ts')),
  entry('melee', TOME, () => import('../tome/melee.ts')),
  entry('speed', TOME, () => import('../tome/speed.ts')),
  entry('powers', TOME, () => import('../tome/powers.ts')),
  entry('body', TOME, () => import('../tome/body.ts')),
  entry('rank', TOME, () => import('../tome/rank.ts')),
  entry('races', TOME, () => import('../tome/races.ts')),
] as const;

export const loaders: Loaders = {
  'tome-2.3': async () => (await import('../../games/tome/ruleset.ts')).tome23,
};

export const encounters: readonly Line[] = [
  {
    rulesets: TOME,
    load: async (ruleset: TomeRuleset, source) =>
      (await import('../tome/encounter.ts')).gameFor(ruleset, source),
  },
];
