import type { Dice } from '../../../chance/dice.ts';
import type { Element } from '../items/item-harm.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';
import { afterHalfSpell, rollCount, targetSees } from './harm.ts';
import type { EffectTarget, Source, TargetEffect } from './source.ts';
import { isProof, LONGEST_MONSTER_TIMER, shrugsOff, targetSaves } from './source.ts';
import type { GearHarm, RayResult } from './target.ts';
import { statOf, suffers } from './target.ts';

// A ray that comes to one creature. Follows dobuzz, zhitm, zhitu and zapyourself in zap.c.

/** A kind of ray, whoever sends it and by whatever means. */
export interface Ray {
  readonly defence: Property;
  readonly passesReflection?: boolean;
  /** What it does when it hits. */
  readonly hit: TargetEffect;
  /** What it does to a hero who points it at themselves, where that is not the same. */
  readonly atSelf?: TargetEffect;
}

/** A pack's own ray may have no one defence. */
export type AnyRay = Omit<Ray, 'defence'> & { readonly defence?: Property };

/** Follows zap_hit in zap.c. */
function rayHits(dice: Dice, ac: number, bonus: number): boolean {
  const draw = dice.below(20);
  if (draw === 0) return dice.chance(ac + bonus - 1, 10);
  return 3 - draw < (ac < 0 ? -dice.between(1, -ac) : ac) + bonus;
}

export function rayResult(dice: Dice, ac: number, reflects: boolean, bonus = 0): RayResult {
  if (!dice.outcome((each) => rayHits(each, ac, bonus))) return 'missed';
  return reflects ? 'reflected' : 'hit';
}

/** The roll to hit, and all that follows from it. */
export function passRay(dice: Dice, source: Source, ray: AnyRay, target: EffectTarget): RayResult {
  const aim = target.asMonster ? source.aim : 0;
  const result = source.goesWide
    ? 'missed'
    : rayResult(dice, statOf(target, 'ac'), target.has('reflection') && !ray.passesReflection, aim);
  if (result === 'reflected') target.showDefence?.('reflection');
  if (result === 'hit') ray.hit(dice, source, target);
  else if (ray === RAYS.shock && !target.asMonster) flash(dice, source, target);
  return result;
}

/** Lightning blinds the hero even as it passes or is reflected. Follows flashburn in zap.c. */
function flash(dice: Dice, source: Source, hero: EffectTarget): void {
  if (!targetSees(hero) || suffers(hero, 'asleep') || isProof(source, hero, 'blinding resistance')) return;
  hero.afflict('blinded', rollCount(dice, hero, source.dice, 50), 'replace');
}

/** Only the hero's rays allow a saving throw, and half spell damage does nothing against a breath. */
function hurt(dice: Dice, source: Source, target: EffectTarget, damage: number): boolean {
  if (!target.asMonster)
    return target.hurt(source.kind === 'breath' ? damage : afterHalfSpell(target, damage), source.name);
  const full = source.might * damage;
  return target.hurt(source.byHero && targetSaves(dice, source, target) ? full >> 1 : full, source.name);
}

/** What a monster's resistance to the opposite element adds. */
function weakness(dice: Dice, count: number, target: EffectTarget, element: Element | undefined): number {
  if (element === 'cold' && target.has('fire resistance')) return dice.roll(count, 3);
  return element === 'fire' && target.has('cold resistance') ? 7 : 0;
}

/** As another game's `Target` is told of them. */
const HARM_TO_ITEMS: Readonly<Record<Element, readonly GearHarm[]>> = {
  fire: ['burn potions', 'burn scrolls'],
  cold: ['freeze potions'],
  shock: ['shock wands', 'shock rings'],
};

function exposeItems(dice: Dice, target: EffectTarget, element: Element, strength: number): void {
  if (target.exposeItems) target.exposeItems(element, strength, 'ray');
  else if (!target.uncounted)
    for (const harm of HARM_TO_ITEMS[element]) if (rayReaches(dice)) target.harmGear?.(harm, strength);
}

/** The chance that a ray which has hit gets at one class of items. */
export function rayReaches(dice: Dice, kind?: string): boolean {
  return dice.chance(1, kind === 'spellbook' ? 5 : 3);
}

export function rollDamage(dice: Dice, source: Source): number {
  return source.roll ? source.roll(dice) : dice.roll(source.dice, source.sides ?? 6);
}

interface DamagingRay<D> {
  readonly defence: D;
  /** Tells whether the target still lives. */
  hit(dice: Dice, source: Source, target: EffectTarget): boolean;
}

export function damaging<D extends Property | undefined>(defence: D, element?: Element): DamagingRay<D> {
  const hit = (dice: Dice, source: Source, target: EffectTarget): boolean => {
    const resisted = defence !== undefined && isProof(source, target, defence);
    // A monster's resistance shields its items too, but for lightning. The hero's never does.
    const reachesItems = element !== undefined && (!resisted || !target.asMonster || element === 'shock');
    if (resisted && (!reachesItems || target.uncounted)) return true;
    const damage = target.asMonster
      ? dice.outcome((each) =>
          source.boost(rollDamage(each, source), weakness(each, source.dice, target, element)),
        )
      : rollDamage(dice, source);
    if (element === 'fire') target.rid?.('sliming');
    if (reachesItems) exposeItems(dice, target, element, damage);
    return resisted || hurt(dice, source, target, damage);
  };
  return { defence, hit };
}

/** A fixed number of dice, which nothing halves. */
function selfInflicted(ray: Ray, count: number, element?: Element): Ray {
  const atSelf: TargetEffect = (dice, source, hero) => {
    const resisted = isProof(source, hero, ray.defence);
    if (resisted && !element) return;
    const damage = dice.roll(count, 6);
    if (element === 'fire') hero.rid?.('sliming');
    if (element) hero.exposeItems?.(element, damage, element === 'fire' ? 'blast' : 'touch');
    if (!resisted) hero.hurt(damage, source.name);
    if (element === 'shock') flash(dice, { ...source, dice: 2 }, hero);
  };
  return { ...ray, atSelf };
}

const lightning = damaging('shock resistance', 'shock');
const acid = damaging('acid resistance');
const poison = damaging('poison resistance');
/** Chain lightning has only these, and dazzles nobody. */
const FEWEST_DICE = 2;

/** Follows resists_blnd in mondata.c. */
function isDazzled({ flags, attacks }: Species): boolean {
  const shines = attacks.some(
    ({ type, effect }) => effect === 'blind' && (type === 'gaze' || type === 'explode'),
  );
  return !shines && !flags.includes('eyeless');
}

const shock: TargetEffect = (dice, source, target) => {
  const lives = lightning.hit(dice, source, target);
  if (lives && !target.asMonster) flash(dice, source, target);
  // QUIRK: the game would add to a running blindness, but has already excused the blind.
  if (
    target.asMonster &&
    isDazzled(target.asMonster.species) &&
    source.dice > FEWEST_DICE &&
    !suffers(target, 'blinded')
  )
    target.afflict('blinded', dice.roll(1, 50), 'replace');
};

const sleep: TargetEffect = (dice, source, target) => {
  if (isProof(source, target, 'sleep resistance') || shrugsOff(dice, source, target)) return;
  const turns = rollCount(dice, target, source.dice, source.sides ?? 25);
  target.afflict('asleep', target.asMonster ? Math.min(LONGEST_MONSTER_TIMER, turns) : turns, 'longer');
};

const death: TargetEffect = (_dice, source, target) => {
  if (kindOf(target.asMonster?.species) === 'Death') target.thrive?.();
  else if (target.has('lifeless form')) target.noteSpared?.(source.name, 'immune');
  else if (!isProof(source, target, 'magic resistance')) target.hurt(Infinity, source.name);
};

export const RAYS = {
  'magic missile': selfInflicted(damaging('magic resistance'), 4),
  fire: selfInflicted(damaging('fire resistance', 'fire'), 12, 'fire'),
  cold: selfInflicted(damaging('cold resistance', 'cold'), 12, 'cold'),
  sleep: {
    defence: 'sleep resistance',
    hit: sleep,
    atSelf(dice, source, hero) {
      if (!isProof(source, hero, 'sleep resistance')) hero.afflict('asleep', dice.roll(1, 50), 'longer');
    },
  },
  disintegration: {
    defence: 'disintegration resistance',
    hit(_dice, source, target) {
      if (!isProof(source, target, 'disintegration resistance') && !target.shedArmor?.())
        target.hurt(Infinity, source.name);
    },
  },
  shock: selfInflicted({ ...lightning, hit: shock }, 12, 'shock'),
  'poison strength': {
    defence: 'poison resistance',
    hit(dice, source, target) {
      if (target.asMonster) poison.hit(dice, source, target);
      else if (!isProof(source, target, 'poison resistance')) target.poison?.('dex', 15);
    },
  },
  acid: {
    defence: 'acid resistance',
    hit(dice, source, target) {
      const shieldsGear = target.asMonster && target.has('acid resistance');
      if (acid.hit(dice, source, target) && !shieldsGear) target.corrodeGear?.();
    },
  },
  death: {
    defence: 'magic resistance',
    hit: death,
    // Magic resistance does not save one who points it at themselves.
    atSelf: (_dice, source, hero) => void hero.hurt(Infinity, source.name),
  },
} as const satisfies Record<string, Ray>;

export type RayKind = keyof typeof RAYS;

export function isRayKind(effect: string): effect is RayKind {
  return Object.hasOwn(RAYS, effect);
}
