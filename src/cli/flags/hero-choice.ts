import { conditionsNamed } from '../../base/conditions.ts';
import { lookUp } from '../../base/names.ts';
import { type Noted, Notes } from '../../base/notes.ts';
import { badField, Refusal } from '../../base/refusal.ts';
import { listed } from '../../base/text.ts';
import { type Answer, ask, type Hero, rulesetNamed, rulesetsAnswering } from '../../index.ts';
import { kindOf, wardrobeOf } from '../../present/games.ts';
import { giftsChanged, giftsOf } from '../../present/gifts.ts';
import { readHeroFiles } from '../input/hero-files.ts';
import type { Reading } from '../print/reading.ts';
import { changesHero, type HeroFlags } from './hero.ts';
import { type Rules, rulesFor, settledRules } from './rules.ts';
import { usualHero } from './usual-hero.ts';
import { given } from './values.ts';

/** Its notes are those of reading and dressing the hero. */
export interface HeroChoice extends Noted {
  readonly rules: Rules;
  /** The file's hero as the flags change it, or the hero that they describe; empty if there is neither. */
  readonly hero: Hero;
  readonly files: readonly string[];
  /** Whether a kept hero is among them. Like flags, it may leave figures unsaid. */
  readonly isKept: boolean;
  /** What the files alone gave. */
  readonly sheet: Answer<'sheet'> | undefined;
  /** Whether any flag describes or changes the hero. */
  readonly isChanged: boolean;
}

/** The questions whose answers turn on the hero's spell skills. */
const CASTING = ['cast', 'advise', 'strike'];

/** A hero with no file has the skills that the role starts with. */
async function newcomer(role: string, rules: Rules, notes: Notes): Promise<Hero> {
  if (!rulesetsAnswering('cast').includes(rulesetNamed(rules.rules).id)) return {};
  const skills = lookUp((await ask({ ask: 'choices', ...rules })).roles, role)?.skills ?? {};
  const schools = Object.keys(skills);
  if (schools.length === 0) return {};
  notes.assume(`the role starts basic in ${listed(schools)}; --skill sets other ranks`);
  return { skills };
}

/** Likewise with weapons, for a hero who is to strike with one. */
async function trained(hero: Hero, role: string, rules: Rules, notes: Notes): Promise<Hero> {
  const skills = lookUp((await ask({ ask: 'choices', ...rules })).roles, role)?.weaponSkills ?? {};
  const names = Object.keys(skills);
  if (names.length === 0) return hero;
  notes.assume(`the role starts basic in ${listed(names)}; --skill sets other ranks`);
  return { ...hero, skills: { ...skills, ...hero.skills } };
}

async function dressed(own: Hero, flags: HeroFlags, rules: Rules, notes: Notes): Promise<Hero> {
  const { carry, wear, remove, wield } = flags;
  const hero = carry ? { ...own, carrying: [...(own.carrying ?? []), ...carry] } : own;
  if (!wear && !remove && wield === undefined) return hero;
  const id = wardrobeOf(rules.rules) ?? rules.rules;
  const wardrobe = id === rules.rules ? rules : { rules: id };
  const answer = await ask({ ask: 'dress', ...wardrobe, hero, wear, remove, wield });
  notes.adopt(answer);
  return answer.hero;
}

/** Figures such as `--int` are as the game would show them, so they are set once the hero is dressed. */
function described({ race: ownRace, currentHp: ownHp, strPercent, ...hero }: Hero, flags: HeroFlags): Hero {
  const { role, hp, ac, depth, luck, str, dex, con, int, wis, speed, energy, skill, has } = flags;
  const { savingThrow, sanity, symbiote, body, symbiosis, possession } = flags;
  // The file's race may be one that the new role never has.
  const race = flags.race ?? (role === undefined ? ownRace : undefined);
  const isAboveMost = energy !== undefined && energy > (hero.maxEnergy ?? energy);
  return {
    ...hero,
    ...given({ role, race, level: flags.xl, hp, ac, depth, luck, dex, con, int, wis, speed, energy }),
    ...given({
      cha: flags.cha,
      dr: flags.dr,
      ...({ gender: flags.gender, alignment: flags.alignment } as Hero),
    }),
    ...given({ str: str?.str, strPercent: str ? str.strPercent : strPercent }),
    ...given({ magicCancellation: flags.mc, savingThrow, sanity, symbiote, body, symbiosis, possession }),
    ...given({
      currentHp: currentHpOf(ownHp, flags.hp ?? hero.hp, flags),
      conditions: conditionsOf(hero, flags),
    }),
    ...given({ weapon: weaponOf(hero, flags), canPray: flags.canPray, inGehennom: flags.gehennom }),
    ...schooling(hero, flags),
    ...(isAboveMost && { maxEnergy: energy }),
    ...(skill && { skills: { ...hero.skills, ...Object.fromEntries(skill) } }),
    ...(has && { properties: [...(hero.properties ?? []), ...has] }),
  };
}

/** `--max-mana` alone means a rested hero. */
function schooling({ spells = [], slays = [], energy }: Hero, flags: HeroFlags): Hero {
  const { god, piety, maxMana, spellBonus, manaBonus, stun } = flags;
  return {
    ...given({ god, piety, maxMana, spellBonus, manaBonus, stun }),
    ...(maxMana !== undefined && energy !== undefined && { energy: flags.energy ?? maxMana }),
    ...(flags.book && { spells: [...spells, ...flags.book] }),
    ...(flags.slays && { slays: [...slays, ...flags.slays] }),
  };
}

/** `--hp` alone means a whole hero. */
function currentHpOf(
  own: number | undefined,
  most: number | undefined,
  flags: HeroFlags,
): number | undefined {
  const { hp, currentHp } = flags;
  if (currentHp === undefined) return hp === undefined ? own : undefined;
  if (most === undefined || currentHp <= most) return currentHp;
  const message = `--current-hp must be at most the maximum of ${most}, not ${currentHp}; --hp sets that`;
  throw new Refusal('out-of-range', message, 'hero.currentHp');
}

/** They add to the file's, unless `none` is among them. */
function conditionsOf({ conditions = [] }: Hero, { condition }: HeroFlags): string[] | undefined {
  if (!condition) return undefined;
  const added = condition.filter((name) => name.toLowerCase() !== 'none');
  const kept = added.length < condition.length ? [] : conditions;
  return [...new Set(conditionsNamed([...kept, ...added], 'hero.conditions'))];
}

function weaponOf(hero: Hero, { weapon, toHit }: HeroFlags): Hero['weapon'] {
  const armed = weapon ? { ...hero.weapon, ...weapon } : hero.weapon;
  if (toHit === undefined) return armed;
  if (!armed) throw new Refusal('missing', "--to-hit needs the weapon's dice too, such as --weapon 1d8");
  return { ...armed, toHit };
}

/** A role, race or level that the flags give brings its birth gifts, and takes those of the one that it replaces. */
async function gifted(
  own: Hero,
  flags: HeroFlags,
  rules: Rules,
  usualLevel: number | undefined,
  notes: Notes,
): Promise<Hero> {
  const { role = own.role, xl: level = own.level ?? usualLevel } = flags;
  if ((flags.role ?? flags.race ?? flags.xl) === undefined) return own;
  const { gifts } = await ask({ ask: 'choices', ...rules });
  const after = {
    ...own,
    role,
    race: flags.race ?? (flags.role === undefined ? own.race : undefined),
    level,
  };
  const had = giftsOf(gifts, own);
  const gained = giftsOf(gifts, after).filter((gift) => !had.includes(gift));
  if (gained.length > 0) notes.assume(`role, race and level give the hero ${listed(gained)}`);
  return { ...own, ...giftsChanged(gifts, own, after) };
}

interface Occasion {
  /** The level that a hero with none will be given. */
  readonly level?: number;
  /** The hero to change if there is no file. */
  readonly base?: Hero;
  /** Whether the hero casts spells, where the question alone does not say. */
  readonly casts?: boolean;
  /** Whether SPELLWRIGHT_HERO stands in for `--hero`. By default it does, unless there is a `base`. */
  readonly takesUsual?: boolean;
  /** Whether the command has something to say to a hero whose game lacks the question. */
  readonly isForAnyGame?: boolean;
}

/** The hero and the rules that a command's flags give for a question. */
export async function heroFrom(
  flags: HeroFlags,
  question: string,
  { base, level, casts = CASTING.includes(question), takesUsual = !base, isForAnyGame }: Occasion = {},
): Promise<HeroChoice> {
  const notes = new Notes();
  const read = flags.hero
    ? await readHeroFiles(flags.hero, flags, question)
    : takesUsual && (await usualHero(flags, question, isForAnyGame, notes));
  const { sheet, files = [], isKept = false } = read || {};
  if (sheet) notes.adopt(sheet);
  const rules = await settledRules(rulesFor(flags, question, sheet?.rules));
  const own = sheet?.hero ?? base ?? (casts && flags.role ? await newcomer(flags.role, rules, notes) : {});
  const strikes =
    question === 'swing' || (flags.wield !== undefined && !flags.weapon && !CASTING.includes(question));
  const armed = strikes && flags.role && !sheet && !base ? await trained(own, flags.role, rules, notes) : own;
  const born = CASTING.includes(question) ? armed : await gifted(armed, flags, rules, level, notes);
  const hero = described(await dressed(born, flags, rules, notes), flags);
  return { rules, hero, files, isKept, sheet, isChanged: changesHero(flags), ...notes };
}

/** Refuses to answer for a caster of whom nothing is said. */
export function checkDescribed({ sheet, isChanged, rules }: HeroChoice): void {
  if (sheet || isChanged) return;
  if (kindOf(rules.rules, 'cast') !== 'schools') throw badField('missing', 'hero', 'is missing');
  throw new Refusal(
    'missing',
    'give a character sheet with --hero FILE, or your skills, as in --skill mana=20',
  );
}

/** How the reading of the hero's files went, to spread into an answer. */
export function readingOf(choice: HeroChoice | undefined): Reading {
  const { summary, unread, warnings } = choice?.sheet ?? {};
  return given({ summary, unread, warnings });
}

/** An answer with how its hero was read, and with the notes on that hero before its own. */
export function withHeroNotes<A extends Noted>(answer: A, choice: HeroChoice | undefined): A & Reading {
  const notes = new Notes();
  if (choice) notes.adopt(choice);
  notes.adopt(answer);
  return { ...answer, ...readingOf(choice), ...notes };
}
