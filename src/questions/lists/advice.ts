import { EVERY_RULESET, FIQHACK, NETHACK } from '../catalog.ts';
import { entry } from '../question.ts';

export const questions = [
  entry('advise', [...NETHACK, ...FIQHACK], () => import('../advice/advise.ts')),
  entry('compare', EVERY_RULESET, () => import('../compare/compare.ts')),
  entry('table', EVERY_RULESET, () => import('../table/table.ts')),
] as const;
