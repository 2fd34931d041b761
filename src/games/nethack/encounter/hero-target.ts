import { turnsLeft } from '../../../core/actor.ts';
import type { Property } from '../../../core/property.ts';
import type {
  Affliction,
  GearHarm,
  Stacking,
  Stat,
  Summons,
  Target,
  Trait,
  Upheaval,
} from '../../../core/target.ts';
import { GEAR_TRAITS } from '../gear/traits.ts';
import { afflict, aggravate, drainEnergy, lowerAttribute, lowerLevel, lowerMaxHp } from './afflictions.ts';
import type { Battle, Fighter, Monster } from './creatures.ts';
import { destroyArmor } from './gear/armor-harm.ts';
import { curseItems } from './gear/curses.ts';
import { burnArmor, type Element, type ItemClass, ruinItems } from './gear/item-harm.ts';
import { refit } from './gear/refit.ts';
import type { CombatRules } from './rules.ts';
import { cloneWizard, summonInsects, summonNasties } from './summons.ts';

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

/** The hero of an encounter, as one monster's spell acts on it. A variant with more spells extends it. */
export class HeroTarget implements Target {
  declare protected readonly rules: CombatRules;
  declare protected readonly arena: Battle;
  declare protected readonly hero: Fighter;
  declare protected readonly caster: Monster;

  constructor(rules: CombatRules, arena: Battle, caster: Monster) {
    this.rules = rules;
    this.arena = arena;
    this.hero = arena.hero;
    this.caster = caster;
  }

  get role(): string {
    return this.hero.role.name;
  }

  has(property: Property | Trait): boolean {
    const { properties, gear, innate } = this.hero;
    if (properties.has(property as Property)) return true;
    if (property === 'intrinsic invisibility') return innate.properties.includes('invisibility');
    return Boolean(GEAR_TRAITS.get(property)?.(gear, properties));
  }

  hurt(amount: number, cause: string): boolean {
    this.arena.hurt(this.hero, amount, cause, this.caster);
    return !this.hero.gone;
  }

  wound(amount: number, spared: number, cause: string): void {
    const { hp } = this.hero;
    this.hurt(amount < hp ? amount : hp - spared, cause);
  }

  afflict(affliction: Affliction, turns: number, stacking: Stacking): void {
    afflict(this.arena, this.hero, affliction, turns, stacking);
  }

  suffers(affliction: Affliction): boolean {
    return turnsLeft(this.hero, affliction) > 0;
  }

  rid(what: Affliction | 'intrinsic invisibility'): void {
    const { rules, arena, hero } = this;
    if (what !== 'intrinsic invisibility') arena.setTimer(hero, what, 0);
    else {
      hero.innate = {
        ...hero.innate,
        properties: hero.innate.properties.filter((own) => own !== 'invisibility'),
      };
      refit(rules, arena, hero.gear);
    }
  }

  stat(stat: Stat): number {
    return this.hero[stat];
  }

  drain(stat: Stat, amount: number): void {
    const { arena } = this;
    if (stat === 'maxHp') lowerMaxHp(arena, amount);
    else if (stat === 'energy') drainEnergy(arena, amount);
    else if (stat === 'level')
      for (let left = amount; left > 0 && this.hero.level > 1; left--) lowerLevel(this.rules, arena);
    else if (stat === 'ac' || stat === 'luck') arena.notModelled(`a spell's drain of ${stat}`);
    else lowerAttribute(arena, stat, amount);
  }

  harmGear(harm: GearHarm, strength: number): void {
    const { rules, arena } = this;
    if (!arena.setting.gear) return;
    const ruin = RUINS[harm];
    if (harm === 'fire pillar') burnArmor(rules, arena);
    if (ruin) ruinItems(rules, arena, ruin[0], strength, ruin[1]);
    else if (harm === 'curse items') curseItems(rules, arena);
    else if (harm === 'destroy armor') destroyArmor(rules, arena);
    else arena.notModelled(`the effect '${harm}' on the hero's items`);
  }

  summon(summons: Summons, count: number): void {
    const { rules, arena, caster } = this;
    arena.countAffliction('summoned');
    if (summons === 'nasties') summonNasties(rules, arena, caster, count);
    else if (summons === 'insects') summonInsects(rules, arena, count);
    else if (summons === 'clone') cloneWizard(rules, arena, caster);
    else arena.notModelled(`a summons of the kind '${summons}'`);
  }

  upheave({ kind }: Upheaval): void {
    if (kind === 'aggravate') aggravate(this.arena);
    else this.arena.notModelled(`the effect '${kind}' on the room`);
  }
}
