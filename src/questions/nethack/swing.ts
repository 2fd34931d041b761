import * as v from 'valibot';
import type { Hero } from '../../base/hero.ts';
import { heroSchema } from '../../base/hero-schema.ts';
import { lookUp } from '../../base/names.ts';
import { Notes } from '../../base/notes.ts';
import { needed } from '../../base/refusal.ts';
import { fields, name, whole } from '../../base/schema.ts';
import { type Dice, solve } from '../../chance/index.ts';
import type { Setting } from '../../engine/arena.ts';
import type { Combat, HeroCreature, Monster, Species } from '../../games/hack/index.ts';
import {
  gripOf,
  hasFlag,
  hitOf,
  modelHero,
  newMonster,
  noteBlow,
  rollToHit,
  speciesMeant,
} from '../../games/hack/index.ts';
import type { NetHackFightRuleset } from '../../games/nethack/internal.ts';
import { type Question, queryOf } from '../question.ts';

const schema = queryOf({
  /** Needs `role` and `level`. `str`, `dex`, `luck`, `race`, `skills`, `wielding` and `wearing` count. */
  hero: heroSchema,
  /** Hostile, awake and without gear, with very many hit points. */
  monster: fields({ name, level: v.optional(whole(0, 50)) }),
});

export interface SwingFigures {
  readonly monster: { readonly name: string; readonly level: number };
  /** The chance that a roll to hit succeeds, even for no damage. With a second punch, that either does. */
  readonly hit: number;
  /** The chance of death whatever the hit points: beheading, bisecting, deadly poison. */
  readonly kill: number;
  /** The hit points lost, with drained ones; 0 for a miss. Kills are left out, so it sums to 1 less `kill`. */
  readonly damage: Readonly<Record<string, number>>;
  /** With a kill as 0. */
  readonly meanDamage: number;
}

const [MISSED, KILLED] = [-1, -2];
const AT_REST: Setting = {
  ...{ moves: false, summons: false, speed: false, timers: false },
  ...{ melee: false, healing: false, gear: false, acts: false },
};

/** The damage of one attack, or one of the two ends above. */
function attack(dice: Dice, combat: Combat, hero: HeroCreature, monster: Monster): number {
  const grip = gripOf(dice, combat, hero);
  let total = MISSED;
  for (let blows = grip === 'two punches' ? 2 : 1; blows > 0; blows--) {
    const roll = rollToHit(dice, combat, hero, monster);
    if (roll === 0) continue;
    const { damage, fatal, staggers } = hitOf(dice, combat, hero, monster, roll, grip);
    if (fatal) return KILLED;
    total = Math.max(0, total) + damage;
    // It reels out of reach.
    if (staggers) break;
  }
  return total;
}

function swinger(ruleset: NetHackFightRuleset, given: Hero, notes: Notes): HeroCreature {
  const role = needed(given.role, 'hero.role');
  const [str, dex] = [notes.orDefault(given.str, 10, 'Str'), notes.orDefault(given.dex, 10, 'Dex')];
  const luck = notes.orDefault(given.luck, 0, 'Luck');
  if (str > 25) notes.assume(`Str ${str} counts as 18`);
  // What a whole fight would assume of the hero has no bearing on one blow.
  const hero = modelHero(ruleset, { hp: 1, ...given, role, str, dex, luck }, new Notes(), AT_REST);
  noteBlow(ruleset, hero, notes);
  return hero;
}

/** A were-creature is made in its human form, the later of its two records. */
function humanForm({ tables }: NetHackFightRuleset, text: string, notes: Notes): Species | undefined {
  const meant = lookUp(tables.monsters, text);
  const human =
    meant && hasFlag(meant, 'were') ? tables.monsters.findLast(({ name }) => name === meant.name) : undefined;
  if (human) notes.assume(`the ${human.name} is in human form, in which it is easier to hit`);
  return human;
}

/** What one melee attack of the hero's does to one monster. */
export const question: Question<typeof schema, NetHackFightRuleset, SwingFigures> = {
  schema,
  figures: { chance: 'hit kill damage', mean: 'meanDamage', count: 'monster' },
  answer(query, ruleset, { notes }) {
    const hero = swinger(ruleset, query.hero, notes);
    const search = { kind: 'monster', path: 'monster.name', rules: ruleset.id };
    const species =
      humanForm(ruleset, query.monster.name, notes) ??
      speciesMeant(ruleset.tables.monsters, query.monster.name, search, notes);
    const level = notes.orDefault(query.monster.level, species.level, "the monster's level");
    const monster = newMonster({ hero }, species, level, Infinity);
    notes.assume('the monster is awake and wears no armour');
    if (species.attacks.some(({ type }) => type === 'passive'))
      notes.leaveOut(`what the ${species.name} does to a hero who strikes it`);
    if (hero.weapon && species.name === 'shade')
      notes.leaveOut("the shade's immunity to all weapons but silver");

    const ends = solve((dice) => attack(dice, ruleset.combat, hero, monster));
    const { [KILLED]: kill = 0, ...damage } = ends.map((end) => (end === MISSED ? 0 : end)).toJSON();
    return {
      monster: { name: species.name, level },
      hit: ends.map((end) => (end === MISSED ? 0 : 1)).atLeast(1),
      kill,
      damage,
      meanDamage: ends.map((end) => Math.max(0, end)).mean(),
    };
  },
};
