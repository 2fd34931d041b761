import type { Dice } from '../../../chance/index.ts';
import { div } from '../arithmetic.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { sideEffects, touchOf } from '../side-effects.ts';
import type { MonsterSpell } from '../tables.ts';
import type { Caster } from './choice.ts';
import { castSpell } from './effects.ts';
import { elementOnHero, reflects } from './elements.ts';
import type { Casting, Condition, Mishap } from './target.ts';

// biome-ignore format: a list of words
export const AFFLICTIONS = [
  'blinded', 'confused', 'afraid', 'paralyzed', 'slowed', 'stunned', 'poisoned', 'cut', 'hallucinating',
  'experienceDrained', 'teleported', 'summoned',
] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

/** One bit for each affliction. */
export const bitOf = (affliction: Affliction): number => 1 << AFFLICTIONS.indexOf(affliction);

/** The hit points that the hand of doom leaves. */
export function afterShare(hp: number, percent: number): number {
  return Math.max(1, hp - div(percent * hp, 100));
}

/** A hero who stands on open floor, wears nothing that counts, and is the same at each spell. */
export interface StandingHero {
  readonly savingThrow: number;
  readonly properties: ReadonlySet<string>;
  /** There is just one free square behind. Force then does most: it throws the hero there, and its ball strikes again. */
  readonly cornered?: boolean;
}

/** The solver's hero, who only notes what one spell does. */
export class Tally implements Casting {
  hpLost = 0;
  /** In percent of the hit points that are left. */
  shareLost = 0;
  sanityLost = 0;
  afflictions = 0;
  /** Over all its spells: the properties that a rule asked about, and the mishaps that may come. */
  readonly asked = new Set<string>();
  readonly mishaps = new Set<Mishap>();
  readonly experience = 0;
  private readonly rules: TomeRuleset;
  private readonly hero: StandingHero;
  private dice!: Dice;
  private throws = 0;

  constructor(rules: TomeRuleset, hero: StandingHero) {
    this.rules = rules;
    this.hero = hero;
  }

  get savingThrow(): number {
    this.asked.add('saving throw');
    return this.hero.savingThrow;
  }

  /** Starts afresh, and takes one spell. */
  take(dice: Dice, spell: MonsterSpell, caster: Caster): this {
    this.dice = dice;
    this.hpLost = this.shareLost = this.sanityLost = this.afflictions = this.throws = 0;
    castSpell(dice, this, spell, caster);
    return this;
  }

  has(property: string): boolean {
    this.asked.add(property);
    return this.hero.properties.has(property);
  }

  isBlind(): boolean {
    return false;
  }

  project(_: MonsterSpell, element: string, amount: number, radius: number): void {
    if (radius > 0 || !reflects(this.dice, this)) elementOnHero(this.dice, this, element, amount);
    if (radius > 0 && this.throws > 0) elementOnHero(this.dice, this, element, amount, 1);
  }

  hurt(amount: number): void {
    this.hpLost += amount;
  }

  hurtAsByBlow(element: string, loss: number): void {
    this.hurt(loss);
    // The others drain only stats, which are not counted.
    if (element !== 'time') return;
    const hero = { ...this.hero, ac: 0, luck: 0, level: 1, dex: 10, experience: 0 };
    const contact = { blow: touchOf(element), attacker: hero, hero, damage: () => loss };
    if (
      sideEffects(this.dice, this.rules, contact).some(({ effect }) => effect.name === 'experience drained')
    )
      this.loseExperience();
  }

  hurtByShare(percent: number): void {
    this.shareLost = percent;
  }

  loseSanity(points: number): void {
    this.sanityLost += points;
  }

  loseExperience(): void {
    this.afflict('experienceDrained');
  }

  afflict(affliction: Condition | Affliction): void {
    this.afflictions |= bitOf(affliction);
  }

  teleport(): void {
    this.afflict('teleported');
  }

  summon(): void {
    this.afflict('summoned');
  }

  throwBack(): number {
    if (!this.hero.cornered) return 2;
    return this.throws++ === 0 ? 1 : 0;
  }

  suffer(mishap: Mishap): void {
    this.mishaps.add(mishap);
  }

  // None of these outlasts the round.
  spared(): void {}
  heal(): void {}
  drainStat(): void {}
  drainMana(): void {}
  healCaster(): void {}
  hasteCaster(): void {}
  teleportCaster(): void {}
  aggravate(): void {}
  darken(): void {}
  setTraps(): void {}
}
