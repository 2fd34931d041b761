import { entry } from '../question.ts';

export const questions = [
  entry('enchant', ['nethack-3.4', 'nethack-3.6', 'nethack-5.0'], () => import('../nethack/enchant.ts')),
  entry('strike', ['nethack-3.6', 'nethack-5.0'], () => import('../nethack/strike.ts')),
] as const;
