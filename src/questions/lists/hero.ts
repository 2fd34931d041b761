import { EVERY_RULESET, FIQHACK, NETHACK } from '../catalog.ts';
import { entry, type Loaders } from '../question.ts';

export const questions = [
  entry('cast', NETHACK, () => import('../nethack/cast.ts')),
  entry('read', NETHACK, () => import('../nethack/read.ts')),
  entry('energy', NETHACK, () => import('../nethack/energy.ts')),
  entry('dress', [...NETHACK, ...FIQHACK], () => import('../dress.ts')),
  entry('list', EVERY_RULESET, () => import('../list.ts')),
] as const;

export const loaders: Loaders = {
  'nethack-3.2': async () => (await import('../../games/nethack/versions/3.2.ts')).nethack32,
  'nethack-3.4': async () => (await import('../../games/nethack/versions/3.4.ts')).nethack34,
  'nethack-3.6': async () => (await import('../../games/nethack/versions/3.6.ts')).nethack36,
  'nethack-5.0': async () => (await import('../../games/nethack/versions/5.0.ts')).nethack50,
};
