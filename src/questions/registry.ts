import { EVERY_RULESET, FIQHACK, NETHACK } from './catalog.ts';
import { ENCOUNTER_RULESETS } from './encounters/games.ts';
import { entry } from './question.ts';

const NETHACK_FROM_34 = ['nethack-3.4', 'nethack-3.6', 'nethack-5.0'] as const;
const DNETHACK_IN_FULL = ['dnethack-classic', 'dnethack-spoiler'] as const;
const TOME = ['tome-2.3'] as const;

/** Every question, and the rulesets that answer it. */
export const QUESTIONS = [
  entry('sheet', EVERY_RULESET, () => import('./sheet/question.ts')),

  entry('cast', NETHACK, () => import('./nethack/cast.ts')),
  entry('read', NETHACK, () => import('./nethack/read.ts')),
  entry('energy', NETHACK, () => import('./nethack/energy.ts')),
  entry('strike', ['nethack-3.6', 'nethack-5.0'], () => import('./nethack/strike.ts')),
  entry('enchant', NETHACK_FROM_34, () => import('./nethack/enchant.ts')),
  entry('dress', [...NETHACK, ...FIQHACK], () => import('./advice/dress.ts')),
  entry('advise', [...NETHACK, ...FIQHACK], () => import('./advice/advise.ts')),

  entry(
    'pick',
    [...NETHACK_FROM_34, ...DNETHACK_IN_FULL, 'dnethack-3.23'],
    () => import('./casters/pick.ts'),
  ),
  entry('threat', [...NETHACK_FROM_34, ...DNETHACK_IN_FULL], () => import('./casters/threat.ts')),

  entry('cast', FIQHACK, () => import('./fiqhack/cast.ts')),
  entry('read', FIQHACK, () => import('./fiqhack/read.ts')),
  entry('energy', FIQHACK, () => import('./fiqhack/energy.ts')),
  entry('roster', FIQHACK, () => import('./fiqhack/roster.ts')),
  entry('roll', FIQHACK, () => import('./fiqhack/roll.ts')),
  entry('threat', ['fiqhack-4.3.0', 'fiqhack-spoiler'], () => import('./fiqhack/threat.ts')),

  entry('enchant', TOME, () => import('./tome/enchant.ts')),
  entry('melee', TOME, () => import('./tome/melee.ts')),
  entry('speed', TOME, () => import('./tome/speed.ts')),
  entry('powers', TOME, () => import('./tome/powers.ts')),
  entry('body', TOME, () => import('./tome/body.ts')),
  entry('rank', TOME, () => import('./tome/rank.ts')),
  entry('races', TOME, () => import('./tome/races.ts')),

  entry('fight', ENCOUNTER_RULESETS, () => import('./fight/question.ts')),
  entry('list', EVERY_RULESET, () => import('./table/list.ts')),
  entry('compare', EVERY_RULESET, () => import('./compare/compare.ts')),
  entry('table', EVERY_RULESET, () => import('./table/table.ts')),
] as const;
