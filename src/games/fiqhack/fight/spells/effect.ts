import type { Heading, Point } from '../../../../engine/geometry.ts';
import type { Property, Spell } from '../../../hack/index.ts';
import { heroSpells36, type SpellSource, saves, spellSource } from '../../../hack/index.ts';
import { type Creature, type Fight, type HeroCreature, has, isMonster } from '../creatures.ts';

/** One successful cast. */
export interface Cast {
  readonly fight: Fight;
  readonly caster: Creature;
  readonly spell: Spell;
  /** In the spell's school, from 0 to 3. */
  readonly rank: number;
  readonly heading: Heading;
  readonly at: Point;
}

/**
 * Where a spell goes. A `beam`, `ray` or `missile` takes a direction; a missile bursts on the first thing in its way. A
 * `barrage` takes any square in sight, a `summons` a creature's, and a `leap` a free one.
 */
export type Form = 'self' | 'beam' | 'ray' | 'missile' | 'barrage' | 'summons' | 'leap';

export interface Effect {
  form(rank: number): Form;
  apply(cast: Cast): void;
}

/** What a spell does to one creature that it reaches. */
export type Strike = (cast: Cast, target: Creature) => void;

/** A ray that strikes a wall aslant comes straight back one time in this many. */
export const BOUNCE = 20;
/** How far a barrage or a summons can be thrown. */
export const THROW_RANGE = 10;

export function always(form: Form, apply: Effect['apply']): Effect {
  return { form: () => form, apply };
}

export function isAtSelf({ heading }: Cast): boolean {
  return heading.dx === 0 && heading.dy === 0;
}

export function spare({ fight, spell }: Cast, target: Creature, why: string): true {
  fight.emit?.({ type: 'unharmed', actor: target, what: spell.name, why });
  return true;
}

/** Whether the target has a protection; if so, it is seen to work. */
export function isProof(cast: Cast, target: Creature, property: Property): boolean {
  return has(target, property) && spare(cast, target, property);
}

/** The resistance roll. Follows resist in zap.c. */
export function makesSave({ fight, caster }: Cast, target: Creature): boolean {
  return saves(fight.dice, target, caster.level);
}

/** The same where it stops the spell outright, which is never for the hero. */
export function shrugsOff(cast: Cast, target: Creature): boolean {
  return isMonster(target) && makesSave(cast, target) && spare(cast, target, 'resisted');
}

export function harm({ fight, spell, caster }: Cast, target: Creature, amount: number): void {
  fight.hurt(target, amount, spell.name, caster);
  if (target === caster && target.gone && isMonster(target)) fight.countAffliction('casterDied');
}

export function slay(cast: Cast, target: Creature): void {
  harm(cast, target, Infinity);
}

export function provoke({ fight, caster }: Cast, target: Creature): void {
  if (!isMonster(caster) && isMonster(target) && target.side === 'peaceful') fight.setSide(target, 'hostile');
}

/** Counts, for the answer, what has befallen the hero. */
export function countOnHero({ fight }: Cast, target: Creature, affliction: string): void {
  if (!isMonster(target)) fight.countAffliction(affliction);
}

/** Counts what a monster has done to itself. */
export function countOnSelf({ fight, caster }: Cast, target: Creature, affliction: string): void {
  if (target === caster && isMonster(target)) fight.countAffliction(affliction);
}

function asInNetHack(hero: HeroCreature, spell: Spell): SpellSource {
  return spellSource(heroSpells36, hero, hero.dex, spell);
}

/** Only the hero has a bonus to hit with a ray, and it is NetHack's. */
export function hitBonus({ caster, spell }: Cast): number {
  return isMonster(caster) ? 0 : asInNetHack(caster, spell).aim;
}

/** 2 for a knight with the quest artifact, and else 1. */
export function might({ caster, spell }: Cast): number {
  return isMonster(caster) ? 1 : asInNetHack(caster, spell).might;
}

/** The hero's alone. Follows spell_damage_bonus in zap.c. */
export function damageBonus({ caster }: Cast): number {
  const { int, level } = caster;
  if (isMonster(caster)) return 0;
  if (int < 10) return -3;
  return level < 5 || int < 14 ? 0 : int <= 18 ? 1 : 2;
}
