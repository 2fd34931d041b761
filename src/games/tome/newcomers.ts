import { type Newcomers, oneAllowed } from '../../base/birth.ts';
import { ATTRIBUTES, type Attribute, type Hero } from '../../base/hero.ts';
import { find, lookUp, type Named } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { needed, within } from '../../base/refusal.ts';
import { clamp, div } from './arithmetic.ts';
import classes from './data/origins/classes.json';
import races from './data/origins/races.json';
import { TOP_LEVEL } from './hero.ts';
import type { TomeRuleset } from './ruleset.ts';
import { POINT } from './schools/caster.ts';
import { constitutionHp, statRow } from './stats.ts';

// What p_info.txt gives a new hero, and birth.c does with it.

interface Origin extends Named {
  /** Added to the rolls, in the order of `ATTRIBUTES`. */
  readonly stats: readonly number[];
  readonly hitDie: number;
  /** Each skill's value and what a point adds to it, in thousandths. */
  readonly skills: Readonly<Partial<Record<string, readonly number[]>>>;
  /** The level at which each property is gained. */
  readonly gains: Readonly<Partial<Record<string, number>>>;
  readonly luck?: number;
}

interface ClassOrigin extends Origin {
  readonly races: readonly string[];
  /** The skills that the race does not change. */
  readonly sets?: readonly string[];
  readonly god?: string;
  readonly spells?: readonly string[];
  readonly weapon?: { readonly name: string; readonly dice: number; readonly sides: number };
  readonly armour?: readonly { readonly name: string; readonly ac: number }[];
}

const CLASSES = classes as readonly ClassOrigin[];
const RACES = races as readonly Origin[];

/** get_stats keeps eighteen dice that come to 43 to 56, which leaves each stat a mean of 12.9. */
const TYPICAL_ROLL = 13;
const POINTS_A_LEVEL = 6;

/** `part` is 0 for the values and 1 for the gains. Follows compute_skills in skills.c. */
function skillsAtBirth(role: ClassOrigin, race: Origin, part: 0 | 1): Record<string, number> {
  const sums = Object.keys({ ...role.skills, ...race.skills }).map((name) => {
    const ofRace = role.sets?.includes(name) ? 0 : (race.skills[name]?.[part] ?? 0);
    return [name, ((role.skills[name]?.[part] ?? 0) + ofRace) / POINT] as const;
  });
  return Object.fromEntries(sums.filter(([, value]) => value !== 0));
}

function typical(rules: TomeRuleset, asked: Hero, notes: Notes): ReturnType<Newcomers['typical']> {
  const role = find(CLASSES, needed(asked.role, 'hero.role'), {
    kind: 'class',
    path: 'hero.role',
    rules: rules.id,
  });
  const race = lookUp(RACES, oneAllowed(role.races, asked.race, 'race', role.name, notes) ?? '') as Origin;
  const level = within(notes.orDefault(asked.level, 1, 'the level'), 1, TOP_LEVEL, 'hero.level');
  const stats = Object.fromEntries(
    ATTRIBUTES.map((name, at) => [
      name,
      clamp(TYPICAL_ROLL + (role.stats[at] ?? 0) + (race.stats[at] ?? 0), 3, 40),
    ]),
  ) as Record<Attribute, number>;
  const skills = skillsAtBirth(role, race, 0);
  const die = role.hitDie + race.hitDie;
  const gains = [role, race].flatMap((one) => Object.entries(one.gains));
  // Follows get_extra in birth.c and calc_hitpoints in xtra1.c.
  const byLevel = Array.from({ length: TOP_LEVEL }, (_, at) => {
    const baseHp = die + Math.round((at * (die + 1)) / 2);
    const whole = Math.max(at + 2, baseHp + constitutionHp(rules, { con: stats.con, level: at + 1 }));
    const gained = gains.filter(([, from = 1]) => from <= at + 1).map(([name]) => name);
    return {
      hp: whole - div(whole * Math.floor(skills.sorcery ?? 0), 100),
      baseHp,
      depth: at + 1,
      properties: [...new Set(gained)],
    };
  });
  const { god, spells = [], weapon, armour = [] } = role;
  notes.assume('hit points are the mean for the level, and the depth is the level');
  notes.assume(
    'stats are typical of a new hero with no subrace, and neither they nor spells or gear have grown',
  );
  if (level > 1) notes.assume(`none of the hero's ${POINTS_A_LEVEL * (level - 1)} skill points is spent`);
  notes.leaveOut("a new hero's piety, supplies and launcher, and what skill and stats add to blows");
  const hero: Hero = {
    role: role.name,
    race: race.name,
    level,
    ...byLevel[level - 1],
    ...stats,
    ac: armour.reduce((sum, { ac }) => sum + ac, statRow(rules, stats.dex).dexAc),
    speed: 0,
    luck: race.luck ?? 0,
    skills,
    skillGains: skillsAtBirth(role, race, 1),
    symbiosis: Math.max(0, Math.floor(skills.symbiosis ?? 0)),
    possession: Math.max(0, Math.floor(skills.possession ?? 0)),
    ...(god && { god }),
    spells,
    wearing: armour.map(({ name }) => name),
    ...(weapon && { wielding: weapon.name, weapon: { dice: weapon.dice, sides: weapon.sides } }),
  };
  return { hero, byLevel };
}

export function tomeNewcomers(rules: TomeRuleset): Newcomers {
  return {
    optionsFor: ({ role = '' }) => ({
      races: lookUp(CLASSES, role)?.races ?? [],
      genders: [],
      alignments: [],
    }),
    typical: (asked, notes) => typical(rules, asked, notes),
  };
}
