import { ENCOUNTER_RULESETS } from '../encounters.ts';
import { entry } from '../question.ts';

export const questions = [entry('fight', ENCOUNTER_RULESETS, () => import('../fight/question.ts'))] as const;
