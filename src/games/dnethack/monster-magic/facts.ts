import type { CasterFacts } from '../../hack/index.ts';
import { baseMonsters, type Gear, protectionOf } from '../../hack/index.ts';
import { LEAST_ENERGY_TO_DRAIN } from './useless.ts';

/** do_wear.c, find_ac: Dexterity counts too. The game lessens that share under a heavy suit, which is left out. */
export function armorClassOf(dex: number, { worn }: Gear): number {
  return worn.reduce((ac, piece) => ac - protectionOf(piece), 10 - Math.trunc((dex - 11) / 2));
}

export const CASTER_FACTS: CasterFacts = {
  // biome-ignore format: states, then drains
  afflictions: [
    'asleep', 'inPit', 'webbed', 'punished', 'stoning', 'sick', 'strangled', 'hallucinating',
    'levelDrained', 'statDrained', 'energyDrained', 'luckDrained',
  ],
  onlyCasters: true,
  otherSpecies: { from: 'NetHack 3.4', all: baseMonsters },
  hasPeacefulLists: true,
  borrowed: {
    items: 'items work as in NetHack 3.4',
    levels: "a monster's level follows the depth as in NetHack 3.4",
  },
  usualEnergy: LEAST_ENERGY_TO_DRAIN,
  armorClass: armorClassOf,
};
