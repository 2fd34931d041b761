import type { Hero } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import type { Plan } from '../../../engine/plan.ts';

// Fireball is left out: beside its target, it burns the caster too.
const ATTACK_SPELLS = [
  'magic missile',
  'finger of death',
  'cone of cold',
  'lightning bolt',
  'force bolt',
  'drain life',
  'sleep',
];
/** The one to try first, first. */
const HEALING_SPELLS = ['extra healing', 'healing', 'full healing'];

/** What a player would do without thinking: the weapon or one attack spell, with or without healing when half dead. */
export function plainPlans({ spells = [], hp = 1, energy, maxEnergy = energy }: Hero): Plan[] {
  const known = (names: readonly string[]): string[] =>
    maxEnergy ? names.filter((name) => spells.some((spell) => lookUp([name], spell))) : [];
  const melee = { attack: true, approach: true };
  const attacks: Plan[] = [melee, ...known(ATTACK_SPELLS).map((cast) => ({ cast, ...melee }))];
  const below = Math.ceil(hp / 2);
  const healing = known(HEALING_SPELLS)
    .slice(0, 1)
    .flatMap((spell) => attacks.map((plan) => ({ heal: { spell, below }, ...plan })));
  return [...attacks, ...healing];
}
