import type { Species } from '../../../hack/index.ts';
import { hasFlag, kindOf, pickDemon, rankOf, summonSpecies } from '../../../hack/index.ts';
import type { Creature, Fight, Monster } from '../creatures.ts';

const DRAWS = 20;
const MOST_OUT_OF_DEPTH = 14;

/** Every two steps of difficulty beyond the place halve a species' chance. Follows rndmonst_inner in makemon.c. */
function weightHere({ hero }: Fight, { frequency = 0, difficulty = 0, level }: Species): number {
  if (level > 5 * hero.level + 3) return 0;
  const beyond = Math.max(0, Math.min(MOST_OUT_OF_DEPTH, difficulty - ((hero.depth + hero.level) >> 2)));
  return Math.round((384 * frequency) / (2 ** (beyond >> 1) * (beyond % 2 === 1 ? 1.5 : 1)));
}

/** Follows ndemon in minion.c. */
function lesserDemon(
  fight: Fight,
  symbol: string,
  accept = (_species: Species) => true,
): Species | undefined {
  const weightOf = (species: Species): number => weightHere(fight, species);
  const kin = fight.rules.tables.monsters.filter(
    (one) =>
      one.symbol === symbol && !hasFlag(one, 'unique') && !hasFlag(one, 'notRandom') && weightOf(one) > 0,
  );
  const fits = (species: Species): boolean => hasFlag(species, 'demon') && accept(species);
  return kin.length > 0 ? fight.dice.retry(DRAWS, (dice) => dice.weighted(kin, weightOf), fits) : undefined;
}

/** A demon that is about to strike a foe may call another, who in dev serves it. Follows mpreattack in mhitq.c, and msummon in minion.c. */
export function gate(fight: Fight, demon: Monster, foe: Creature = fight.hero): void {
  const { dice, rules } = fight;
  const { species } = demon;
  const never = demon.cancelled || kindOf(species) === 'balrog' || kindOf(species) === 'incubus';
  if (never || foe.gear.wielded?.artifact?.name === 'demonbane' || !dice.chance(1, 13)) return;
  fight.countAffliction('gated');
  const called = pickDemon(fight, species, (_fight, symbol, accept) => lesserDemon(fight, symbol, accept));
  if (!called) return;
  const count = rankOf(species) && !rankOf(called) && dice.chance(1, 4) ? 2 : 1;
  for (let made = 0; made < count; made++) {
    const helper = summonSpecies(fight, rules.melee.gateOf(fight, demon), () => called) as
      | Monster
      | undefined;
    if (helper && rules.magic.hasQuarrels) helper.master = demon.id;
  }
}
