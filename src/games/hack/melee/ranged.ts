import { withThe } from '../../../engine/actor.ts';
import { distance, headingTo, inLine, type Point, squaredDistance } from '../../../engine/geometry.ts';
import { shoot } from '../../../engine/projections.ts';
import { listKindOf } from '../casting/monster/casting.ts';
import { type Fight, isMonster, type Monster } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { isRayKind, RAYS } from '../effects/rays.ts';
import { fireRay } from '../effects/shapes.ts';
import type { Source } from '../effects/source.ts';
import { plainSource } from '../effects/source.ts';
import { wornOn } from '../items/gear.ts';
import { hasSeenResisted, hasSeenWork } from '../minds/memory.ts';
import type { Attack } from '../species.ts';
import { gaze } from './gazes.ts';
import { isRanged, routineOf } from './routine.ts';

const REACH = 8;
const BREATHS = Object.keys(RAYS).filter((kind) => kind !== 'death');

/** The attacks that reach a hero who is not beside the monster: gazes, breaths, venom and fixed spells. */
export function attackFromAfar(fight: Fight, monster: Monster): void {
  const guess = { x: monster.guessX, y: monster.guessY };
  if (squaredDistance(monster, guess) > REACH * REACH) return;
  for (const attack of monster.species.attacks) {
    if (fight.hero.gone || monster.gone) return;
    if (attack.type === 'cast') castRay(fight, monster, attack, guess);
    else if (!fight.setting.melee) continue;
    else if (attack.type === 'gaze') gaze(fight, monster, attack);
    else if (attack.type === 'breath') breathe(fight, monster, attack, guess);
    else if (attack.type === 'spit' && linedUp(fight, monster, guess)) spit(fight, monster, attack, guess);
  }
}

function linedUp({ board }: Fight, monster: Monster, guess: Point): boolean {
  const away = distance(monster, guess);
  return (
    !monster.cancelled && away > 0 && away < REACH && inLine(monster, guess) && board.hasLine(monster, guess)
  );
}

function sendAt(fight: Fight, by: Monster, source: Source, effect: string, at: Point): void {
  if (isRayKind(effect)) fireRay(fight, { source, by, heading: headingTo(by, at) }, RAYS[effect]);
  else fight.notModelled(`${withThe(by.name)}'s ${source.name}`);
}

/** Follows buzzmu in mcastu.c. */
function castRay(fight: Fight, monster: Monster, attack: Attack, guess: Point): void {
  if (listKindOf(attack) || hasSeenResisted(fight, monster, attack.effect)) return;
  if (!linedUp(fight, monster, guess) || fight.dice.chance(1, 3)) return;
  const name = fight.rules.casting?.fixed.get(attack.effect)?.name ?? attack.effect;
  fight.countCast(name);
  fight.emit?.({ type: 'cast', actor: monster, spell: name });
  sendAt(fight, monster, plainSource(name, 'spell', attack.dice, fight.hero.level), attack.effect, guess);
}

/** Follows breamu in mthrowu.c. */
function breathe(fight: Fight, monster: Monster, attack: Attack, guess: Point): void {
  const { dice, hero } = fight;
  if (monster.cooldown > 0 || !linedUp(fight, monster, guess)) return;
  const effect = effectDrawn(fight, attack);
  if (hasSeenWork(fight, monster, 'reflection') || hasSeenResisted(fight, monster, effect)) return;
  if (dice.chance(1, 3)) return;
  const name = `${effect === 'poison strength' ? 'poison' : effect} breath`;
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'breath', hit: true });
  sendAt(fight, monster, plainSource(name, 'breath', attack.dice, hero.level), effect, guess);
  if (dice.chance(1, 3)) monster.cooldown = dice.between(...fight.rules.combat.breathRest);
  if (effect === 'sleep' && !hero.properties.has('sleep resistance')) monster.cooldown += dice.roll(1, 20);
}

/** A spitter that is lined up tries the more often, the further off it is. Follows spitmu and m_throw in mthrowu.c. */
export function spit(fight: Fight, monster: Monster, { effect }: Attack, toward: Point): void {
  const range = distance(monster, toward);
  if (!fight.dice.chance(1, 8 - range)) return;
  shoot(
    fight,
    { name: 'venom', from: monster, heading: headingTo(monster, toward), range },
    (victim, flight) => {
      flight.range = 0;
      if (isMonster(victim)) fight.notModelled('what venom does to a monster in its way');
      else splash(fight, monster, effect === 'acid');
    },
  );
}

/** Any venom but acid blinds. Follows thitu in mthrowu.c. */
function splash(fight: Fight, monster: Monster, isAcid: boolean): void {
  const { hero, dice } = fight;
  const aim = 8 + (isAcid ? Math.max(-4, 3 - distance(monster, hero)) : 0);
  const hit = dice.chance(hero.ac + aim - 1, 20);
  fight.emit?.({ type: 'attacked', actor: monster, target: hero, attack: 'spit', hit });
  if (!hit) return;
  if (!isAcid) {
    if (!wornOn(hero.gear, 'eyes')) afflict(fight, hero, 'blinded', dice.roll(1, 25));
  } else if (!guarded(fight, hero, 'acid resistance', 'venom'))
    fight.hurt(hero, dice.roll(2, 6), 'acid venom', monster);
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
