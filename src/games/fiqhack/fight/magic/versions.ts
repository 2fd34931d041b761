import type { FiqhackRuleset } from '../../ruleset.ts';
import { atHand, isKnownEmpty } from '../items/knowledge.ts';
import { MAGIC_4_3_0 } from './4.3.0.ts';
import { MAGIC_DEV } from './dev.ts';
import type { Magic } from './steps.ts';

const MAGIC_ON_WIKI: Magic = {
  ...MAGIC_4_3_0,
  wantsToCharge: (monster) => atHand(monster).some((item) => item.class === 'wand' && isKnownEmpty(item)),
};

const VERSIONS = { '4.3.0': MAGIC_4_3_0, dev: MAGIC_DEV, spoiler: MAGIC_ON_WIKI };

export function magicOf({ magic = '4.3.0' }: FiqhackRuleset): Magic {
  return VERSIONS[magic];
}
