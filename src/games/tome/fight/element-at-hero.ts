import type { Attribute } from '../../../base/hero.ts';
import type { Rule } from '../../../chance/index.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { div } from '../arithmetic.ts';
import { elementOnHero } from '../monster-magic/elements.ts';
import {
  type Condition,
  type Destination,
  type Mishap,
  POLYMORPH,
  type Target,
} from '../monster-magic/target.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { touchOf } from '../side-effects.ts';
import { PACK, sufferEffects, takeElement } from './blows-at-hero.ts';
import { type Fight, heroHas, type Monster } from './creatures.ts';
import type { Dose } from './element-at-monster.ts';
import { disenchant } from './gear.ts';
import { afflict, drainStat, hurtHero, loseExperience, loseSanity, swapStats, wound } from './hero-harm.ts';
import { pullHero, teleport, throwBack } from './teleports.ts';

/** The hero of a fight, as a monster's element or spell meets them. */
export class HeroTarget implements Target {
  protected readonly rules: TomeRuleset;
  protected readonly fight: Fight;
  protected readonly by: Monster;
  /** Of a death. */
  private readonly cause: string;
  /** What the hero may be spared, as it goes after "the". */
  private readonly what: string;

  constructor(rules: TomeRuleset, fight: Fight, by: Monster, cause: string, what: string) {
    this.rules = rules;
    this.fight = fight;
    this.by = by;
    this.cause = cause;
    this.what = what;
  }

  get savingThrow(): number {
    return this.fight.hero.savingThrow;
  }

  get experience(): number {
    return this.fight.hero.experience;
  }

  has(property: string): boolean {
    return heroHas(this.fight.hero, property);
  }

  isBlind(): boolean {
    return turnsLeft(this.fight.hero, 'blinded') > 0;
  }

  spared(why: string): void {
    this.fight.emit?.({ type: 'unharmed', actor: this.fight.hero, what: this.what, why });
  }

  hurt(amount: number): void {
    hurtHero(this.fight, amount, this.cause, this.by);
  }

  hurtAsByBlow(element: string, loss: number): void {
    takeElement(this.fight, element, loss, this.cause, this.by);
    sufferEffects(this.rules, this.fight, touchOf(element), this.by, loss);
  }

  hurtByShare(percent: number): void {
    const { hero } = this.fight;
    this.hurt(div(percent * hero.hp, 100));
    if (hero.hp === 0) this.heal(1);
  }

  heal(amount: number): void {
    this.fight.heal(this.fight.hero, amount);
  }

  loseSanity(points: number): void {
    loseSanity(this.fight, points, this.by);
  }

  loseExperience(points: number): void {
    loseExperience(this.rules, this.fight, points);
  }

  afflict(condition: Condition, size: Rule<number>, afresh?: boolean): void {
    const { rules, fight } = this;
    if (fight.hero.gone) return;
    if (condition === 'cut' || condition === 'stunned' || condition === 'poisoned')
      wound(rules, fight, condition, size(fight.dice));
    else afflict(fight, condition, size(fight.dice), afresh);
  }

  drainStat(stat: Attribute, times: Rule<number>): void {
    const { rules, fight } = this;
    const drains = fight.hero.gone ? 0 : times(fight.dice);
    if (this.has(`sustain ${stat}`)) return;
    for (let left = drains; left > 0; left--) drainStat(rules, fight, stat);
  }

  teleport(to: Destination): void {
    const { fight } = this;
    if (fight.hero.gone) return;
    fight.countAffliction('teleported');
    if (to === 'level') fight.remove(fight.hero, 'for another level');
    else if (to === 'caster') pullHero(fight, this.by);
    else teleport(fight, fight.hero, to);
  }

  throwBack(): number {
    return throwBack(this.fight, this.fight.hero, this.by);
  }

  suffer(mishap: Mishap): void {
    const { fight } = this;
    if (fight.hero.gone) return;
    if (mishap === 'disenchanted') disenchant(fight);
    else if (mishap === 'stats swapped') swapStats(this.rules, fight);
    else if (mishap === 'polymorphed') fight.notModelled(POLYMORPH, { deadly: 'polymorph' });
    else if (mishap === 'amnesia') fight.notModelled('that the hero forgets the map and what items are');
    else if (mishap === 'pack harmed' && fight.setting.gear) fight.notModelled(PACK);
    else if (mishap === 'cursed' && fight.hero.gear.length > 0) fight.notModelled('curses on gear');
  }
}

/** What an aura or a monster's dying blast does to the hero. */
export function elementAtHero(
  rules: TomeRuleset,
  fight: Fight,
  { element, amount, by }: Dose & { by: Monster },
  distance = 0,
): void {
  elementOnHero(fight.dice, new HeroTarget(rules, fight, by, by.name, element), element, amount, distance);
}
