import * as v from 'valibot';
import { checkLimit, LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { listOf, whole, yesOrNo } from '../../base/schema.ts';
import type { Blow, Race, TomeRuleset } from '../../games/tome/internal.ts';
import {
  blowsMade,
  blowsOf,
  monsterSchema,
  namesRace,
  raceOf,
  TomeHero,
  withRaces,
} from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { labelOf, noteUnused, RACE_FIELDS, type RaceLabel } from './inputs.ts';
import { type RoundFigures, solveRound } from './round.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  /** A race by `name` (the first of namesakes) or `index`; or made up, with a `level` and `blows` or `spells`. */
  monster: monsterSchema,
  /** It is the hero's symbiote. */
  rebelling: v.optional(yesOrNo),
  /** Other armour classes to set beside the hero's. */
  compareAc: v.optional(listOf(whole(-1_000, 1_000))),
});

export interface MeleeFigures extends RoundFigures {
  /** Absent for a made-up monster. */
  readonly monster?: RaceLabel;
  /** The level at which it strikes. */
  readonly level: number;
  /** The hero's armour class. */
  readonly ac: number;
  /** With `compareAc`: each blow's chance to hit, and the round's damage, at those armour classes and the hero's. */
  readonly byAc?: readonly {
    readonly ac: number;
    readonly hit: readonly number[];
    readonly meanDamage: number;
  }[];
}

/** What one round of a monster's blows does. */
export const question: Question<typeof schema, TomeRuleset, MeleeFigures> = {
  schema,
  figures: {
    chance: 'damage effects blows.*.hit blows.*.cut blows.*.stun blows.*.effects.*.chance byAc.*.hit',
    mean: 'meanDamage meanSanityLoss blows blows.*.effects.*.size.mean byAc.*.meanDamage',
    count: 'monster level ac maxDamage blows.*.effects byAc',
  },
  async answer({ monster, rebelling, compareAc, ...query }, ruleset, context) {
    const { notes } = context;
    noteUnused(notes, 'monster.', monster, ['hp', 'spells', 'flags'], 'in a round of melee');
    const rules = await withRaces(ruleset, query.races, notes);
    const race = namesRace(monster) ? raceOf(rules, monster, notes) : undefined;
    const blows = race?.blows ?? blowsOf(rules, monster);
    const level = monster.level ?? needed(race?.level, 'monster.level');
    for (const { dice } of blows)
      checkLimit(dice.count * dice.sides, LIMITS.blowDiceTimesSides, 'dice times sides in a blow', 'monster');
    const hero = new TomeHero(rules, query.hero ?? {}, notes);
    const attacks = !race || blowsMade(race).length > 0;
    const roundAgainst = (target: TomeHero): Promise<RoundFigures> =>
      solveRound({ rules, attacker: { level, rebelling }, hero: target }, blows, attacks, context);
    const round = await roundAgainst(hero);
    const byAc = [];
    for (const ac of compareAc ? [...new Set([hero.ac, ...compareAc])].sort((a, b) => a - b) : []) {
      const other = await roundAgainst(new TomeHero(rules, { ...query.hero, ac }, notes));
      byAc.push({ ac, hit: other.blows.map(({ hit }) => hit), meanDamage: other.meanDamage });
    }
    if (attacks) noteOmissions(notes, blows, race, level);
    return {
      ...(race && { monster: labelOf(race) }),
      level,
      ac: hero.ac,
      ...round,
      ...(compareAc && { byAc }),
    };
  },
};

function noteOmissions(notes: Notes, blows: readonly Blow[], race: Race | undefined, level: number): void {
  const has = (...effects: string[]): boolean => blows.some(({ effect }) => effects.includes(effect));
  notes.assume('the hero survives the round unchanged, with no symbiote, dodging, god, aura or shield spell');
  if (has('acid')) notes.assume('no worn armour halves the acid');
  if (has('steal gold', 'steal item', 'eat food', 'eat light', 'drain charges', 'disenchant')) {
    notes.assume('the hero has something for each blow to steal, eat or drain');
  }
  if (has('acid', 'lightning', 'fire', 'cold')) notes.leaveOut('harm that the elements do to the pack');
  notes.leaveOut('later loss from poison and cuts');
  if (has('shatter')) notes.leaveOut('the damage of an earthquake');
  if (blows.some(({ method }) => method === 'explode'))
    notes.leaveOut('the blast of a monster that dies exploding');
  if (race && level !== race.level) notes.leaveOut("the growth of a monster's dice with its level");
  if (race?.flags.includes('undead') && level >= 35) notes.leaveOut('the Black Breath');
}
