import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../../../base/hero.ts';
import type {
  Affliction,
  GearHarm,
  Monster,
  Property,
  Stacking,
  Stat,
  Summons,
  Trait,
  Upheaval,
} from '../../hack/index.ts';
import { CasterInFight, CreatureTarget } from '../../hack/index.ts';
import { LEAST_ENERGY_TO_DRAIN } from '../monster-magic/useless.ts';
import type { DNetHackHero } from './creatures.ts';
import { GEAR_HARMS } from './gear-harm.ts';
import { darken, hasTrap, LITTER, landBoulder, PIT, strew, WEB } from './ground.ts';
import { releaseGas, throwHero, weakenArmor, weakenWeapon } from './spells-3.25.ts';
import { quake, summonOwn } from './summons.ts';
import { CHAINED, ensnare, isAirborne } from './traps.ts';

const WORST_LUCK = -13;

/** The hero of an encounter, as dNetHack's spells act on it. */
export class DNetHackTarget extends CreatureTarget {
  declare protected readonly creature: DNetHackHero;
  declare protected readonly by: Monster;

  override has(quality: Property | Trait): boolean {
    const { gear, weapon } = this.creature;
    switch (quality) {
      case 'off the ground':
        return isAirborne(this.creature);
      case 'bad ground for a web':
        return hasTrap(this.fight, this.creature);
      case 'wielded item':
      case 'breakable weapon':
        // Dice with no name stand for a plain weapon.
        return gear.wielded ? super.has(quality) : weapon !== undefined;

      default:
        return super.has(quality);
    }
  }

  override afflict(affliction: Affliction, turns: number, stacking: Stacking): void {
    const { fight, creature: hero } = this;
    // It counts even where a longer helplessness hides it.
    fight.countAffliction(affliction);
    if (affliction === 'webbed' || affliction === 'inPit') ensnare(fight, hero, affliction, turns);
    else if (affliction === 'punished') this.punish(turns);
    else super.afflict(affliction, turns, stacking);
    if (affliction === 'hallucinating' && fight.emit) fight.notModelled('what a hallucinating hero sees');
  }

  private punish(weight: number): void {
    const { fight, creature: hero } = this;
    const { ball } = hero;
    hero.ball = ball ? { ...ball, weight: ball.weight + weight } : { x: hero.x, y: hero.y, weight };
    if (ball) fight.emit?.({ type: 'changed', actor: hero, what: "ball's weight", by: weight });
    else fight.emit?.({ type: 'afflicted', actor: hero, condition: CHAINED });
  }

  override suffers(affliction: Affliction): boolean {
    const { trap, ball } = this.creature;
    return affliction === 'punished'
      ? ball !== undefined
      : trap?.in === affliction || super.suffers(affliction);
  }

  override rid(what: Affliction | 'intrinsic invisibility'): void {
    const { fight, creature: hero } = this;
    const { invisible } = hero;
    super.rid(what);
    if (invisible && !hero.invisible)
      fight.emit?.({ type: 'recovered', actor: hero, condition: 'invisible' });
  }

  override stat(stat: Stat): number | undefined {
    return stat === 'energy' && this.creature.unmetered ? LEAST_ENERGY_TO_DRAIN : super.stat(stat);
  }

  override drain(stat: Stat, amount: number): void {
    const { fight, creature: hero } = this;
    const attribute = ATTRIBUTES.find((each) => each === stat);
    const before = hero[stat];
    if (stat === 'luck') {
      hero.luck = Math.max(WORST_LUCK, before - amount);
      if (hero.luck < before)
        fight.emit?.({ type: 'changed', actor: hero, what: 'Luck', by: hero.luck - before });
    } else if (attribute && amount < 0) {
      hero[attribute] -= amount;
      fight.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[attribute], by: -amount });
    } else super.drain(stat, amount);
    if (stat === 'luck' || stat === 'energy') fight.countAffliction(`${stat}Drained`);
    else if (attribute && attribute !== 'str' && hero[attribute] < before)
      fight.countAffliction('statDrained');
  }

  override harmGear(harm: GearHarm, strength: number): void {
    const own = GEAR_HARMS[harm];
    if (harm === 'weaken armor') weakenArmor(this.fight, strength);
    else if (harm === 'weaken weapon') weakenWeapon(this.fight);
    else if (!own) super.harmGear(harm, strength);
    else if (this.fight.setting.gear) own(this.fight);
  }

  override summon(summons: Summons, count: number): void {
    const { fight, by: caster } = this;
    if (!summonOwn(fight, caster, summons, count)) super.summon(summons, count);
    // The game allows one such summons a turn among all casters.
    if (caster.mindset.includes('after a summons'))
      for (const each of fight.monsters()) new CasterInFight(fight, each).become('after a summons');
  }

  override upheave(upheaval: Upheaval): void {
    const { fight, creature: hero, by: caster } = this;
    const { kind } = upheaval;
    if (kind !== 'quake' || upheaval.side === 'west') fight.emit?.({ type: 'upheaved', kind });
    if (kind === 'aggravate') super.upheave(upheaval);
    else if (kind === 'pit') fight.board.setFeature(hero, PIT);
    else if (kind === 'quake') quake(fight, caster, upheaval);
    else if (kind === 'web') fight.board.setFeature(hero, WEB);
    else if (kind === 'darkness') darken(fight);
    else if (kind === 'gas') releaseGas(fight);
    else if (kind === 'gust') throwHero(fight, caster);
    else if (kind === 'boulder') landBoulder(fight);
    else if (kind === 'stench') for (const other of fight.monsters()) other.fleeing ||= other !== caster;
    else strew(fight, LITTER[kind]);
  }
}
