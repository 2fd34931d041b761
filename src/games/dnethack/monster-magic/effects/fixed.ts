import type { Dice } from '../../../../chance/index.ts';
import type { GearHarm, Property, Target } from '../../../hack/index.ts';
import { baseDamage, type MonsterSpell, never, resists } from '../../../hack/index.ts';

/** Harm to belongings, each done one time in so many. */
export type Spoilage = readonly (readonly [GearHarm, number])[];

export function spoil(dice: Dice, target: Target, spoilage: Spoilage): void {
  if (target.uncounted) return;
  for (const [harm, oneIn] of spoilage) if (dice.chance(1, oneIn)) target.harmGear?.(harm, 0);
}

function fixed(name: string, defence: Property, plain: Spoilage = [], resisted: Spoilage = []): MonsterSpell {
  return {
    name,
    directed: true,
    useless: never,
    effect(dice, caster, target, attack) {
      if (defence === 'fire resistance') target.rid?.('sliming');
      if (resists(caster, target, defence, name)) return spoil(dice, target, resisted);
      spoil(dice, target, plain);
      target.hurt(baseDamage(dice, caster, target, attack), name);
    },
  };
}

export const FLAMES: Spoilage = [
  ['burn potions', 1],
  ['burn scrolls', 6],
  ['burn spellbooks', 10],
];
const RESISTED_FLAMES: Spoilage = [
  ['burn potions', 6],
  ['burn scrolls', 10],
];

/** mcastu.c, castmu: the casting attacks that have no list. */
export const FIXED: ReadonlyMap<string, MonsterSpell> = new Map([
  ['magic missile', fixed('magic missile', 'magic resistance')],
  ['cold', fixed('cone of cold', 'cold resistance', [['freeze potions', 1]], [['freeze potions', 4]])],
  ['fire', fixed('fireball', 'fire resistance', FLAMES, RESISTED_FLAMES)],
]);
