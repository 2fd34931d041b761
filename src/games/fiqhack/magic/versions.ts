import { bestCancellation, energyCost, readingAbility } from '../../hack/index.ts';
import { hitPointsAtBirth } from '../birth.ts';
import { giftChanges, ownForm } from '../gifts.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import { isDedicated } from './caster.ts';
import { energy430 } from './energy.ts';
import { failPercent430 } from './failure.ts';

/** The rules of 4.3.0, apart from its tables. The other versions list only what they change in these. */
export const rules430: Omit<FiqhackRuleset, 'id' | 'tables'> = {
  game: 'fiqhack',
  failPercent: failPercent430,
  energyCost: (_caster, spell) => energyCost(spell),
  rollsFailure: true,
  magicCancellation: bestCancellation,
  energy: energy430,
  monstersCon: 12,
  hitPointsAtBirth,
  learningOdds: (spell, rank) => 4 + 3 * rank - spell.level,
  readingOdds: readingAbility,
  judgesBooks: isDedicated,
  giftChanges,
  ownForm,
};
