import { Distribution, solve } from '../../chance/index.ts';
import type { Blow, TomeRuleset, Wound } from '../../games/tome/internal.ts';
import {
  type Attacker,
  blowDamage,
  type LandedBlow,
  monsterBlow,
  possibleSideEffects,
  sideEffects,
  type Victim,
} from '../../games/tome/internal.ts';
import type { Context } from '../question.ts';
import { type BlowLabel, blowLabel } from './inputs.ts';

export interface EffectFigures {
  readonly name: string;
  readonly chance: number;
  /** How large it is when it happens; null if it has no size, or cannot happen to this hero. */
  readonly size: {
    readonly min: number;
    readonly max: number;
    readonly mean: number;
    readonly unit: string;
  } | null;
  readonly preventedBy: readonly string[];
  readonly reducedBy: readonly string[];
}

/** Each figure allows for a miss, and for an earlier blow that ended the round. */
export interface BlowFigures extends BlowLabel {
  readonly hit: number;
  readonly meanDamage: number;
  readonly meanSanityLoss: number;
  readonly cut: number;
  readonly stun: number;
  readonly meanCut: number;
  readonly meanStun: number;
  readonly effects: readonly EffectFigures[];
}

export interface RoundFigures {
  readonly blows: readonly BlowFigures[];
  readonly meanDamage: number;
  readonly maxDamage: number;
  readonly meanSanityLoss: number;
  /** Each number of hit points lost, with its chance. */
  readonly damage: Readonly<Record<string, number>>;
  /** Each side effect, with the chance that it happens at least once. */
  readonly effects: Readonly<Record<string, number>>;
}

export interface Bout {
  readonly rules: TomeRuleset;
  readonly attacker: Attacker;
  readonly hero: Victim;
}

type Odds = Distribution<LandedBlow | undefined>;

interface SolvedBlow {
  readonly odds: Odds;
  /** The chance that the round gets as far as this blow. */
  readonly made: number;
  /** The chance that it ends the round, once made. */
  readonly explodes: number;
  readonly figures: BlowFigures;
}

const NO_LOSS = Float64Array.of(1);

/**
 * Blows bear on one another only by ending the round, so each is solved alone and they are added up here. Solving
 * `meleeRound` whole would try every combination of four rolls.
 */
export async function solveRound(
  bout: Bout,
  blows: readonly Blow[],
  attacks: boolean,
  context: Context,
): Promise<RoundFigures> {
  const { rules, attacker } = bout;
  const { ac, luck, properties } = bout.hero;
  const solved: SolvedBlow[] = [];
  let made = attacks ? 1 : 0;
  for (const blow of blows) {
    await context.pause({ done: solved.length, total: 2 * blows.length });
    const odds = solve((dice) => monsterBlow(dice, rules, blow, attacker, { ac, luck, properties }));
    const explodes = odds.chanceThat((landed) => landed?.explodes === true);
    solved.push({ odds, made, explodes, figures: blowFigures(bout, blow, odds, made) });
    made *= 1 - explodes;
  }
  const figures = solved.map((blow) => blow.figures);
  const damage = await totalDamage(attacks ? solved : [], context);
  const names = new Set(figures.flatMap(({ effects }) => effects.map(({ name }) => name)));
  return {
    blows: figures,
    meanDamage: figures.reduce((sum, blow) => sum + blow.meanDamage, 0),
    maxDamage: damage.max(),
    meanSanityLoss: figures.reduce((sum, blow) => sum + blow.meanSanityLoss, 0),
    damage: damage.toJSON(),
    effects: Object.fromEntries([...names].map((name) => [name, atLeastOnce(solved, name)])),
  };
}

function blowFigures(bout: Bout, blow: Blow, odds: Odds, made: number): BlowFigures {
  const mean = (figure: (landed: LandedBlow) => number): number =>
    made * odds.expected((landed) => (landed ? figure(landed) : 0));
  const points = ({ wound }: LandedBlow, kind: Wound['kind']): number =>
    wound?.kind === kind ? wound.points : 0;
  const hit = mean(() => 1);
  return {
    ...blowLabel(blow),
    hit,
    meanDamage: mean(({ hpLost }) => hpLost),
    meanSanityLoss: mean(({ sanityLost }) => sanityLost),
    cut: mean(({ wound }) => Number(wound?.kind === 'cut')),
    stun: mean(({ wound }) => Number(wound?.kind === 'stun')),
    meanCut: mean((landed) => points(landed, 'cut')),
    meanStun: mean((landed) => points(landed, 'stun')),
    effects: effectFigures(bout, blow, hit),
  };
}

function effectFigures({ rules, attacker, hero }: Bout, blow: Blow, hit: number): EffectFigures[] {
  const odds = solve((dice) =>
    sideEffects(dice, rules, { blow, attacker, hero, damage: () => blowDamage(dice, rules, blow, hero) }),
  );
  return possibleSideEffects(blow, attacker).map((effect) => {
    const sizes = odds.map((afflictions) => afflictions.find((one) => one.effect === effect)?.size ?? 0);
    const chance = hit * sizes.atLeast(1);
    const { name, unit, preventedBy, reducedBy } = effect;
    const known = unit !== null && chance > 0 && sizes.given((size) => size > 0);
    const size = known ? { min: known.min(), max: known.max(), mean: known.mean(), unit } : null;
    return { name, chance, size, preventedBy: [...preventedBy], reducedBy: reducedBy ? [reducedBy] : [] };
  });
}

/** From the last blow back: it happens now, or else the round goes on and it happens later. */
function atLeastOnce(blows: readonly SolvedBlow[], name: string): number {
  return blows.reduceRight((later, { made, explodes, figures }) => {
    if (made === 0) return 0;
    const now = (figures.effects.find((effect) => effect.name === name)?.chance ?? 0) / made;
    return now + (1 - (explodes || now)) * later;
  }, 0);
}

/** From the last blow back: each adds its loss to that of the rest, unless it ends the round. */
async function totalDamage(blows: readonly SolvedBlow[], context: Context): Promise<Distribution<number>> {
  let rest = NO_LOSS;
  const add = ({ odds }: SolvedBlow): void => {
    // Blows that differ only in the wound that they leave are added as one.
    const goingOn = odds.map((landed) => (landed?.explodes ? undefined : (landed?.hpLost ?? 0)));
    const total = new Float64Array(rest.length + odds.map((landed) => landed?.hpLost ?? 0).max());
    for (const [loss, chance] of goingOn) if (loss !== undefined) addAt(total, loss, chance, rest);
    for (const [landed, chance] of odds) if (landed?.explodes) addAt(total, landed.hpLost, chance, NO_LOSS);
    rest = total;
  };
  await context.map(blows.toReversed(), add, { done: 1, total: 2 });
  return new Distribution(rest.entries());
}

function addAt(total: Float64Array, loss: number, chance: number, rest: Float64Array): void {
  for (let more = 0; more < rest.length; more++) {
    total[loss + more] = (total[loss + more] as number) + chance * (rest[more] as number);
  }
}
