import * as advice from './lists/advice.ts';
import * as casters from './lists/casters.ts';
import * as engine from './lists/engine.ts';
import * as fiqhack from './lists/fiqhack.ts';
import * as hero from './lists/hero.ts';
import * as magic from './lists/magic.ts';
import * as sheets from './lists/sheets.ts';
import * as tome from './lists/tome.ts';
import type { Loaders } from './question.ts';

export const QUESTIONS = [
  ...sheets.questions,
  ...hero.questions,
  ...advice.questions,
  ...fiqhack.questions,
  ...casters.questions,
  ...engine.questions,
  ...magic.questions,
  ...tome.questions,
] as const;

export const LOADERS: Loaders = { ...hero.loaders, ...fiqhack.loaders, ...casters.loaders, ...tome.loaders };
