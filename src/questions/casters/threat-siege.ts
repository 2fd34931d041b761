import { type Distribution, solve } from '../../chance/index.ts';
import type { Siege, Slate, Step } from '../../chance/siege/siege.ts';
import type { Target } from '../../games/hack/index.ts';
import {
  beginCast,
  type Casting,
  casterOf,
  castingAttacks,
  finishCast,
  listKindsOf,
  type MonsterSpell,
} from '../../games/hack/index.ts';
import type { Met } from './monster.ts';
import { bitsOf, fieldsOf, type Note } from './slate.ts';
import { StandingCaster, StandingHero } from './standing.ts';
import type { Victim } from './victim.ts';

export interface Standoff {
  readonly casting: Casting;
  readonly met: Met;
  readonly ids: Distribution<number>;
  readonly victim: Victim;
  readonly hp: number;
  readonly rounds: number;
  /** The notes to keep track of. Each costs the solver about as much as the hit points do. */
  readonly reported: readonly Note[];
}

/** The setting of `threat`: each round, the monster makes each of its casting attacks once. */
export function siegeOf(standoff: Standoff, asked = new Set<string>()): Siege {
  const { casting, met, victim, hp, rounds } = standoff;
  const reported = bitsOf(standoff.reported);
  const stepsOf = (id: number, slate: Slate): Step<MonsterSpell>[] => {
    const caster = new StandingCaster(slate, reported, {
      species: met.species,
      level: met.monster.level,
      id,
    });
    const hero = new StandingHero(slate, reported, victim, asked);
    return castingAttacks(met.species).map((attack, at) => ({
      choose(dice) {
        if (at === 0) caster.startRound();
        return beginCast(dice, casting, caster, hero, attack);
      },
      act: (dice, spell) => finishCast(dice, spell, caster, hero, attack),
    }));
  };
  return {
    hp,
    rounds,
    fields: fieldsOf(victim),
    deathNotes: bitsOf(['doomed']),
    plans: [...standoff.ids].map(([id, chance]) => ({ chance, steps: (slate) => stepsOf(id, slate) })),
  };
}

const NOBODY: Target = { has: () => false, hurt: () => true, afflict() {} };

/** Merges ids whose lists differ only in an order that cannot matter at this level. */
export function distinctIds(casting: Casting, met: Met, ids: Distribution<number>): Distribution<number> {
  if (ids.size === 1 || met.monster.level < 1) return ids;
  const firsts = new Map<string, number>();
  return ids.map((id) => {
    const caster = casterOf(met.species, { level: met.monster.level, id });
    const draws = listKindsOf(met.species).map((kind) =>
      solve((dice) => casting.draw(dice, caster, NOBODY, kind).name),
    );
    const odds = draws.map((draw) =>
      [...draw].map(([spell, chance]) => spell + chance.toPrecision(12)).sort(),
    );
    const name = odds.join('|');
    if (!firsts.has(name)) firsts.set(name, id);
    return firsts.get(name) as number;
  });
}
