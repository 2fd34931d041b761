import { turnsLeft } from '../../../engine/actor.ts';
import { SLOWING } from '../speed.ts';
import type { Boon, Fight, HeroCreature } from './creatures.ts';

/** Those that are the same from any source, by their condition. */
export const BOONS = {
  heroic: { hp: 10, toHit: 12, properties: ['fear resistance'] },
  berserk: { hp: 30, toHit: 24, ac: -10, properties: ['fear resistance'] },
  blessed: { ac: 5, toHit: 10 },
  holy: { luck: 5, properties: ['hold life'] },
  'sure of aim': { toHit: 15, toDam: 15 },
  invulnerable: { ac: 100 },
  'shielded by mana': {},
  'protected from evil': {},
  'warded against acid': { properties: ['acid opposition'] },
  'warded against lightning': { properties: ['shock opposition'] },
  'warded against fire': { properties: ['fire opposition'] },
  'warded against cold': { properties: ['cold opposition'] },
  'warded against poison': { properties: ['poison opposition'] },
  'warded against chaos': { properties: ['chaos resistance', 'confusion resistance'] },
  'seeing the invisible': { properties: ['see invisible'] },
  venomous: {},
  telepathic: { properties: ['telepathy'] },
  levitating: { properties: ['levitation'] },
  reflecting: { properties: ['reflection'] },
  wraithlike: { ac: 50, properties: ['reflection', 'wraith form'] },
} satisfies Record<string, Boon>;

/** The conditions whose boon depends on its source. */
type Varying = 'shielded' | 'invisible' | 'regenerating';

function isLent({ boons }: HeroCreature, property: string): boolean {
  return Object.values(boons).some(({ properties }) => properties?.includes(property));
}

function shift(
  hero: HeroCreature,
  { ac = 0, toHit = 0, toDam = 0, luck = 0, hp = 0 }: Boon,
  sign: number,
): void {
  const { weapon } = hero;
  hero.ac += sign * ac;
  hero.luck += sign * luck;
  hero.maxHp = Math.max(1, hero.maxHp + sign * hp);
  hero.weapon = { ...weapon, toHit: weapon.toHit + sign * toHit, toDam: weapon.toDam + sign * toDam };
}

/** Starts a timed effect, or sets its turns anew. */
export function grant(fight: Fight, condition: keyof typeof BOONS, turns: number): void;
export function grant(fight: Fight, condition: Varying, turns: number, boon: Boon): void;
export function grant(fight: Fight, condition: string, turns: number, given?: Boon): void {
  const { hero } = fight;
  const boon: Boon = given ?? BOONS[condition as keyof typeof BOONS];
  const { hp } = hero;
  withdraw(hero, condition);
  // What the hero has for good is left off the list, so that it stays when the boon goes.
  const properties = boon.properties?.filter((one) => !hero.properties.has(one) || isLent(hero, one));
  for (const property of properties ?? []) hero.properties.add(property);
  hero.boons = { ...hero.boons, [condition]: { ...boon, properties } };
  shift(hero, boon, 1);
  hero.hp = Math.min(hp, hero.maxHp);
  fight.setTimer(hero, condition, turns);
}

/** Takes back what a condition gave, if anything. */
export function withdraw(hero: HeroCreature, condition: string): void {
  if (!Object.hasOwn(hero.boons, condition)) return;
  const { [condition]: boon = {}, ...others } = hero.boons;
  hero.boons = others;
  for (const property of boon.properties ?? []) if (!isLent(hero, property)) hero.properties.delete(property);
  shift(hero, boon, -1);
  hero.hp = Math.min(hero.hp, hero.maxHp);
}

/** Ends a timed condition early, as if it had run out. */
export function dispel(fight: Fight, condition: string): void {
  const { hero } = fight;
  if (turnsLeft(hero, condition) === 0) return;
  fight.setTimer(hero, condition, 0);
  lapse(hero, condition);
}

/** Lessens a wound to so many points. */
export function ease(fight: Fight, condition: 'cut' | 'stunned' | 'poisoned', points = 0): void {
  const { hero } = fight;
  if (hero[condition] > 0 && points === 0) fight.emit?.({ type: 'recovered', actor: hero, condition });
  hero[condition] = points;
}

/** Undoes a timed condition whose timer has ended. */
export function lapse(hero: HeroCreature, condition: string): void {
  withdraw(hero, condition);
  if (condition === 'paralyzed') hero.properties.delete(condition);
  if (condition === 'slowed') hero.speed += SLOWING;
  if (condition === 'hasted') setHaste(hero, 0);
}

/** One haste replaces another (`set_fast` in xtra2.c). */
export function setHaste(hero: HeroCreature, bonus: number): void {
  hero.speed += bonus - hero.haste;
  hero.haste = bonus;
}
