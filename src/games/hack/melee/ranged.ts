import { withThe } from '../../../engine/actor.ts';
import { headingTo, type Point } from '../../../engine/geometry.ts';
import { listKindOf } from '../casting/monster/casting.ts';
import type { Fight, Monster } from '../creature.ts';
import { guessOf } from '../creature.ts';
import { isRayKind, RAYS } from '../effects/rays.ts';
import { fireRay } from '../effects/shapes.ts';
import type { Source } from '../effects/source.ts';
import { plainSource } from '../effects/source.ts';
import { hasSeenResisted, hasSeenWork } from '../minds/memory.ts';
import { isLinedUp } from '../missiles/flight.ts';
import { shootAtHero, spit } from '../missiles/shooting.ts';
import type { Attack } from '../species.ts';
import { gaze } from './gazes.ts';
import { isRanged, routineOf } from './routine.ts';

const BREATHS = Object.keys(RAYS).filter((kind) => kind !== 'death');

/** One attack on a hero who is not beside the monster: a gaze, a breath, venom, a missile or a fixed spell. */
export function attackFromAfar(fight: Fight, monster: Monster, attack: Attack): void {
  if (attack.type === 'cast') castRay(fight, monster, attack, guessOf(monster));
  else if (!fight.setting.melee) return;
  else if (attack.type === 'weapon') shootAtHero(fight, monster);
  else if (attack.type === 'gaze') gaze(fight, monster, attack);
  else if (attack.type === 'breath') breathe(fight, monster, attack, guessOf(monster));
  else if (attack.type === 'spit') spit(fight, monster, attack);
}

function linedUp(fight: Fight, monster: Monster): boolean {
  return !monster.cancelled && isLinedUp(fight, monster);
}

function sendAt(fight: Fight, by: Monster, source: Source, effect: string, at: Point): void {
  if (isRayKind(effect)) fireRay(fight, { source, by, heading: headingTo(by, at) }, RAYS[effect]);
  else fight.notModelled(`${withThe(by.name)}'s ${source.name}`);
}

/** Follows buzzmu in mcastu.c. */
function castRay(fight: Fight, monster: Monster, attack: Attack, guess: Point): void {
  if (listKindOf(attack) || hasSeenResisted(fight, monster, attack.effect)) return;
  if (!linedUp(fight, monster) || fight.dice.chance(1, 3)) return;
  const name = fight.rules.casting?.fixed.get(attack.effect)?.name ?? attack.effect;
  fight.countCast(name);
  fight.emit?.({ type: 'cast', actor: monster, spell: name });
  sendAt(fight, monster, plainSource(name, 'spell', attack.dice, fight.hero.level), attack.effect, guess);
}

/** Follows breamu in mthrowu.c. */
function breathe(fight: Fight, monster: Monster, attack: Attack, guess: Point): void {
  const { dice, hero } = fight;
  if (monster.cooldown > 0 || !linedUp(fight, monster)) return;
  const effect = effectDrawn(fight, attack);
  if (hasSeenWork(fight, monster, 'reflection') || hasSeenResisted(fight, monster, effect)) return;
  if (dice.chance(1, 3)) return;
  const name = `${effect === 'poison strength' ? 'poison' : effect} breath`;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  sendAt(fight, monster, plainSource(name, 'breath', attack.dice, hero.level), effect, guess);
  if (dice.chance(1, 3)) monster.cooldown = dice.between(...fight.rules.combat.breathRest);
  if (effect === 'sleep' && !hero.properties.has('sleep resistance')) monster.cooldown += dice.roll(1, 20);
}

/** Whether it has a breath, a spit, a spell or a gaze that it has not given up. Follows ranged_attk_available in mhitu.c. */
export function trustsRangedAttack(fight: Fight, monster: Monster): boolean {
  if (monster.defencesSeen.length === 0) return routineOf(monster.species).reachesFar;
  return monster.species.attacks.some(
    (attack) => isRanged(attack) && !hasSeenResisted(fight, monster, effectDrawn(fight, attack)),
  );
}

function effectDrawn({ dice }: Fight, { effect }: Attack): string {
  return effect === 'random breath' ? dice.pick(BREATHS) : effect;
}
