import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import { listOf, name, oneOf, whole, yesOrNo } from '../../base/schema.ts';
import { spellingOf } from '../../base/spelling.ts';
import type { Outgoing, Power, Race, TomeRuleset } from '../../games/tome/internal.ts';
import {
  type BodyAttack,
  blowsMade,
  bodyArmourClass,
  bodyAttack,
  bodyBlows,
  bodyHitPoints,
  bodyProperties,
  hitPointDice,
  isInPlay,
  isMonster,
  isProjection,
  isWearable,
  type PowerMode,
  powersOffered,
  radiusOf,
  rangeOf,
  rebels,
  rollAmount,
  symbioteBlows,
  symbioteProperties,
  TomeHero,
  takesHitPoints,
  widestMode,
  withRaces,
} from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { BARE_POSSESSOR, oddsAgainst } from './body.ts';
import { labelOf, RACE_FIELDS, type RaceLabel, targetSchema } from './inputs.ts';
import { chanceOf, meanOf, remembered } from './odds.ts';
import type { OutgoingFigures, OutgoingOdds } from './outgoing.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  mode: oneOf(['symbiote', 'possessor']),
  /** `damage` by default. `power` is the damage of the best one; `ac` and `speed` are for bodies. */
  by: v.optional(oneOf(['damage', 'power', 'hp', 'ac', 'speed']), 'damage'),
  maxLevel: v.optional(whole(0, LIMITS.monsterLevel)),
  /** Without `maxLevel`, leaves out races of more than one and a half times `hero.level`, if that is given. */
  withinReach: v.optional(yesOrNo),
  /** Also races that ToME never generates, and bodies that leave no corpse. */
  all: v.optional(yesOrNo),
  /** Only races that have each of these words in their name, blows, powers or gifts. `withinReach` then leaves none out. */
  search: v.optional(name),
  /** Only the races of these indexes, whether or not ToME generates them. */
  among: v.optional(listOf(whole(0, LIMITS.raceIndex))),
  top: v.optional(whole(1, 100_000)),
  target: targetSchema,
});

export type Measure = v.InferOutput<typeof schema>['by'];

export interface RankedRace extends RaceLabel {
  /** The mean hit points that its own blows take in a round. */
  readonly damage: number;
  /** The mean damage of `bestPower`, or 0. */
  readonly power: number;
  /** A symbiote's mean hit points, or the hero's in this body. */
  readonly hp: number;
  /** Null for a symbiote, which gives neither. */
  readonly ac: number | null;
  readonly speed: number | null;
  readonly attack: BodyAttack;
  /** Its own, as `body` gives them. */
  readonly blows: readonly OutgoingFigures[];
  /** In each 10 game turns; null for a body. */
  readonly rebelChance: number | null;
  /** The powers that this hero could use, and of those the most harmful. */
  readonly powers: readonly string[];
  readonly bestPower: { readonly name: string; readonly radius: number } | null;
  readonly properties: readonly string[];
}

export interface RankFigures {
  readonly by: Measure;
  /** The highest level that `withinReach` let in. */
  readonly reach?: number;
  /** How many races were ranked, before `top`. */
  readonly eligible: number;
  /** The best first; of equals, the one of lower level. */
  readonly ranked: readonly RankedRace[];
}

/** A rule of thumb, not the game's: about how far above the hero's level the races that can be had run. */
const REACH = 1.5;

/** The best symbiotes or bodies for a hero. */
export const question: Question<typeof schema, TomeRuleset, RankFigures> = {
  schema,
  figures: {
    chance: 'ranked.*.rebelChance ranked.*.blows.*.hit',
    mean: 'ranked.*.damage ranked.*.power ranked.*.hp ranked.*.blows.*.meanDamage',
    count: 'reach eligible ranked',
  },
  async answer({ mode, by, maxLevel: wanted, withinReach, search, among, top, ...query }, ruleset, context) {
    const { notes } = context;
    const all = query.all || among !== undefined;
    if (mode === 'symbiote' && (by === 'ac' || by === 'speed')) {
      throw new Refusal(
        'impossible',
        'a symbiote gives no armour or speed; rank by damage, power or hp',
        'by',
      );
    }
    const rules = await withRaces(ruleset, query.races, notes);
    const hero = new TomeHero(rules, query.hero ?? {}, notes);
    const judge = new Judge(rules, hero, oddsAgainst(query.target, notes), mode === 'symbiote');
    if (mode === 'possessor') notes.assume(BARE_POSSESSOR);
    if (!all)
      notes.assume(
        `only races that ToME generates${mode === 'possessor' ? ' and that leave a corpse' : ''} count`,
      );
    const isCapped =
      withinReach && (wanted ?? search ?? among) === undefined && query.hero?.level !== undefined;
    const maxLevel = isCapped ? Math.ceil(REACH * hero.level) : (wanted ?? Infinity);
    const races = rules.tables.monsters.filter(
      (race) =>
        race.level <= maxLevel &&
        isEligible(race, mode === 'symbiote', all) &&
        (among?.includes(race.index) ?? true) &&
        (search === undefined || judge.matches(race, search)),
    );
    const scored = await context.map(races, (race) => ({ race, score: judge[by](race) ?? 0 }), {
      done: 0,
      total: 2,
    });
    const best = scored.sort((a, b) => b.score - a.score || a.race.level - b.race.level).slice(0, top);
    const ranked = await context.map(best, ({ race }) => judge.describe(race), { done: 1, total: 2 });
    return { by, ...(isCapped && { reach: maxLevel }), eligible: races.length, ranked };
  },
};

function isEligible(race: Race, worn: boolean, all = false): boolean {
  if (!isMonster(race) || (worn && !isWearable(race))) return false;
  return all || (isInPlay(race) && (worn || race.flags.includes('leaves corpse')));
}

/** Measures races for one hero, as symbiotes or as bodies. */
class Judge {
  private readonly rules: TomeRuleset;
  private readonly hero: TomeHero;
  private readonly odds: OutgoingOdds;
  private readonly worn: boolean;
  private readonly harms = new Map<Power, number>();

  constructor(rules: TomeRuleset, hero: TomeHero, odds: OutgoingOdds, worn: boolean) {
    this.rules = rules;
    this.hero = hero;
    this.odds = odds;
    this.worn = worn;
  }

  damage(race: Race): number {
    return this.odds.damage(this.blows(race));
  }

  power(race: Race): number {
    return Math.max(0, ...this.offered(race).map((power) => this.harm(power)));
  }

  hp(race: Race): number {
    return this.worn ? rangeOf(hitPointDice(race)).mean : bodyHitPoints(this.rules, race, this.hero);
  }

  ac(race: Race): number | null {
    return this.worn ? null : bodyArmourClass(this.rules, race, this.hero.dex);
  }

  speed(race: Race): number | null {
    return this.worn ? null : race.speed;
  }

  describe(race: Race): RankedRace {
    const { hero, worn } = this;
    const offered = this.offered(race);
    const power = this.power(race);
    const best = offered.filter(isProjection).find((one) => power > 0 && this.harm(one) === power);
    return {
      ...labelOf(race),
      damage: this.damage(race),
      power,
      hp: this.hp(race),
      ac: this.ac(race),
      speed: this.speed(race),
      attack: worn ? (blowsMade(race).length > 0 ? 'blows' : 'none') : bodyAttack(race),
      blows: this.blows(race).map((blow) => this.odds.figures(blow)),
      rebelChance: worn ? chanceOf((dice) => rebels(dice, race, hero)) : null,
      powers: offered.map(({ name }) => name),
      bestPower: best ? { name: best.name, radius: radiusOf(best, race, hero.level) } : null,
      properties: this.properties(race),
    };
  }

  matches(race: Race, search: string): boolean {
    const blows = this.blows(race).map(({ blow }) => `${blow.method} ${blow.effect}`);
    const powers = this.offered(race).map((power) => power.name);
    const text = [race.name, ...blows, ...powers, ...this.properties(race)].join(' ');
    return search.split(/\s+/).every((word) => spellingOf(text).includes(spellingOf(word)));
  }

  private blows(race: Race): Outgoing[] {
    return this.worn ? symbioteBlows(this.rules, race) : bodyBlows(this.rules, race, this.hero);
  }

  private properties(race: Race): readonly string[] {
    return this.worn ? symbioteProperties(race) : bodyProperties(race);
  }

  private offered(race: Race): Power[] {
    const { rules, hero, worn } = this;
    const mode: PowerMode = worn ? widestMode(hero.symbiosis) : 'possessor';
    return powersOffered(rules, race, mode, hero);
  }

  private harm(power: Power): number {
    if (!isProjection(power) || !takesHitPoints(power.element)) return 0;
    const { level } = this.hero;
    return remembered(this.harms, power, () => meanOf((dice) => rollAmount(dice, power.amount, level)));
  }
}
