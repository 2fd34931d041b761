import { ATTRIBUTES } from '../../../core/hero.ts';
import type { Property } from '../../../core/property.ts';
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
} from '../../../core/target.ts';
import { MonsterCaster } from '../../nethack/encounter/caster.ts';
import { HeroTarget } from '../../nethack/encounter/hero-target.ts';
import { LEAST_ENERGY_TO_DRAIN } from '../monster-magic/useless.ts';
import type { Quarry } from './creatures.ts';
import { GEAR_HARMS } from './gear-harm.ts';
import { darken, hasTrap, LITTER, landBoulder, PIT, strew, WEB } from './ground.ts';
import { sendSpellRay } from './rays.ts';
import { quake, summonOwn } from './summons.ts';
import { CHAINED, ensnare, isAirborne } from './traps.ts';

const WORST_LUCK = -13;

/** The hero of an encounter, as dNetHack's spells act on it. */
export class QuarryTarget extends HeroTarget {
  declare protected readonly hero: Quarry;

  override has(quality: Property | Trait): boolean {
    const { gear, weapon } = this.hero;
    switch (quality) {
      case 'off the ground':
        return isAirborne(this.hero);
      case 'bad ground for a web':
        return hasTrap(this.arena, this.hero);
      case 'wielded item':
      case 'breakable weapon':
        // Dice with no name stand for a plain weapon.
        return gear.wielded ? super.has(quality) : weapon !== undefined;

      default:
        return super.has(quality);
    }
  }

  override afflict(affliction: Affliction, turns: number, stacking: Stacking): void {
    const { arena, hero } = this;
    // It counts even where a longer helplessness hides it.
    arena.countAffliction(affliction);
    if (affliction === 'webbed' || affliction === 'inPit') ensnare(arena, hero, affliction, turns);
    else if (affliction === 'punished') this.punish(turns);
    else super.afflict(affliction, turns, stacking);
    if (affliction === 'hallucinating' && arena.emit) arena.notModelled('what a hallucinating hero sees');
  }

  private punish(weight: number): void {
    const { arena, hero } = this;
    const { ball } = hero;
    hero.ball = ball ? { ...ball, weight: ball.weight + weight } : { x: hero.x, y: hero.y, weight };
    if (ball) arena.emit?.({ type: 'changed', actor: hero, what: "ball's weight", by: weight });
    else arena.emit?.({ type: 'afflicted', actor: hero, condition: CHAINED });
  }

  override suffers(affliction: Affliction): boolean {
    const { trap, ball } = this.hero;
    return affliction === 'punished'
      ? ball !== undefined
      : trap?.in === affliction || super.suffers(affliction);
  }

  override rid(what: Affliction | 'intrinsic invisibility'): void {
    const { arena, hero } = this;
    const { invisible } = hero;
    super.rid(what);
    if (invisible && !hero.invisible)
      arena.emit?.({ type: 'recovered', actor: hero, condition: 'invisible' });
  }

  override stat(stat: Stat): number {
    return stat === 'energy' && this.hero.unmetered ? LEAST_ENERGY_TO_DRAIN : super.stat(stat);
  }

  override drain(stat: Stat, amount: number): void {
    const { arena, hero } = this;
    const attribute = ATTRIBUTES.find((each) => each === stat);
    const before = hero[stat];
    if (stat === 'luck') {
      hero.luck = Math.max(WORST_LUCK, before - amount);
      if (hero.luck < before)
        arena.emit?.({ type: 'changed', actor: hero, what: 'Luck', by: hero.luck - before });
    } else if (attribute && amount < 0) {
      if (!hero.properties.has('sustain ability')) hero[attribute] -= amount;
    } else super.drain(stat, amount);
    if (stat === 'luck' || stat === 'energy') arena.countAffliction(`${stat}Drained`);
    else if (attribute && attribute !== 'str' && hero[attribute] < before)
      arena.countAffliction('statDrained');
  }

  override harmGear(harm: GearHarm, strength: number): void {
    const own = GEAR_HARMS[harm];
    if (!own) super.harmGear(harm, strength);
    else if (this.arena.setting.gear) own(this.rules, this.arena);
  }

  override summon(summons: Summons, count: number): void {
    const { rules, arena, caster } = this;
    if (!summonOwn(rules, arena, caster, summons, count)) super.summon(summons, count);
    // The game allows one summon monsters a turn among all casters.
    if (summons === 'nasties')
      for (const each of arena.monsters()) new MonsterCaster(arena, each).become('after a summons');
  }

  override upheave(upheaval: Upheaval): void {
    const { rules, arena, hero, caster } = this;
    const { kind } = upheaval;
    if (kind !== 'quake' || upheaval.side === 'west') arena.emit?.({ type: 'upheaved', kind });
    if (kind === 'aggravate') super.upheave(upheaval);
    else if (kind === 'pit') arena.board.setFeature(hero, PIT);
    else if (kind === 'quake') quake(rules, arena, caster, upheaval);
    else if (kind === 'web') arena.board.setFeature(hero, WEB);
    else if (kind === 'darkness') darken(arena);
    else if (kind === 'boulder') landBoulder(arena);
    else if (kind === 'stench') for (const other of arena.monsters()) other.fleeing ||= other !== caster;
    else strew(arena, LITTER[kind]);
  }

  ray(spell: string, _caster: Caster, strike: (victim: Target) => RayResult): void {
    sendSpellRay(this.arena, spell, this.caster, this, strike);
  }
}
