import { ATTRIBUTES, type Weapon } from '../base/hero.ts';
import { writeStrength } from '../base/hero-strength.ts';
import { listed } from '../base/text.ts';
import type { Hero } from '../index.ts';
import { capitalized } from './figures.ts';

const joined = (parts: readonly (string | number | false | undefined)[], between = ', '): string =>
  parts.filter(Boolean).join(between);

const who = ({ level, race, role }: Hero): string => joined([level && `level ${level}`, race, role], ' ');

const isHurt = ({ hp, currentHp }: Hero): boolean => currentHp !== undefined && currentHp !== hp;

function hitPoints(hero: Hero): string | undefined {
  const figure = joined([isHurt(hero) && hero.currentHp, hero.hp], ' of ');
  return figure ? `${figure} hit point${figure === '1' ? '' : 's'}` : undefined;
}

/** "Level 14 elf wizard". */
export const heroTitle = (hero: Hero): string => capitalized(who(hero) || 'a hero');

/** "Level 14 elf wizard, 61 of 88 hit points, confused". */
export function heroInWords(hero: Hero): string {
  return capitalized(joined([who(hero) || 'a hero', hitPoints(hero), ...(hero.conditions ?? [])]));
}

/** "Level 14 elf wizard, Int 19, Wis 13", and then the hit points of one who is hurt, and any conditions. */
export function casterInWords(hero: Hero): string {
  const { int, wis, cha, gender, conditions = [] } = hero;
  // Every dump has Charisma, but only a game that reads gender casts by it.
  const showsCha = cha && (gender || !int || !wis);
  const state = [isHurt(hero) && hitPoints(hero), ...conditions];
  return capitalized(
    joined([who(hero), int && `Int ${int}`, wis && `Wis ${wis}`, showsCha && `Cha ${cha}`, ...state]),
  );
}

/** With the hero's mana and piety, where the answer has the most mana. */
export function casterWithMana(hero: Hero, maxMana: number | undefined): string {
  const { energy, god, piety } = hero;
  if (maxMana === undefined) return casterInWords(hero);
  const mana = `${energy === undefined || energy === maxMana ? '' : `${energy} of `}${maxMana} mana`;
  return joined([
    casterInWords(hero),
    mana,
    god && piety !== undefined && `${piety} piety with ${capitalized(god)}`,
  ]);
}

const FIGURES = [
  ['ac', 'AC'],
  ['dr', 'DR'],
  ['magicCancellation', 'own MC'],
  ['speed', 'speed'],
  ['luck', 'luck'],
  ['depth', 'depth'],
  ['savingThrow', 'saving throw'],
  ['symbiosis', 'Symbiosis'],
  ['possession', 'Possession'],
  ['baseHp', 'base hit points'],
  ['maxMana', 'mana'],
  ['toDam', 'damage bonus'],
  ['sanity', 'sanity'],
  ['insight', 'insight'],
  ['experience', 'experience'],
  ['god', 'god'],
  ['piety', 'piety'],
  ['spellBonus', 'bonus to spell power'],
  ['manaBonus', 'bonus to mana'],
  ['stun', 'stun'],
] as const;

function weaponInWords({ dice, sides, toDam, toHit, blows }: Weapon): string {
  const signed = (bonus: number): string => (bonus < 0 ? `${bonus}` : `+${bonus}`);
  const damage = `${dice}d${sides}${toDam ? signed(toDam) : ''}`;
  return joined([damage, toHit && `${signed(toHit)} to hit`, blows && `blows ${blows}`]);
}

function symbioteInWords({ symbiote = '' }: Hero): string {
  if (typeof symbiote === 'string') return symbiote;
  const { name, index, level, hp, hasRebelled } = symbiote;
  return joined([
    name ?? `race ${index}`,
    level && `level ${level}`,
    hitPoints({ hp }),
    hasRebelled && 'has rebelled',
  ]);
}

/** A full pack would push all else off the screen. */
const MOST_CARRIED = 12;

function abridged(items: readonly string[]): string {
  const more = items.length - MOST_CARRIED;
  return joined(more > 1 ? [...items.slice(0, MOST_CARRIED), `and ${more} more, which --json lists`] : items);
}

/** All that `heroInWords` leaves out, under labels. */
export function factsOf(hero: Hero): (readonly [label: string, words: string])[] {
  const { energy, maxEnergy, skills = {}, weapon } = hero;
  const power = [...new Set([energy, maxEnergy])].filter((figure) => figure !== undefined).join(' of ');
  const figures = FIGURES.map(([key, label]) => hero[key] !== undefined && `${label} ${hero[key]}`);
  const ranks = Object.entries(skills).filter(([, rank]) => rank !== 'unskilled');
  const facts = [
    ['figures', joined([...figures, power && `energy ${power}`])],
    [
      'attributes',
      joined(
        ATTRIBUTES.map(
          (key) =>
            hero[key] &&
            `${capitalized(key)} ${key === 'str' ? writeStrength({ ...hero, str: hero[key] }) : hero[key]}`,
        ),
      ),
    ],
    ['nature', joined([hero.alignment, hero.gender])],
    ['spirits', joined(hero.spirits ?? [])],
    ['wearing', joined(hero.wearing ?? [])],
    ['wielding', joined([hero.wielding, weapon && weaponInWords(weapon), ...(hero.slays ?? [])])],
    ['symbiote', symbioteInWords(hero)],
    ['intrinsics', joined(hero.properties ?? [])],
    ['skills', joined(ranks.map(([skill, rank]) => `${skill} ${rank}`))],
    ['spells', joined(hero.spells ?? [])],
    ['carrying', abridged(hero.carrying ?? [])],
  ] as const;
  return facts.filter(([, words]) => words !== '');
}

/** A sentence for each of gear and skills that the hero has. */
export function outfitInWords({ wearing = [], wielding, skills = {} }: Hero): string[] {
  const gear = [wearing.length > 0 && `wearing ${wearing.join(', ')}`, wielding && `wielding ${wielding}`];
  const ranks = Object.entries(skills)
    .filter(([, rank]) => typeof rank === 'string' && rank !== 'unskilled')
    .map(([school, rank]) => `${rank} in ${school}`);
  return [gear.filter(Boolean).join('; '), listed(ranks)]
    .filter(Boolean)
    .map((words) => `${capitalized(words)}.`);
}

const LABELS = [
  ['role', 'role'],
  ['level', 'level'],
  ['int', 'Int'],
  ['wis', 'Wis'],
  ['ac', 'AC'],
  ['cha', 'Cha'],
  ['god', 'god'],
  ['piety', 'piety'],
  ['spellBonus', 'spell power'],
  ['stun', 'stun'],
] as const;

/** What differs between two heroes, a clause each. */
export function changesInWords(before: Hero, after: Hero): string[] {
  const only = (one: Hero, other: Hero): string[] =>
    (one.wearing ?? []).filter((item) => !other.wearing?.includes(item));
  return [
    ...only(before, after).map((item) => `${item} off`),
    ...only(after, before).map((item) => `${item} on`),
    ...(before.wielding === after.wielding ? [] : [`wielding ${after.wielding ?? 'nothing'}`]),
    ...Object.entries(after.skills ?? {})
      .filter(([school, rank]) => rank !== before.skills?.[school])
      .map(([school, rank]) => `${rank} in ${school}`),
    ...LABELS.filter(([key]) => before[key] !== after[key]).map(
      ([key, label]) => `${label} ${before[key] ?? 'none'} to ${after[key]}`,
    ),
  ];
}
