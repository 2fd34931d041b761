import { EVERY_RULESET } from '../catalog.ts';
import { entry } from '../question.ts';

export const questions = [entry('sheet', EVERY_RULESET, () => import('../sheet/question.ts'))] as const;
