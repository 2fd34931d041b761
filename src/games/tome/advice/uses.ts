import type { Purpose } from '../../../engine/moves.ts';
import type { HeroCreature } from '../fight/creatures.ts';
import { offersOf } from '../fight/power-menu.ts';
import { isProjection, takesHitPoints } from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { spellNamed } from '../schools/caster.ts';
import type { Use } from '../schools/effect.ts';
import { SPELL_EFFECTS, spellsFor } from '../schools/effects.ts';
import { costOf, scaleOf } from '../schools/levels.ts';
import type { Power } from '../tables.ts';

/** One line of the `cast` menu, as a player thinks of it. */
export interface Ability {
  readonly name: string;
  readonly purposes: readonly Purpose[];
  readonly cures: readonly string[];
  readonly elements: readonly string[];
  readonly cost: number;
}

const PURPOSES: Readonly<Record<Use, readonly Purpose[]>> = {
  attack: ['harms'],
  hinder: ['hinders'],
  heal: ['heals'],
  escape: ['escapes'],
  protect: ['boosts'],
  cure: [],
};

const CURES = new Map([
  ['recovery', ['poisoned', 'cut']],
  ['disperse magic', ['blinded', 'confused', 'slowed', 'stunned']],
]);

function purposesOf(power: Power): Purpose[] {
  if (isProjection(power)) {
    if (power.shape === 'burst' || power.element === 'raise dead') return [];
    return [takesHitPoints(power.element) ? 'harms' : 'hinders'];
  }
  if (power.shape === 'other') return power.name === 'teleport level' ? ['escapes'] : [];
  return [({ heal: 'heals', teleport: 'escapes', haste: 'boosts', summon: 'boosts' } as const)[power.shape]];
}

/** The hero's spells, and then the powers of a body and a symbiote. */
export function abilitiesOf(rules: TomeRuleset, hero: HeroCreature): Ability[] {
  const spells = spellsFor(hero).map((name): Ability => {
    const { use = 'cure', attacks } = SPELL_EFFECTS.get(name) ?? {};
    const mastery = hero.casting?.spells[name] ?? 0;
    return {
      name,
      purposes: PURPOSES[use],
      cures: CURES.get(name) ?? [],
      elements: attacks?.(scaleOf(mastery)).map(({ element }) => element) ?? [],
      cost: costOf(spellNamed(rules, name), mastery),
    };
  });
  const powers = offersOf(rules, hero).map(({ name, power, cost }) => ({
    name,
    purposes: purposesOf(power),
    cures: [],
    elements: isProjection(power) ? [power.element] : [],
    cost,
  }));
  return [...spells, ...powers];
}
