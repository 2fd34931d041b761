import type { Dice } from '../../../chance/dice.ts';
import type { Heading, Point } from '../../../engine/geometry.ts';
import type {
  EffectTarget,
  Item,
  ItemEffect,
  ItemType,
  Ray,
  RayKind,
  Source,
  TargetEffect,
} from '../../hack/index.ts';
import {
  anger,
  blessingSign,
  EXPERT,
  engulferOf,
  fireBeam,
  isAtSelf,
  isMonster,
  isProof,
  plainSource,
  rayResult,
  type Steps,
  sendRay,
  suffers,
  targetSaves,
  weaponRank,
  workWand as workFamilyWand,
} from '../../hack/index.ts';
import { type Creature, type Fight, has } from './creatures.ts';
import { applyTo, BOUNCE, blastAt } from './spells/cast.ts';
import type { Effect, RaySource } from './spells/effects.ts';
import * as effects from './spells/effects.ts';

// Wands go by their user's skill. Follows weffects, bhitm, buzz and zap_hit_mon in zap.c, and explode in explode.c.

export const WAND_LEVEL = { explodes: 0, unskilled: 1, basic: 2, skilled: 3, expert: 4, master: 5 } as const;
/** By level, what a saving throw is made against. Follows resist. */
const POWER = [1, 5, 10, 20, 30, 50];

/** Only the hero's is known: monsters have no wands here, and would count as unskilled. */
function wandSkill(user: Creature): number {
  return 1 + (isMonster(user) ? 0 : Math.min(EXPERT, weaponRank(user.weaponSkills, 'wands')));
}

/** Follows getwandlevel. */
export function wandLevel(user: Creature, wand: Item): number {
  return wandSkill(user) + blessingSign(wand);
}

function dazzle(dice: Dice, target: EffectTarget): void {
  if (!target.asMonster?.species.flags.includes('eyeless') && !suffers(target, 'blinded'))
    target.afflict('blinded', dice.roll(1, 50), 'add');
}

const lightning: Effect = (dice, source, target) => {
  const damage = dice.roll(source.dice, 6);
  dazzle(dice, target);
  if (!target.asMonster && !effects.isFumbled(source)) target.exposeItems?.('shock', damage, 'ray');
  if (!isProof(source, target, 'shock resistance'))
    effects.hurtByRay(dice, source, target, damage, target.has('partial shock resistance'));
};

const drain: Effect = (_dice, source, target) => {
  if (!isProof(source, target, 'drain resistance')) target.loseLevel?.(0);
};

/** An unskilled one only drains a level, and an expert's drains whoever it cannot kill. */
function deathRay(level: number): Ray {
  const withDrain =
    (kill: TargetEffect, isStopped: (target: EffectTarget) => boolean): Effect =>
    (dice, source, target) => {
      const stopped = isStopped(target);
      if (target.asMonster?.species.name === 'Death') kill(dice, source, target);
      else if (level === WAND_LEVEL.unskilled && stopped)
        target.noteSpared?.(source.name, 'magic resistance');
      else if (
        level === WAND_LEVEL.unskilled ||
        (level >= WAND_LEVEL.expert && (stopped || target.has('death resistance')))
      )
        drain(dice, source, target);
      else kill(dice, source, target);
    };
  const { defence, hit, atSelf = hit } = effects.DEATH_RAY;
  return {
    defence,
    hit: withDrain(hit, (target) => target.has('magic resistance')),
    atSelf: withDrain(atSelf, () => false),
  };
}

/** A blast that a monster's saving throw halves. */
function hurtByBlast(
  dice: Dice,
  source: Source,
  target: EffectTarget,
  damage: number,
  isHalved = false,
): void {
  target.hurt(isHalved || targetSaves(dice, source, target) ? damage >> 1 : damage, source.name);
}

interface WandRay {
  ray(level: number): Ray;
  /** What ends it, from skilled. */
  blast(damage: number, level: number): TargetEffect;
}

const RAYS: Readonly<Partial<Record<RayKind, WandRay>>> = {
  'magic missile': {
    ray: (level) => effects.missileRay(level >= WAND_LEVEL.expert),
    blast: (damage, level) => (dice, source, target) => {
      if (level >= WAND_LEVEL.expert || !isProof(source, target, 'magic resistance'))
        hurtByBlast(dice, source, target, damage, target.has('magic resistance'));
    },
  },
  fire: { ray: () => effects.FIRE_RAY, blast: (damage) => effects.blast('fire', damage) },
  cold: { ray: () => effects.COLD_RAY, blast: (damage) => effects.blast('cold', damage) },
  shock: {
    ray: () => ({ defence: 'shock resistance', hit: lightning }),
    blast: (damage) => (dice, source, target) => {
      if (!target.asMonster) target.exposeItems?.('shock', damage, 'blast');
      if (!isProof(source, target, 'shock resistance'))
        hurtByBlast(dice, source, target, damage, target.has('partial shock resistance'));
    },
  },
  sleep: {
    ray: () => effects.SLEEP_RAY,
    blast: (turns) => (dice, source, target) => {
      // QUIRK: a missing break lets whatever would survive a blast of death stay awake too.
      if (target.asMonster && resistsDeath(target)) target.noteSpared?.(source.name, 'immune');
      else effects.putToSleep(dice, source, target, () => turns);
    },
  },
  death: {
    ray: deathRay,
    blast: (_damage, level) => (dice, source, target) => {
      if (!resistsDeath(target)) target.hurt(Infinity, source.name);
      else if (level >= WAND_LEVEL.expert) drain(dice, source, target);
      else target.noteSpared?.(source.name, 'immune');
    },
  },
};

function resistsDeath(target: EffectTarget): boolean {
  return target.has('death resistance') || target.has('magic resistance');
}

/** From skilled, reflection ends the ray, and it bursts wherever it ends. A horn's has no level. */
function shootRay(fight: Fight, by: Creature, heading: Heading, source: RaySource, kind: WandRay): void {
  const { wandLevel: level = WAND_LEVEL.basic } = source;
  const { hit, atSelf = hit } = kind.ray(level);
  const sender = { fight, caster: by };
  const bursts = level >= WAND_LEVEL.skilled;
  const engulfer = isMonster(by) ? undefined : (engulferOf(fight) as Creature | undefined);
  if (engulfer) {
    applyTo(sender, source, hit, engulfer);
    return;
  }
  let end: Point = by;
  if (isAtSelf({ heading })) applyTo(sender, source, atSelf, by);
  else
    end = sendRay(fight, { name: source.name, from: by, heading, bounce: BOUNCE }, (creature) => {
      const result = rayResult(fight.dice, creature.ac, has(creature, 'reflection'), source.aim);
      if (source.byHero) anger(fight, creature);
      if (result === 'hit') applyTo(sender, source, hit, creature);
      return result === 'reflected' && bursts ? 'absorbed' : result;
    });
  if (bursts && !fight.hero.gone)
    blastAt(sender, source.name, end, kind.blast(fight.dice.roll(source.dice, 6), level));
}

const HASTE_ADDED = [0, 0, 20, 20, 50, 100];

const BEAMS: Readonly<Partial<Record<ItemEffect, (level: number) => Effect>>> = {
  striking: (level) => (dice, source, target) => {
    if (!isProof(source, target, 'magic resistance'))
      effects.hurtByBeam(dice, source, target, dice.roll(level === WAND_LEVEL.master ? 8 : level, 12));
  },
  slowness: (level) => effects.slowing((dice) => 6 * level + dice.below(4 * level)),
  speed: (level) => (dice, _source, target) =>
    target.changeSpeed?.(
      'very fast',
      dice.roll(level === WAND_LEVEL.master ? 5 : 2, 20) + (HASTE_ADDED[level] ?? 0),
      'add',
    ),
  'undead turning': (level) => (dice, source, target) => {
    const isUndead = target.asMonster?.species.flags.includes('undead');
    if (level < WAND_LEVEL.skilled || !isUndead) effects.turnUndead(dice, source, target);
    else if (targetSaves(dice, source, target)) effects.stunAndScare(dice, target);
    else target.hurt(Infinity, source.name);
  },
  cancellation: (level) => effects.cancellation(Math.min(EXPERT, level - 1)),
  polymorph: () => effects.polymorph,
};

/** Digging, teleportation, opening, invisibility and a polymorph of oneself are the family's. */
function workWand(fight: Fight, by: Creature, wand: Item, aim: Heading | 'down'): void {
  const { dice } = fight;
  const { name, ray, effect } = wand.type as ItemType;
  const isWand = wand.class === 'wand';
  const level = isWand ? wandLevel(by, wand) : wandSkill(by);
  if (!isMonster(by) && !by.weaponSkills.wands)
    fight.assume('the hero is unskilled with wands: hero.skills.wands settles it');
  const rayKind = ray && RAYS[ray];
  const isOwnChange = effect === 'polymorph' && aim !== 'down' && isAtSelf({ heading: aim });
  const touch = effect && BEAMS[effect]?.(level);
  if (aim === 'down' || isOwnChange || !(rayKind || touch)) {
    fight.assume(`a ${name} works as in NetHack 3.6`);
    workFamilyWand(fight, by, wand, aim);
    return;
  }
  const count = isWand ? (level === WAND_LEVEL.unskilled ? 3 : 6) : dice.between(6, 11);
  // The save against sleep takes no account of the wand's blessing.
  const power = POWER[ray === 'sleep' ? wandSkill(by) : level] ?? 1;
  const source = {
    ...plainSource(name, 'wand', count, power, !isMonster(by)),
    ...(isWand && { wandLevel: level }),
  };
  if (rayKind) shootRay(fight, by, aim, source, rayKind);
  else if (touch)
    fireBeam(fight, { source, by, heading: aim }, (creature) => {
      applyTo({ fight, caster: by }, source, touch, creature as Creature);
      if (source.byHero) anger(fight, creature);
    });
}

export const WANDS: Steps['wands'] = {
  backfires: (_dice, user: Creature, wand) => wandLevel(user, wand) === WAND_LEVEL.explodes,
  work: workWand,
};
