import type { Attribute } from '../../../base/hero.ts';
import { strengthSteps } from '../../../base/hero-strength.ts';
import { turnsLeft } from '../../../engine/actor.ts';
import { headingTo } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { engulferOf, helplessFor, isLifeless, isMonster, ownProperties, raceOf } from '../creature.ts';
import { corrodeByRay, shedArmor } from '../items/armor-harm.ts';
import { cancelItems, curseItems } from '../items/curses.ts';
import type { Element } from '../items/item-harm.ts';
import { ruinByRay, ruinItems } from '../items/item-harm.ts';
import type { ItemClass } from '../items/records.ts';
import { hasItemsAtRisk, refit } from '../items/refit.ts';
import { GEAR_TRAITS } from '../items/traits.ts';
import { showDefence } from '../minds/memory.ts';
import type { Property } from '../property.ts';
import {
  afflict,
  aggravate,
  changeMonster,
  drainEnergy,
  drainLevel,
  drainMonsterLevel,
  letGo,
  lowerAttribute,
  lowerLevel,
  lowerMaxHp,
  poison,
  slowHero,
} from './afflictions.ts';
import { thrivenHp } from './beams.ts';
import { sendRay } from './shapes.ts';
import type { EffectTarget, Lasting } from './source.ts';
import { cloneWizard, summonInsects, summonNamed, summonNasties } from './summons.ts';
import type {
  Affliction,
  Caster,
  GearHarm,
  RayResult,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from './target.ts';

const RUINS: Partial<Record<GearHarm, readonly [Element, (readonly ItemClass[])?]>> = {
  'fire pillar': ['fire'],
  lightning: ['shock'],
  'burn potions': ['fire', ['potion']],
  'burn scrolls': ['fire', ['scroll']],
  'burn spellbooks': ['fire', ['spellbook']],
  'freeze potions': ['cold'],
  'shock wands': ['shock', ['wand']],
  'shock rings': ['shock', ['ring']],
};

/** The armour class of a monster from inside. */
const UNMISSABLE = 20;

/** The hero or a monster in a fight, as the effects that `by` sends act on it. A variant with more effects extends it. */
export class CreatureTarget implements EffectTarget {
  declare readonly asMonster: Monster | undefined;
  declare protected readonly fight: Fight;
  declare protected readonly creature: AnyCreature;
  declare protected readonly by: AnyCreature;

  constructor(fight: Fight, creature: AnyCreature, by: AnyCreature) {
    this.asMonster = isMonster(creature) ? creature : undefined;
    this.fight = fight;
    this.creature = creature;
    this.by = by;
  }

  get role(): string | undefined {
    return isMonster(this.creature) ? undefined : this.creature.role.name;
  }

  get race(): string | undefined {
    return isMonster(this.creature) ? undefined : raceOf(this.creature);
  }

  has(quality: Property | Trait): boolean {
    const { creature } = this;
    if (creature.properties.has(quality as Property)) return true;
    if (quality === 'lifeless form') return isMonster(creature) && isLifeless(creature.species);
    if (quality === 'intrinsic invisibility') return ownProperties(creature).includes('invisibility');
    return Boolean(GEAR_TRAITS.get(quality)?.(creature.gear, creature.properties));
  }

  stat(stat: Stat): number | undefined {
    const { creature } = this;
    // Each step from 18/01 up is a point to lose.
    if (!isMonster(creature)) return stat === 'str' ? strengthSteps(creature) : creature[stat];
    if (stat === 'ac' && creature === engulferOf(this.fight)) return UNMISSABLE;
    return stat === 'ac' || stat === 'level' || stat === 'maxHp' ? creature[stat] : undefined;
  }

  noteSpared(what: string, why: string): void {
    this.fight.emit?.({ type: 'unharmed', actor: this.creature, what, why });
    this.showDefence(why);
  }

  showDefence(defence: string): void {
    if (!this.asMonster) showDefence(this.fight, defence);
  }

  hurt(amount: number, cause: string): boolean {
    const { fight, creature, by } = this;
    fight.hurt(creature, amount, by === creature && by === fight.hero ? `your own ${cause}` : cause, by);
    return !creature.gone;
  }

  wound(amount: number, spared: number, cause: string): void {
    const { hp } = this.creature;
    this.hurt(amount < hp ? amount : hp - spared, cause);
  }

  reduce(left: (hp: number) => number, cause: string): void {
    const { hp } = this.creature;
    this.hurt(hp - left(hp), cause);
  }

  capHp(cause: string): void {
    const { hp, maxHp } = this.creature;
    if (hp > maxHp) this.hurt(hp - maxHp, cause);
  }

  heal(amount: number): void {
    this.fight.heal(this.creature, amount);
  }

  thrive(): void {
    const { creature } = this;
    creature.maxHp = thrivenHp(creature.maxHp);
    this.heal(creature.maxHp);
  }

  afflict(affliction: Affliction, turns: number, stacking: Stacking): void {
    const { fight, creature } = this;
    const lullsMonster = affliction === 'asleep' && isMonster(creature);
    // Follows sleep_monst and slept_monst in mhitm.c.
    if (lullsMonster && helplessFor(creature) > 0) return;
    afflict(fight, creature, affliction, turns, stacking);
    if (lullsMonster && !engulferOf(fight)) letGo(fight, creature);
  }

  suffers(affliction: Affliction): boolean {
    return turnsLeft(this.creature, affliction) > 0;
  }

  rid(what: Affliction | 'intrinsic invisibility'): void {
    const { fight, creature } = this;
    if (what !== 'intrinsic invisibility') fight.setTimer(creature, what, 0);
    else if (isMonster(creature)) creature.invisible = false;
    else {
      const properties = creature.innate.properties.filter((own) => own !== 'invisibility');
      creature.innate = { ...creature.innate, properties };
      refit(fight, creature, creature.gear);
    }
  }

  become(state: Lasting): void {
    const { fight, creature } = this;
    if (isMonster(creature)) changeMonster(fight, creature, state);
    else if (state === 'slowed') slowHero(fight);
    else if (state === 'cancelled') cancelItems(fight, creature);
  }

  loseLevel(maxHp: number): void {
    const { fight, creature } = this;
    if (isMonster(creature)) drainMonsterLevel(fight, creature, maxHp);
    else drainLevel(fight);
  }

  poison(attribute: Attribute, deadlyOneIn: number): void {
    poison(this.fight, attribute, deadlyOneIn);
  }

  /** A monster has none of these to lose. */
  drain(stat: Stat, amount: number): void {
    const { fight, creature } = this;
    if (isMonster(creature)) return;
    if (stat === 'maxHp') lowerMaxHp(fight, amount);
    else if (stat === 'energy') drainEnergy(fight, amount);
    else if (stat === 'level')
      for (let left = amount; left > 0 && creature.level > 1; left--) lowerLevel(fight);
    else if (stat === 'ac' || stat === 'luck') fight.notModelled(`a spell's drain of ${stat}`);
    else lowerAttribute(fight, stat, amount);
  }

  exposeItems(element: Element, strength: number, to: 'ray' | 'blast' | 'touch'): void {
    const { fight, creature } = this;
    if (!hasItemsAtRisk(fight, creature)) return;
    if (to === 'ray') ruinByRay(fight, creature, element, strength);
    else {
      if (to === 'blast' && element === 'fire') fight.rules.burnArmor(fight, creature);
      ruinItems(fight, creature, element, strength);
    }
  }

  corrodeGear(): void {
    if (hasItemsAtRisk(this.fight, this.creature)) corrodeByRay(this.fight, this.creature);
  }

  shedArmor(): boolean {
    return shedArmor(this.fight, this.creature);
  }

  harmGear(harm: GearHarm, strength: number): void {
    const { fight, creature } = this;
    if (!hasItemsAtRisk(fight, creature)) return;
    const ruin = RUINS[harm];
    if (harm === 'fire pillar') fight.rules.burnArmor(fight, creature);
    if (ruin) ruinItems(fight, creature, ruin[0], strength, ruin[1]);
    else if (harm === 'curse items') curseItems(fight, creature);
    else if (harm === 'destroy armor') fight.rules.destroyArmor(fight, creature);
    else fight.notModelled(`the effect '${harm}' on the hero's items`);
  }

  summon(summons: Summons, count: number): void {
    const { fight, by } = this;
    fight.countAffliction('summoned');
    if (summons === 'nasties' && isMonster(by)) summonNasties(fight, by, count);
    else if (summons === 'insects') summonInsects(fight, count);
    else if (summons === 'clone' && isMonster(by)) cloneWizard(fight, by);
    else fight.notModelled(`a summons of the kind '${summons}'`);
  }

  summonNamed(monster: string, count: number): void {
    summonNamed(this.fight, this.by, this.creature, monster, count);
  }

  /** The ray goes on past the hero, bounces, and may come back on its caster. */
  ray(name: string, _caster: Caster, strike: (target: Target) => RayResult): void {
    const { fight, by } = this;
    const path = { name, from: by, heading: headingTo(by, fight.hero), bounce: fight.rules.combat.rayBounce };
    sendRay(fight, path, (creature) => {
      if (!isMonster(creature)) return strike(this);
      return fight.setting.onlyAttacks ? 'missed' : strike(new CreatureTarget(fight, creature, by));
    });
  }

  upheave({ kind }: Upheaval): void {
    if (kind === 'aggravate') aggravate(this.fight);
    else this.fight.notModelled(`the effect '${kind}' on the room`);
  }
}
