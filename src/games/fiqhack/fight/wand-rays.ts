import type { Dice } from '../../../chance/dice.ts';
import type { Heading, Point } from '../../../engine/geometry.ts';
import type { EffectTarget, Ray, Source, TargetEffect } from '../../hack/index.ts';
import {
  anger,
  engulferOf,
  half,
  isAtSelf,
  isMonster,
  isProof,
  kindOf,
  rayResult,
  sendRay,
  suffers,
  targetSaves,
} from '../../hack/index.ts';
import { type Creature, type Fight, has, type Rules } from './creatures.ts';
import { applyTo, BOUNCE, blastAt } from './spells/cast.ts';
import type { Effect, RaySource } from './spells/effects.ts';
import * as effects from './spells/effects.ts';

// The rays of wands and horns. Follows buzz and zap_hit_mon in zap.c, and explode and chain_explode in explode.c.

export const WAND_LEVEL = { explodes: 0, unskilled: 1, basic: 2, skilled: 3, expert: 4, master: 5 } as const;
/** What a saving throw against a wand's blast is made against, whoever zapped it. */
export const BLAST_POWER = 12;

function dazzle(dice: Dice, target: EffectTarget): void {
  if (!target.asMonster?.species.flags.includes('eyeless') && !suffers(target, 'blinded'))
    target.afflict('blinded', dice.roll(1, 50), 'add');
}

const lightning: Effect = (dice, source, target) => {
  const damage = dice.roll(source.dice, 6);
  dazzle(dice, target);
  effects.shock(dice, source, target, damage);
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
      if (kindOf(target.asMonster?.species) === 'Death') kill(dice, source, target);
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
export function hurtByBlast(
  dice: Dice,
  source: Source,
  target: EffectTarget,
  damage: number,
  isHalved = false,
): void {
  if (!target.asMonster) target.hurt(isHalved ? half(damage) : damage, source.name);
  else target.hurt(isHalved || targetSaves(dice, source, target) ? damage >> 1 : damage, source.name);
}

function resistsDeath(target: EffectTarget): boolean {
  return target.has('death resistance') || target.has('magic resistance');
}

export interface WandRay {
  ray(rules: Rules, level: number): Ray;
  /** What ends it, from skilled. */
  blast(rules: Rules, damage: number, level: number): Effect;
}

export const WAND_RAYS = {
  'magic missile': {
    ray: ({ magic }, level) => effects.missileRay(level >= WAND_LEVEL.expert, magic.stopsMissiles),
    blast: (_rules, damage, level) => (dice, source, target) => {
      if (level >= WAND_LEVEL.expert || !isProof(source, target, 'magic resistance'))
        hurtByBlast(dice, source, target, damage, target.has('magic resistance'));
    },
  },
  fire: { ray: () => effects.FIRE_RAY, blast: (_rules, damage) => effects.blast('fire', damage) },
  cold: { ray: () => effects.COLD_RAY, blast: (_rules, damage) => effects.blast('cold', damage) },
  shock: {
    ray: () => ({ defence: 'shock resistance', hit: lightning }),
    blast: (_rules, damage) => (dice, source, target) => {
      if (isProof(source, target, 'shock resistance')) effects.affectGolem(dice, target, 'shock', damage);
      else hurtByBlast(dice, source, target, damage, target.has('partial shock resistance'));
    },
  },
  sleep: {
    ray: () => effects.SLEEP_RAY,
    blast: (_rules, turns, level) => (dice, source, target) => {
      // QUIRK: a missing break lets a monster that a blast of death would leave untouched stay awake too.
      const isUntouched =
        resistsDeath(target) && (level < WAND_LEVEL.expert || target.has('drain resistance'));
      if (target.asMonster && isUntouched) target.noteSpared?.(source.name, 'immune');
      else effects.putToSleep(dice, source, target, () => turns);
    },
  },
  death: {
    ray: (_rules, level) => deathRay(level),
    blast:
      ({ magic }, _damage, level) =>
      (dice, source, target) => {
        if (!resistsDeath(target))
          target.hurt(magic.deathBlast(dice, target.asSpecies?.hp ?? 0, level), source.name);
        else if (level >= WAND_LEVEL.expert) drain(dice, source, target);
        else target.noteSpared?.(source.name, 'immune');
      },
  },
} satisfies Record<string, WandRay>;

/** A master's blast sets off up to five more about it, all of one strength. */
function endInBlasts(fight: Fight, by: Creature, end: Point, source: RaySource, kind: WandRay): void {
  const { dice, board, rules } = fight;
  const { wandLevel: level = WAND_LEVEL.basic } = source;
  const sender = { fight, caster: by, spared: rules.magic.sparesZapper(by) ? by : undefined };
  const centre = { x: end.x, y: end.y };
  const force = (): Effect => kind.blast(rules, dice.roll(source.dice, 6), level);
  blastAt(sender, source.name, centre, force(), BLAST_POWER);
  if (level !== WAND_LEVEL.master || fight.hero.gone) return;
  const chained = force();
  for (let left = dice.roll(1, 5); left > 0; left--) {
    const stray = { x: centre.x + dice.between(-1, 1), y: centre.y + dice.between(-1, 1) };
    blastAt(sender, source.name, board.isWall(stray) ? centre : stray, chained, BLAST_POWER);
  }
}

/**
 * From skilled, reflection ends the ray, and it bursts wherever it ends. A master's ends at the first that it hits,
 * and does all its harm by bursting. A horn's has no level.
 */
export function shootRay(
  fight: Fight,
  by: Creature,
  heading: Heading,
  source: RaySource,
  kind: WandRay,
): void {
  const { wandLevel: level = WAND_LEVEL.basic } = source;
  const { hit, atSelf = hit } = kind.ray(fight.rules, level);
  const sender = { fight, caster: by };
  const bursts = level >= WAND_LEVEL.skilled;
  const touches = level !== WAND_LEVEL.master;
  const engulfer = isMonster(by) ? undefined : (engulferOf(fight) as Creature | undefined);
  if (engulfer) {
    applyTo(sender, source, hit, engulfer);
    return;
  }
  let end: Point = by;
  if (!isAtSelf({ heading }))
    end = sendRay(fight, { name: source.name, from: by, heading, bounce: BOUNCE }, (creature) => {
      const result = rayResult(fight.dice, creature.ac, has(creature, 'reflection'), source.aim);
      if (source.byHero) anger(fight, creature);
      if (result === 'hit' && touches) applyTo(sender, source, hit, creature);
      return (result === 'reflected' && bursts) || (result === 'hit' && !touches) ? 'absorbed' : result;
    });
  else if (touches) applyTo(sender, source, atSelf, by);
  if (bursts && !fight.hero.gone) endInBlasts(fight, by, end, source, kind);
}
