import { extended } from '../../../base/shapes.ts';
import type { Heading } from '../../../engine/geometry.ts';
import type { Item, ItemEffect, ItemType, RayKind, Steps } from '../../hack/index.ts';
import {
  anger,
  blessingSign,
  EXPERT,
  fireBeam,
  isAtSelf,
  isInvented,
  isMonster,
  isProof,
  plainSource,
  RANKS,
  targetSaves,
  weaponRank,
  workWand as workFamilyWand,
} from '../../hack/index.ts';
import type { Creature, Fight } from './creatures.ts';
import { applyTo } from './spells/cast.ts';
import type { Effect } from './spells/effects.ts';
import * as effects from './spells/effects.ts';
import { sendInvented } from './spells/invented.ts';
import { digDown } from './spells/travel.ts';
import { takeOffence } from './turn/grudges.ts';
import { shootRay, WAND_LEVEL, WAND_RAYS, type WandRay } from './wand-rays.ts';

// Wands go by their user's skill, be it the hero or a monster. Follows weffects, zapnodir and bhitm in zap.c.

/** By level, what a saving throw is made against. Follows resist. */
const POWER = [1, 5, 10, 20, 30, 50];

/** From 1 for unskilled to 4 for expert. */
export function wandSkill(user: Creature): number {
  if (isMonster(user)) return 1 + RANKS.indexOf(user.species.wandSkill ?? 'unskilled');
  return 1 + Math.min(EXPERT, weaponRank(user.weaponSkills, 'wands'));
}

/** Follows getwandlevel. */
export function wandLevel(user: Creature, wand: Item): number {
  return wandSkill(user) + blessingSign(wand);
}

export function wandRayOf(kind: RayKind | undefined): WandRay | undefined {
  return (WAND_RAYS as Partial<Record<RayKind, WandRay>>)[kind as RayKind];
}

const HASTE_ADDED = [0, 0, 20, 20, 50, 100];

const BEAMS: Readonly<Partial<Record<ItemEffect, (level: number) => Effect>>> = {
  striking: (level) => (dice, source, target) => {
    if (!isProof(source, target, 'magic resistance'))
      effects.hurtByBeam(dice, source, target, dice.roll(level === WAND_LEVEL.master ? 8 : level, 12));
  },
  slowness: (level) =>
    effects.slowing((dice, target) => {
      if (level >= WAND_LEVEL.skilled) target.setFast?.(false, level === WAND_LEVEL.master);
      return 6 * level + dice.below(4 * level);
    }),
  speed: (level) => (dice, _source, target) => {
    const turns = dice.roll(level === WAND_LEVEL.master ? 5 : 2, 20) + (HASTE_ADDED[level] ?? 0);
    target.changeSpeed?.('very fast', turns, 'add');
    if (level >= WAND_LEVEL.skilled) target.setFast?.(true);
  },
  invisibility: (level) => (dice, _source, target) => {
    if (level >= WAND_LEVEL.skilled && target.reveal?.()) return;
    target.fade?.(level === WAND_LEVEL.unskilled ? dice.roll(1, 50) : Infinity);
  },
  'undead turning': (level) => (dice, source, target) => {
    const isUndead = target.asMonster?.species.flags.includes('undead');
    if (level < WAND_LEVEL.skilled || !isUndead) effects.turnUndead(dice, source, target);
    else if (targetSaves(dice, source, target)) effects.stunAndScare(dice, target);
    else target.hurt(Infinity, source.name);
  },
  cancellation: (level) => effects.cancellation(level - 1),
  polymorph: (level) =>
    effects.polymorphing(
      level === WAND_LEVEL.master ? 3 : level >= WAND_LEVEL.skilled ? 2 : 1,
      level >= WAND_LEVEL.expert,
    ),
};

export function touchOf(effect: ItemEffect, level: number): Effect | undefined {
  return BEAMS[effect]?.(level);
}

/** The hero's digging, teleportation, opening and polymorph of oneself are the family's. */
function isBorrowed(by: Creature, { ray, effect, does }: ItemType, aim: Heading | 'down'): boolean {
  if (isMonster(by) || (does && aim !== 'down') || effect === 'create monster') return false;
  if (aim === 'down' || (effect === 'polymorph' && isAtSelf({ heading: aim }))) return true;
  return !wandRayOf(ray) && !(effect && effect in BEAMS);
}

function send(fight: Fight, by: Creature, wand: Item, heading: Heading): void {
  const { name, ray, effect } = wand.type as ItemType;
  const isWand = wand.class === 'wand';
  const level = isWand ? wandLevel(by, wand) : wandSkill(by);
  const hornDice = (): number => (isMonster(by) ? by.level : fight.dice.between(6, 11));
  const count = isWand ? (level === WAND_LEVEL.unskilled ? 3 : 6) : hornDice();
  // The save against sleep takes no account of the wand's blessing.
  const power = POWER[ray === 'sleep' ? wandSkill(by) : level] ?? 1;
  const source = extended(plainSource(name, 'wand', count, power, !isMonster(by)), {
    ...(isWand && { wandLevel: level }),
  });
  const rayKind = wandRayOf(ray);
  const touch = effect === 'teleportation' ? effects.teleportAway : effect && touchOf(effect, level);
  if (isInvented(wand.type)) sendInvented({ fight, caster: by, heading }, source, wand.type);
  else if (rayKind) shootRay(fight, by, heading, source, rayKind);
  else if (touch)
    fireBeam(fight, { source, by, heading }, (creature) => {
      applyTo({ fight, caster: by }, source, touch, creature as Creature);
      if (source.byHero) anger(fight, creature);
      else if (effect !== 'speed' && effect !== 'invisibility') takeOffence(fight, by, creature as Creature);
    });
}

function workWand(fight: Fight, by: Creature, wand: Item, aim: Heading | 'down'): void {
  const type = wand.type as ItemType;
  if (!isMonster(by) && !by.weaponSkills.wands)
    fight.assume('the hero is unskilled with wands: hero.skills.wands settles it');
  if (isBorrowed(by, type, aim)) {
    fight.assume(`a ${type.name} works as in NetHack 3.6`);
    workFamilyWand(fight, by, wand, aim);
  } else if (type.effect === 'create monster')
    fight.rules.magic.summons.byWand(fight, by, wandLevel(by, wand));
  else if (type.effect === 'wishing') fight.notModelled('what a monster wishes for', { deadly: 'wishes' });
  else if (aim === 'down') digDown({ fight, caster: by });
  else send(fight, by, wand, aim);
}

export const WANDS: Steps['wands'] = {
  backfires: (_dice, user: Creature, wand) => wandLevel(user, wand) === WAND_LEVEL.explodes,
  work: workWand,
};
