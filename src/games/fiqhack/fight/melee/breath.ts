import { extended } from '../../../../base/shapes.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import { headingTo } from '../../../../engine/geometry.ts';
import type { Attack, Ray } from '../../../hack/index.ts';
import { guessOf, hasFlag, isProof, kindOf, plainSource } from '../../../hack/index.ts';
import type { Fight, Monster } from '../creatures.ts';
import { type Effect, hurtByRay } from '../spells/effects.ts';
import { hurtByBlast, shootRay, WAND_LEVEL, WAND_RAYS, type WandRay } from '../wand-rays.ts';
import { isLinedUp, sparesPeaceful } from './missiles.ts';

// Follows breamq in mthrowu.c, and zap_hit_mon in zap.c.

const BURSTS = [WAND_LEVEL.skilled, WAND_LEVEL.expert, WAND_LEVEL.master];

function breath(defence: Ray['defence'], hit: Effect, blastResistance?: Ray['defence']): WandRay {
  return {
    ray: () => ({ defence, hit }),
    blast: (_rules, damage) => (dice, source, target) => {
      if (!isProof(source, target, defence))
        hurtByBlast(dice, source, target, damage, blastResistance && target.has(blastResistance));
    },
  };
}

const acid: Effect = (dice, source, target) => {
  target.corrodeGear?.();
  if (!isProof(source, target, 'acid resistance')) hurtByRay(dice, source, target, dice.roll(source.dice, 6));
};

/** A shield or a suit takes it first, even for one who resists. */
const disintegration: Effect = (_dice, source, target) => {
  if (target.asMonster && hasFlag(target.asMonster.species, 'rider')) return;
  if (!target.shedArmor?.() && !isProof(source, target, 'disintegration resistance'))
    target.hurt(Infinity, source.name);
};

const STEADY_FROM = 10;

/** A shimmering dragon is proof against its own breath (prop_from_experience in prop.c). */
const stun: Effect = (dice, source, target) => {
  const monster = target.asMonster;
  if (monster && kindOf(monster.species) === 'shimmering dragon' && monster.level >= STEADY_FROM) return;
  target.afflict('stunned', dice.roll(source.dice, 6), 'add');
};

const { death: _death, ...OF_WANDS } = WAND_RAYS;

const BREATHS: Readonly<Record<string, WandRay>> = {
  ...OF_WANDS,
  disintegration: breath('disintegration resistance', disintegration),
  'poison strength': breath(
    'poison resistance',
    (_dice, _source, target) => target.poison?.('dex', 15),
    'partial poison resistance',
  ),
  acid: breath('acid resistance', acid),
  stun: breath('magic resistance', stun),
};
const KINDS = Object.keys(BREATHS);

export function isGrownDragon({ species }: Monster): boolean {
  return species.symbol === 'D' && hasFlag(species, 'nasty');
}

/** One in three of a grown dragon's ends in blasts, as a good wand's ray does. */
export function breathe(fight: Fight, monster: Monster, attack: Attack): void {
  const { dice, hero } = fight;
  const guess = guessOf(monster);
  if (monster.cancelled || monster.cooldown > 0 || !isLinedUp(fight, monster, guess)) return;
  if (!sparesPeaceful(fight, monster) || !sparesPeaceful(fight, monster, -1) || dice.chance(1, 3)) return;
  const effect = attack.effect === 'random breath' ? dice.pick(KINDS) : attack.effect;
  const name = `${effect === 'poison strength' ? 'poison' : effect} breath`;
  const kind = Object.hasOwn(BREATHS, effect) ? BREATHS[effect] : undefined;
  const bursts =
    isGrownDragon(monster) && effect !== 'disintegration' && effect !== 'stun' && dice.chance(1, 3);
  const source = extended(plainSource(name, 'breath', attack.dice, monster.level), {
    ...(bursts && { wandLevel: dice.pick(BURSTS) }),
  });
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  if (kind) shootRay(fight, monster, headingTo(monster, guess), source, kind);
  else fight.notModelled(`${name}`, { deadly: 'breath' });
  if (dice.chance(1, 3)) monster.cooldown = dice.between(10, 29);
  if (effect === 'sleep' && turnsLeft(hero, 'asleep') > 0) monster.cooldown += dice.roll(1, 20);
}
