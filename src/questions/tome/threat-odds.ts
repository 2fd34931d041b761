import type { Budget } from '../../chance/budget.ts';
import { explore } from '../../chance/explorer.ts';
import type { Dice } from '../../chance/index.ts';
import { chanceOfNote, solveTwoPools, type TwoPools, type Way } from '../../chance/rounds/two-pools.ts';
import type { Caster, Mishap, StandingHero, TomeRuleset } from '../../games/tome/internal.ts';
import { AFFLICTIONS, afterShare, bitOf, fumbles, spellOfAction, Tally } from '../../games/tome/internal.ts';
import { likeliestFirst } from '../casters/order.ts';
import type { Tally as Counts, Trial } from '../sampling/tally.ts';
import { spellOdds } from './spell-odds.ts';

type ByName = Readonly<Record<string, number>>;

/** A monster that only casts, at a hero who only stands. */
export interface Standoff {
  readonly rules: TomeRuleset;
  readonly caster: Caster;
  readonly distance: number;
  readonly rounds: number;
  readonly hero: StandingHero & { readonly hp: number; readonly sanity: number };
}

export interface LossFigures {
  /** The chance that hit points or sanity fall below 0 within the rounds. */
  readonly death: number;
  /** The chance of being dead by the end of round 1, 2 and so on. */
  readonly deathByRound: readonly number[];
  /** The chance of dying of each spell, the likeliest first. */
  readonly deathByCause: ByName;
  /** Hit points lost in all, with their chance. A death counts as all of them. */
  readonly damage: ByName;
  readonly meanDamage: number;
  readonly meanSanityLoss: number;
}

export interface Round {
  readonly model: TwoPools;
  /** The properties that some rule asked about. No other can change anything. */
  readonly asked: ReadonlySet<string>;
  readonly mishaps: ReadonlySet<Mishap>;
}

/** Every way that one round can go. Each spell is solved alone, and not again for each way of choosing it. */
export function roundOf({ rules, caster, distance, rounds, hero }: Standoff, budget: Budget): Round {
  const tally = new Tally(rules, hero);
  const ways: Way[] = [];
  for (const { spell, chance: chosen, fumble } of spellOdds(rules, caster, distance)) {
    const alike = new Map<string, Way & { chance: number }>();
    const add = ({ hpLost, shareLost, sanityLost, afflictions: notes }: Tally, chance: number): void => {
      const key = `${hpLost} ${shareLost} ${sanityLost} ${notes}`;
      const way = alike.get(key) ?? {
        chance: 0,
        cause: spell.name,
        pool: sanityLost > 0 ? 1 : hpLost + shareLost > 0 ? 0 : undefined,
        amount: hpLost + sanityLost,
        ...(shareLost > 0 && { leaves: (left: number) => afterShare(left, shareLost) }),
        notes,
      };
      way.chance += chosen * (1 - fumble) * chance;
      alike.set(key, way);
    };
    explore((dice) => tally.take(dice, spell, caster), add, budget);
    ways.push(...alike.values());
  }
  return {
    model: { sizes: [hero.hp, hero.sanity], rounds, ways },
    asked: tally.asked,
    mishaps: tally.mishaps,
  };
}

function lossFigures(
  hp: number,
  deathByRound: readonly number[],
  causes: Iterable<readonly [string, number]>,
  lost: Iterable<readonly [number, number]>,
  meanSanityLoss: number,
): LossFigures {
  const death = deathByRound.at(-1) ?? 0;
  let meanDamage = 0;
  const damage: Record<number, number> = {};
  for (const [loss, chance] of [...lost, [hp, death] as const]) {
    if (chance > 0) damage[loss] = Math.min(1, (damage[loss] ?? 0) + chance);
    meanDamage += loss * chance;
  }
  return { death, deathByRound, deathByCause: likeliestFirst(causes), damage, meanDamage, meanSanityLoss };
}

export function solvedLosses({ model }: Round, budget: Budget): LossFigures {
  const { deaths, causes, lost, meanSecondLoss } = solveTwoPools(model, budget);
  let dead = 0;
  const byRound = Array.from(deaths, (chance) => (dead = Math.min(1, dead + chance)));
  return lossFigures(model.sizes[0], byRound, causes, lost.entries(), meanSecondLoss);
}

const byAffliction = (chanceOf: (bit: number) => number): ByName =>
  Object.fromEntries(AFFLICTIONS.map((name) => [name, chanceOf(bitOf(name))]));

export function solvedAfflictions({ model }: Round, budget: Budget): ByName {
  return byAffliction((bit) => chanceOfNote(model, bit, budget));
}

/** The same rounds, rolled. */
export function trialOf({ rules, caster, distance, rounds, hero }: Standoff): Trial {
  const tally = new Tally(rules, hero);
  return (dice: Dice, counts) => {
    let { hp, sanity } = hero;
    let seen = 0;
    for (let round = 0; round < rounds && hp >= 0 && sanity >= 0; round++) {
      const spell = spellOfAction(dice, rules, caster, distance);
      if (!spell || fumbles(dice, caster, spell)) continue;
      const { hpLost, shareLost, sanityLost, afflictions } = tally.take(dice, spell, caster);
      hp = shareLost > 0 ? afterShare(hp, shareLost) : hp - hpLost;
      sanity -= sanityLost;
      seen |= afflictions;
      if (hp >= 0 && sanity >= 0) continue;
      counts.add('deaths', round);
      counts.add('causes', spell.name);
    }
    if (hp >= 0 && sanity >= 0) counts.add('lost', hero.hp - hp);
    counts.add('sanity', hero.sanity - Math.max(0, sanity));
    counts.add('seen', seen);
  };
}

export function sampledLosses({ hero, rounds }: Standoff, counts: Counts): LossFigures {
  // Whole counts are added, so that a death in every trial is exactly 1.
  let dead = 0;
  const deaths = Array.from({ length: rounds }, (_, round) => {
    dead += counts.counts.get('deaths')?.get(round) ?? 0;
    return dead / counts.trials;
  });
  const sanity = counts.shares<number>('sanity').mean();
  return lossFigures(hero.hp, deaths, counts.shares<string>('causes'), counts.shares<number>('lost'), sanity);
}

export function sampledAfflictions(counts: Counts): ByName {
  const seen = counts.shares<number>('seen');
  return byAffliction((bit) => seen.chanceThat((bits) => (bits & bit) !== 0));
}
