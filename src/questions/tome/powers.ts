import { find, type Named } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, needed } from '../../base/refusal.ts';
import { oneOf } from '../../base/schema.ts';
import type { Power, TomeRuleset } from '../../games/tome/internal.ts';
import {
  type Lender,
  type MonsterQuery,
  monsterSchema,
  namesRace,
  type PowerMode,
  possessorPays,
  possessorPrice,
  powersOffered,
  raceOf,
  SYMBIOTE_MODES,
  skillNeeded,
  symbioteFails,
  TOP_SKILL,
  TomeHero,
  withRaces,
} from '../../games/tome/internal.ts';
import { type Question, queryOf } from '../question.ts';
import { labelOf, noteUnused, RACE_FIELDS, type RaceLabel } from './inputs.ts';
import { chanceOf } from './odds.ts';
import { effectOf, type PowerEffect } from './power-effects.ts';

const schema = queryOf({
  ...RACE_FIELDS,
  monster: monsterSchema,
  /**
   * `minor` or `major` for a symbiote, which reads `symbiosis` and `int`. A possessor reads `possession`,
   * `wis` and `maxMana`.
   */
  mode: oneOf(['minor', 'major', 'possessor']),
});

/** Monsters cast these too, but they give the hero nothing. */
// biome-ignore format: a list of words
const NOT_POWERS = [
  'drain mana', 'mind blast', 'brain smash', 'amnesia',
  'summon software bugs', 'summon random number generators', 'summon uniques',
];

export type PowerFigures = PowerEffect & {
  readonly tier: Power['tier'];
  readonly cost: number;
  /** For a possessor: the chance that the cost is paid. */
  readonly costChance?: number;
};

export interface PowersFigures {
  /** Absent for a made-up monster. */
  readonly monster?: RaceLabel;
  readonly mode: PowerMode;
  /** The powers offered, in menu order. */
  readonly names: readonly string[];
  readonly powers: Readonly<Record<string, PowerFigures>>;
  /** The powers that this mode would add with `skillNeeded` in Symbiosis, or for a possessor in Possession. */
  readonly withheld: readonly string[];
  readonly skillNeeded: number;
  readonly failChance?: number;
}

/** The powers that a symbiote or a body lends. */
export const question: Question<typeof schema, TomeRuleset, PowersFigures> = {
  schema,
  figures: {
    chance: 'failChance powers.*.costChance',
    mean: 'powers.*.meanDamage powers.*.meanDamageAt powers.*.meanHealed powers.*.meanTurns',
    count: 'monster skillNeeded powers',
  },
  async answer({ monster, mode, ...query }, ruleset, context) {
    const { notes } = context;
    const rules = await withRaces(ruleset, query.races, notes);
    const race = namesRace(monster) ? raceOf(rules, monster, notes) : undefined;
    const lender = race ?? madeUp(rules, monster);
    noteUnused(notes, 'monster.', monster, race ? ['level', 'hp'] : ['hp', 'blows'], 'in its powers');
    const hero = new TomeHero(rules, query.hero ?? {}, notes);
    const offered = powersOffered(rules, lender, mode, hero);
    const ofMaster = powersOffered(rules, lender, mode, { symbiosis: TOP_SKILL, possession: Infinity });
    const figuresOf = (power: Power): PowerFigures => ({
      ...effectOf(power, lender, hero.level),
      tier: power.tier,
      ...(mode === 'possessor'
        ? {
            cost: possessorPrice(power, query.hero?.maxMana ?? Infinity),
            costChance: chanceOf((dice) => possessorPays(dice, rules, power, lender, hero)),
          }
        : { cost: SYMBIOTE_MODES[mode].mana }),
    });
    ownUp(notes, offered);
    return {
      ...(race && { monster: labelOf(race) }),
      mode,
      names: offered.map(({ name }) => name),
      powers: Object.fromEntries(await context.map(offered, (power) => [power.name, figuresOf(power)])),
      withheld: ofMaster.filter((power) => !offered.includes(power)).map(({ name }) => name),
      skillNeeded: skillNeeded(lender, mode),
      ...failure(rules, lender, mode, hero),
    };
  },
};

function madeUp(rules: TomeRuleset, { level, spells, flags = [] }: MonsterQuery): Lender {
  if (!spells) throw badField('missing', 'monster', 'needs a name, an index, or a level and spells');
  const allSpells = [...rules.tables.powers, ...NOT_POWERS];
  const allFlags =
    flags.length === 0
      ? []
      : [...new Set(['powerful', ...rules.tables.monsters.flatMap((race) => race.flags)])];
  const named =
    (table: readonly (Named | string)[], kind: string) =>
    (name: string, at: number): string => {
      const found = find(table, name, { kind, path: `monster.${kind}s[${at}]`, rules: rules.id });
      return typeof found === 'string' ? found : found.name;
    };
  return {
    level: needed(level, 'monster.level'),
    spells: spells.map(named(allSpells, 'spell')),
    flags: flags.map(named(allFlags, 'flag')),
  };
}

function failure(
  rules: TomeRuleset,
  lender: Lender,
  mode: PowerMode,
  hero: TomeHero,
): { failChance?: number } {
  if (mode === 'possessor' || hero.symbiosis < skillNeeded(lender, mode)) return {};
  return { failChance: chanceOf((dice) => symbioteFails(dice, rules, mode, hero)) };
}

function ownUp(notes: Notes, offered: readonly Power[]): void {
  if (offered.length > 0) notes.assume('the hero has enough mana, and is neither stunned nor hasted');
  if (offered.some((power) => 'element' in power))
    notes.leaveOut("the target's resistances and saving throw");
}
