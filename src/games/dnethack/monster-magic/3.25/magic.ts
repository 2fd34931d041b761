import type { Effect } from '../../../hack/index.ts';
import { nonCasters } from '../../bestiary.ts';
import type { DNetHackMagic } from '../../ruleset.ts';
import { joinLists } from '../casting.ts';
import { CLASSIC_EFFECTS } from '../effects/versions.ts';
import { CASTER_FACTS } from '../facts.ts';
import { AFFLICTIONS } from './afflictions.ts';
import { ALLIES } from './allies.ts';
import { beginAttack, beginOnTheMove } from './attack.ts';
import { BOLTS } from './bolts.ts';
import { caveatsOfCaster, SPELL_CAVEATS, UNPLAYED } from './caveats.ts';
import { DRAINS, drainLife, wearOf } from './drains.ts';
import { arrowRain, GROUND } from './ground.ts';
import { FIXED, RAY_SPELLS } from './rays.ts';
import { STORMS } from './storms.ts';
import { uselessnessOf } from './useless.ts';

const nothing: Effect = () => {};

/** How monsters cast in 3.25. A spell that is not listed here does what it does in classic. */
export const MAGIC_3_25: DNetHackMagic = {
  keyedBy: 'id',
  hasEffects: true,
  effects: {
    ...CLASSIC_EFFECTS,
    ...Object.fromEntries([...UNPLAYED.keys()].map((name) => [name, nothing])),
    ...BOLTS,
    ...RAY_SPELLS,
    ...STORMS,
    ...GROUND,
    ...DRAINS,
    ...AFFLICTIONS,
    ...ALLIES,
  },
  tabledEffects({ roles, races = [], arrowRain: missiles = [] }) {
    const drain = drainLife(roles, races);
    return { 'drain life': drain, 'sterility curse': drain, 'arrow rain': arrowRain(missiles) };
  },
  fixed: FIXED,
  uselessnessOf,
  judgesTwice: true,
  begin: beginAttack,
  beginOnTheMove,
  caveats: { ofSpells: SPELL_CAVEATS, ofCaster: caveatsOfCaster },
  join: joinLists,
  facts: {
    ...CASTER_FACTS,
    afflictions: [...CASTER_FACTS.afflictions, 'slimed'],
    wear: wearOf,
    otherSpecies: { from: "the game's own tables", all: nonCasters },
  },
};
