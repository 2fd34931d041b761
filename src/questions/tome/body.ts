import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { oneOf, whole, yesOrNo } from '../../base/schema.ts';
import { solve } from '../../chance/index.ts';
import type { Race, TomeRuleset } from '../../games/tome/internal.ts';
import {
  absorb,
  type BodyAttack,
  bodyArmourClass,
  bodyAttack,
  bodyBlows,
  bodyHitPoints,
  bodyProperties,
  bodySlots,
  hitPointDice,
  intelligenceChange,
  isWearable,
  monsterSchema,
  type Range,
  raceOf,
  rangeOf,
  rebels,
  type Slot,
  stepsIn,
  symbioteBlows,
  symbioteProperties,
  TomeHero,
  withRaces,
} from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { labelOf, noteUnused, RACE_FIELDS, type RaceLabel, targetSchema } from './inputs.ts';
import { chanceOf } from './odds.ts';
import { type OutgoingFigures, OutgoingOdds } from './outgoing.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  mode: oneOf(['symbiote', 'possessor']),
  monster: monsterSchema,
  /** What its blows meet; `ac` is 0 by default. */
  target: targetSchema,
  hasRebelled: v.optional(yesOrNo),
  /** For a symbiote: one hit on the hero, to set against `monster.hp`. */
  damage: v.optional(whole(1, LIMITS.diceTimesSides)),
});

type BodyQuery = v.InferOutput<typeof schema>;

interface Fighting {
  readonly properties: readonly string[];
  readonly blows: readonly OutgoingFigures[];
  /** The hit points that its blows take in a round. */
  readonly meanDamage: number;
}

export interface PossessedFigures extends Fighting {
  readonly mode: 'possessor';
  readonly maxHp: number;
  readonly ac: number;
  readonly speed: number;
  readonly intChange: number;
  readonly slots: Readonly<Record<Slot, number>>;
  readonly attack: BodyAttack;
}

export interface WornFigures extends Fighting {
  readonly mode: 'symbiote';
  readonly wearable: true;
  readonly hp: Range;
  readonly absorbChance: number;
  /** In each 10 game turns. */
  readonly rebelChance: number;
  /** With `damage`: what reaches the hero. `symbioteDies` comes with it. */
  readonly heroDamage?: Readonly<Record<string, number>>;
  readonly symbioteDies?: number;
}

type SymbioteFigures = WornFigures | { readonly mode: 'symbiote'; readonly wearable: false };
export type BodyFigures = { readonly monster: RaceLabel } & (PossessedFigures | SymbioteFigures);

/** One race as a symbiote or a possessed body. */
export const question: Question<typeof schema, TomeRuleset, BodyFigures> = {
  schema,
  figures: {
    chance: 'absorbChance rebelChance symbioteDies heroDamage blows.*.hit',
    mean: 'meanDamage hp.mean blows.*.meanDamage',
    count: 'monster hp maxHp ac speed intChange slots',
  },
  async answer(query, ruleset, { notes }) {
    const rules = await withRaces(ruleset, query.races, notes);
    const race = raceOf(rules, query.monster, notes);
    const hero = new TomeHero(rules, query.hero ?? {}, notes);
    const monster = labelOf(race);
    if (query.mode === 'symbiote' && !isWearable(race)) return { monster, mode: 'symbiote', wearable: false };
    const odds = oddsAgainst(query.target, notes);
    if (query.mode === 'symbiote') return { monster, ...worn(rules, query, race, hero, odds) };
    notes.assume(BARE_POSSESSOR);
    noteUnused(notes, '', query, ['hasRebelled', 'damage'], 'for a possessor');
    noteUnused(notes, 'monster.', query.monster, ['level', 'hp'], 'for a possessor');
    return { monster, ...possessed(rules, race, hero, odds) };
  },
};

export const BARE_POSSESSOR = 'the body wears nothing, and the hero has no class powers, god or other skills';

export function oddsAgainst(target: BodyQuery['target'], notes: Notes): OutgoingOdds {
  notes.leaveOut("the target's resistances");
  return new OutgoingOdds(notes.orDefault(target?.ac, 0, "the target's armour class"));
}

function possessed(rules: TomeRuleset, race: Race, hero: TomeHero, odds: OutgoingOdds): PossessedFigures {
  const blows = bodyBlows(rules, race, hero);
  return {
    mode: 'possessor',
    maxHp: bodyHitPoints(rules, race, hero),
    ac: bodyArmourClass(rules, race, hero.dex),
    speed: race.speed,
    intChange: intelligenceChange(race),
    slots: bodySlots(race),
    properties: bodyProperties(race),
    attack: bodyAttack(race),
    blows: blows.map((blow) => odds.figures(blow)),
    meanDamage: odds.damage(blows),
  };
}

function worn(
  rules: TomeRuleset,
  { monster, hasRebelled = false, damage }: BodyQuery,
  race: Race,
  hero: TomeHero,
  odds: OutgoingOdds,
): WornFigures {
  const blows = symbioteBlows(rules, race, monster.level);
  const figures: WornFigures = {
    mode: 'symbiote',
    wearable: true,
    hp: rangeOf(hitPointDice(race)),
    properties: symbioteProperties(race),
    absorbChance: chanceOf((dice) => stepsIn(dice, hero, hasRebelled)),
    rebelChance: chanceOf((dice) => rebels(dice, race, hero)),
    blows: blows.map((blow) => odds.figures(blow)),
    meanDamage: odds.damage(blows),
  };
  if (damage === undefined) return figures;
  const hp = needed(monster.hp, 'monster.hp');
  const hit = solve((dice) =>
    stepsIn(dice, hero, hasRebelled) ? absorb(damage, hp) : { heroDamage: damage, symbioteHp: hp },
  );
  return {
    ...figures,
    heroDamage: hit.map(({ heroDamage }) => heroDamage).toJSON(),
    symbioteDies: hit.chanceThat(({ symbioteHp }) => symbioteHp === 0),
  };
}
