import type { FightRules } from '../../../engine/game.ts';
import { fightRules as borrowedFightRules } from '../../hack/index.ts';
import { inGameOrder } from '../birth.ts';
import type { HeroCreature, Monster, Rules } from './creatures.ts';
import type { Kind } from './spells/known.ts';

/** What spells and items do to the hero, and what monsters do to themselves. */
export const SPELL_AFFLICTIONS = [
  ...[
    'asleep',
    'slowed',
    'cancelled',
    'drained',
    'polymorphed',
    'summoned',
    'hasted',
    'invisible',
    'protected',
  ],
  ...['paralyzed', 'blinded', 'confused'],
  ...['casterEscaped', 'casterPolymorphed', 'casterAsleep', 'casterDied'],
];

/** Monsters cast these without a tactic: first of all, or else at a lock. */
const ALSO_CAST = ['cure blindness', 'cure sickness', 'protection', 'double trouble', 'knock'];

const AGAINST_SPELLS =
  /^(?:armour class|reflection|free action|half spell damage|(?:magic|fire|cold|shock|sleep|drain) resistance)/;

function isEverCast({ name, tactic }: Kind): boolean {
  return (tactic !== undefined && name !== 'charging') || ALSO_CAST.includes(name);
}

export function fightRules(rules: Rules): FightRules<HeroCreature, Monster> {
  const { noteBeside: _, ...borrowed } = borrowedFightRules(rules);
  const cast = inGameOrder(rules.ruleset, (spell) => isEverCast(rules.kindOf(spell)));
  const casts = cast.map(({ name }) => name);
  return {
    ...borrowed,
    afflictions: [...new Set([...borrowed.afflictions, ...SPELL_AFFLICTIONS])].filter(
      (name) => name !== 'drained',
    ),
    casts: () => casts,
    uses: ({ gear }) => gear.carried.map(({ type, name }) => type?.name ?? name).reverse(),
    means: { meanEnergyLeft: (_arena, foe) => foe.energy },
    protections(hero, fields, setting) {
      const all = borrowed.protections(hero, fields, setting);
      return setting?.melee === false ? all.filter(({ name }) => AGAINST_SPELLS.test(name)) : all;
    },
  };
}
