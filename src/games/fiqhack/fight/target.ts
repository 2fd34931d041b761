import type { Attribute } from '../../../base/hero.ts';
import { lookUp } from '../../../base/names.ts';
import {
  type Affliction,
  CreatureTarget,
  drainLevel,
  type Element,
  hasFlag,
  hasItemsAtRisk,
  isInvisible,
  isMonster,
  type Lasting,
  makeInvisible,
  type Property,
  type Stacking,
  type Trait,
  wornOn,
  wornWith,
} from '../../hack/index.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { type Creature, type Fight, isGifted } from './creatures.ts';
import { changeForm, loseLevel } from './levels.ts';
import { poison } from './melee/resistances.ts';
import type { FiqhackTarget } from './spells/effects.ts';
import { teleport } from './spells/travel.ts';
import { areAllies } from './thinking/senses.ts';

const FORM_DRAWS = 100;

function isOpenForm(species: FiqhackSpecies): boolean {
  return !hasFlag(species, 'noPolymorph') && !hasFlag(species, 'human');
}

/** The hero or a monster, as FIQHack's effects act on it. It also counts, for the answer, what they did. */
export class FiqhackCreatureTarget extends CreatureTarget implements FiqhackTarget {
  declare protected readonly fight: Fight;
  declare protected readonly creature: Creature;
  declare protected readonly by: Creature;

  get isCaster(): boolean {
    return this.creature === this.by;
  }

  get isCastersFriend(): boolean {
    return areAllies(this.by, this.creature);
  }

  get asSpecies(): Creature {
    return this.creature;
  }

  get suit(): string | undefined {
    return wornOn(this.creature.gear, 'suit')?.name;
  }

  override has(quality: Property | Trait): boolean {
    return isGifted(this.creature, quality as Property) || super.has(quality);
  }

  override hurt(amount: number, cause: string): boolean {
    const { fight, creature, by } = this;
    fight.hurt(creature, amount, cause, by);
    if (creature.gone) this.countOnCaster('casterDied');
    return !creature.gone;
  }

  override afflict(affliction: Affliction, turns: number, stacking: Stacking): void {
    super.afflict(affliction, turns, stacking);
    if (affliction === 'asleep') this.countOnCaster('casterAsleep');
  }

  override become(state: Lasting): void {
    const { fight, creature } = this;
    if (state !== 'cancelled') {
      super.become(state);
      return;
    }
    if (this.isCaster) fight.notModelled("cancellation of the caster's own items");
    creature.cancelled = true;
    fight.emit?.({ type: 'afflicted', actor: creature, condition: state });
    this.countOnHero(state);
  }

  override loseLevel(): void {
    const { fight, creature } = this;
    // In a whole fight it is counted with the levels that blows take.
    if (fight.setting.weighsSpells) this.countOnHero('drained');
    if (creature.level === (isMonster(creature) ? 0 : 1)) this.hurt(Infinity, 'drain life');
    else if (isMonster(creature)) loseLevel(fight, creature);
    else if (fight.setting.weighsSpells) creature.level--;
    else drainLevel(fight);
  }

  override poison(attribute: Attribute, draws: number): void {
    poison(this.fight, this.creature, attribute, draws);
  }

  changeSpeed(to: 'slowed' | 'very fast', turns: number, stacking: 'add' | 'replace'): void {
    if (stacking === 'add') this.fight.addTimer(this.creature, to, turns);
    else this.fight.setTimer(this.creature, to, turns);
    if (to === 'slowed') this.countOnHero(to);
    else this.countOnCaster('hasted');
  }

  setFast(isFast: boolean, endsHaste = false): void {
    const { fight, creature } = this;
    if (endsHaste) fight.setTimer(creature, 'very fast', 0);
    const fast = isFast || creature.species.properties.includes('speed');
    if (!isMonster(creature)) creature.fast = fast;
    else if (!creature.veryFast && fast !== creature.properties.has('speed')) {
      const others = [...creature.properties].filter((property) => property !== 'speed');
      creature.properties = new Set<Property>(fast ? [...others, 'speed'] : others);
    }
  }

  fade(turns: number): void {
    const { fight, creature } = this;
    if (wornWith(creature.gear, 'blocks invisibility')) return;
    if (turns === Infinity) makeInvisible(fight, creature);
    else fight.addTimer(creature, 'invisible', turns);
    this.countOnCaster('invisible');
  }

  reveal(): boolean {
    const { fight, creature } = this;
    if (!isInvisible(creature)) return false;
    fight.setTimer(creature, 'invisible', 0);
    if (!isMonster(creature) || !creature.properties.has('invisibility')) this.rid('intrinsic invisibility');
    return true;
  }

  /** QUIRK: a blast is meant to reach every class of item, and a slip lets it reach none. It still burns armour. */
  override exposeItems(element: Element, strength: number, to: 'ray' | 'blast' | 'touch'): void {
    const { fight, creature } = this;
    if (to !== 'blast') super.exposeItems(element, strength, to);
    else if (element === 'fire' && hasItemsAtRisk(fight, creature)) fight.rules.burnArmor(fight, creature);
  }

  teleport(): void {
    this.countOnCaster('casterEscaped');
    teleport(this.fight, this.creature);
  }

  /** Follows newcham in mon.c. */
  polymorph(into?: string): void {
    const { fight, creature } = this;
    if (!isMonster(creature)) {
      fight.countAffliction('polymorphed');
      fight.notModelled('the form that a polymorphed hero takes', { deadly: 'polymorph' });
      return;
    }
    const { monsters } = fight.rules.ruleset.tables;
    const species = into
      ? lookUp(monsters, into)
      : fight.dice.retry(FORM_DRAWS, (dice) => dice.pick(monsters), isOpenForm);
    if (!species || species === creature.species) return;
    if (!into) this.countOnCaster('casterPolymorphed');
    if (!into && fight.setting.weighsSpells) fight.remove(creature, 'in another form');
    else changeForm(fight, creature, species);
  }

  private countOnHero(affliction: string): void {
    if (!this.asMonster) this.fight.countAffliction(affliction);
  }

  private countOnCaster(affliction: string): void {
    if (this.asMonster && this.isCaster) this.fight.countAffliction(affliction);
  }
}

export function targetOf(fight: Fight, creature: Creature, by = creature): FiqhackCreatureTarget {
  return new FiqhackCreatureTarget(fight, creature, by);
}
