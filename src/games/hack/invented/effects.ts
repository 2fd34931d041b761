import { atLevel, rollAmount } from '../../../base/pack/amount.ts';
import type { Dice } from '../../../chance/index.ts';
import { blast } from '../effects/beams.ts';
import { afterHalfPhysical, afterHalfSpell, half } from '../effects/harm.ts';
import { damaging, rollDamage } from '../effects/rays.ts';
import type { EffectTarget, Source, TargetEffect } from '../effects/source.ts';
import { isProof, LONGEST_MONSTER_TIMER, shrugsOff } from '../effects/source.ts';
import { type GearHarm, overriding, type Stacking, suffers } from '../effects/target.ts';
import type { Element } from '../items/item-harm.ts';
import type { Property } from '../property.ts';
import { AILMENTS, type Ailment, amountOf, type Deed, ELEMENTS, type Invented, isHarm } from './deeds.ts';

// What each deed does to one creature. Every spell, wand and potion of a pack's own comes through here.

/** How damage reaches a creature, which settles its saving throw, its halvings and the harm to its items. */
export interface Delivery {
  /** `source.roll` gives the damage. */
  hurt(dice: Dice, source: Source, target: EffectTarget, element: Deed['element']): void;
  /** How long an affliction lasts, where that is not the turns rolled. */
  lasts?(target: EffectTarget, ailment: Ailment, turns: number): number;
}

const GEAR_HARMS: Readonly<Record<Element, GearHarm>> = {
  fire: 'fire pillar',
  cold: 'freeze potions',
  shock: 'lightning',
};

/** The element, if it is one that ruins items. */
function ruinous(element: Deed['element']): Element | undefined {
  return element && element in GEAR_HARMS ? (element as Element) : undefined;
}

export const resistsElement = (source: Source, target: EffectTarget, element: Deed['element']): boolean => {
  const defence = element && ELEMENTS[element];
  return defence !== undefined && isProof(source, target, defence);
};

/** As a monster's spell falls on the hero. Follows cast_cleric_spell in mcastu.c. */
export const BY_SPELL: Delivery = {
  // Halving a deadly countdown would be no mercy.
  lasts: (target, ailment, turns) =>
    ailment === 'sick' || ailment === 'stoning' ? turns : afterHalfSpell(target, turns),
  hurt(dice, source, target, element) {
    const strength = rollDamage(dice, source);
    const resisted = resistsElement(source, target, element);
    const ruin = ruinous(element);
    if (ruin === 'fire') target.rid?.('sliming');
    if (ruin) target.harmGear?.(GEAR_HARMS[ruin], strength);
    if (!resisted) target.hurt(afterHalfSpell(target, strength), source.name);
  },
};

export const BY_RAY: Delivery = {
  hurt: (dice, source, target, element) =>
    void damaging(element && ELEMENTS[element], ruinous(element)).hit(dice, source, target),
};

export const BY_BLAST: Delivery = {
  hurt(dice, source, target, element) {
    const ruin = ruinous(element);
    if (!ruin && resistsElement(source, target, element)) return;
    const damage = rollDamage(dice, source);
    // To `blast`, one that ruins no items is physical.
    if (!ruin && !target.asMonster) target.hurt(damage, source.name);
    else blast(dice, source, target, { element: ruin, damage });
  },
};

/** Drunk or splashed: nothing but a resistance helps, and no item is harmed. */
export const BY_POTION: Delivery = {
  hurt(dice, source, target, element) {
    if (!resistsElement(source, target, element)) target.hurt(rollDamage(dice, source), source.name);
  },
};

function damage(
  dice: Dice,
  from: Source,
  target: EffectTarget,
  deed: Deed,
  level: number,
  by: Delivery,
): void {
  const { element, halvedBy = [] } = deed;
  const amount = amountOf(deed);
  const guard = halvedBy.find((property) => target.has(property));
  if (guard) target.showDefence?.(guard);
  const roll = (each: Dice): number => {
    const rolled = rollAmount(each, amount, level);
    return guard ? half(rolled) : rolled;
  };
  if (element === 'physical' && !target.asMonster)
    target.hurt(afterHalfPhysical(target, roll(dice)), from.name);
  else by.hurt(dice, { ...from, dice: atLevel(amount.count, level), roll }, target, element);
}

const STACKING: Partial<Record<Ailment, Stacking>> = {
  paralyzed: 'longer',
  asleep: 'longer',
  sick: 'hasten',
};
/** The game keeps no count of these for a monster. */
const HEROS_ONLY: readonly Ailment[] = ['hallucinating', 'sick', 'stoning'];

function afflict(
  dice: Dice,
  source: Source,
  target: EffectTarget,
  deed: Deed,
  level: number,
  by: Delivery,
): void {
  const ailment = deed.afflict as Ailment;
  const { asMonster } = target;
  const isEyeless = ailment === 'blinded' && asMonster?.species.flags.includes('eyeless');
  if (asMonster && (isEyeless || HEROS_ONLY.includes(ailment))) {
    target.noteSpared?.(source.name, 'immune');
    return;
  }
  if (shrugsOff(dice, source, target) || (ailment === 'stoning' && suffers(target, ailment))) return;
  const rolled = target.uncounted ? 1 : rollAmount(dice, amountOf(deed), level);
  const turns = by.lasts?.(target, ailment, rolled) ?? rolled;
  target.afflict(
    ailment,
    asMonster ? Math.min(LONGEST_MONSTER_TIMER, turns) : turns,
    STACKING[ailment] ?? 'add',
  );
}

/** Its damage and afflictions, in order, for as long as the target lives. `level` is its user's. */
export function harmOf({ does }: Invented, level: number, by: Delivery): TargetEffect {
  return (dice, source, creature) => {
    let lives = true;
    const hurt: EffectTarget['hurt'] = (amount, cause) => (lives = creature.hurt(amount, cause));
    const harms = does.filter(isHarm);
    const target = harms.length > 1 ? overriding(creature, { hurt }) : creature;
    const isStopped = (defence: Property | undefined): boolean =>
      !!defence && isProof(source, target, defence);
    for (const deed of harms) {
      if (!lives) return;
      if (deed.unless?.some(isStopped) || isStopped(deed.afflict && AILMENTS[deed.afflict])) continue;
      (deed.afflict ? afflict : damage)(dice, source, target, deed, level, by);
    }
  };
}

/** Whoever a spell or an item serves. */
type User = Pick<EffectTarget, 'heal' | 'rid' | 'summonNamed' | 'uncounted'>;

/** Its healing, cures and summons, in order. */
export function serve(dice: Dice, { does }: Invented, level: number, user: User): void {
  for (const deed of does) {
    const rolled = (): number => (user.uncounted ? 1 : rollAmount(dice, amountOf(deed), level));
    if (deed.heal !== undefined) user.heal?.(rolled());
    for (const ailment of deed.cure ?? []) user.rid?.(ailment);
    if (deed.summon !== undefined) user.summonNamed?.(deed.summon, rolled());
  }
}
