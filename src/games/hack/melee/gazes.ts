import { turnsLeft, withThe } from '../../../engine/actor.ts';
import { canSee, type Fight, isBlind, type Monster } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { ruinByBlow } from '../items/item-harm.ts';
import { hasSeenResisted } from '../minds/memory.ts';
import type { Attack } from '../species.ts';

// Follows gazemu in mhitu.c. A gaze needs no roll to hit, and armour and cancellation do nothing against it.

/** Whether the gaze has any power this time. Hallucination robs it of that three times in four. */
function isPotent(fight: Fight, monster: Monster): boolean {
  const { hero, dice, rules } = fight;
  if (
    monster.cancelled ||
    isBlind(monster) ||
    hero.gulpsLeft !== undefined ||
    !rules.hasView(fight, monster, hero)
  )
    return false;
  return turnsLeft(hero, 'hallucinating') === 0 || dice.chance(1, 4);
}

function announce(fight: Fight, monster: Monster): void {
  fight.emit?.({ type: 'attacked', actor: monster, target: fight.hero, attack: 'gaze', hit: true });
}

/** Medusa's, which comes at the start of her action and not among her attacks. */
export function stoningGaze(fight: Fight, monster: Monster): void {
  const { hero } = fight;
  const reflects = hero.properties.has('reflection');
  // A mirror works for a blind hero too, but only if she can see it.
  if (!(reflects ? canSee(monster, hero) : fight.rules.meetsGaze(hero, monster)) || !isPotent(fight, monster))
    return;
  announce(fight, monster);
  if (reflects) {
    fight.emit?.({ type: 'unharmed', actor: hero, what: 'gaze', why: 'reflected' });
    fight.kill(monster, 'stoning', hero);
  } else if (!guarded(fight, hero, 'stoning resistance', 'gaze')) fight.kill(hero, 'stoning', monster);
}

export function gaze(fight: Fight, monster: Monster, { effect, dice: count, sides }: Attack): void {
  const { hero, dice } = fight;
  if (effect === 'stoning' || hasSeenResisted(fight, monster, effect)) return;
  if (!fight.rules.meetsGaze(hero, monster) || !isPotent(fight, monster)) return;
  if (effect !== 'blind' && (monster.cooldown > 0 || dice.chance(1, 5))) return;
  announce(fight, monster);
  if (effect === 'blind') {
    if (guarded(fight, hero, 'blinding resistance', 'radiance')) return;
    afflict(fight, hero, 'blinded', dice.roll(count, sides), 'replace');
    afflict(fight, hero, 'stunned', dice.roll(1, 3), 'longer');
  } else if (effect === 'confuse' || effect === 'stun') {
    const turns = effect === 'confuse' ? dice.roll(3, 4) : dice.roll(2, 6);
    monster.cooldown = turns + dice.below(6);
    afflict(fight, hero, effect === 'confuse' ? 'confused' : 'stunned', turns);
  } else if (effect === 'fire') {
    const damage = dice.roll(2, 6);
    fight.setTimer(hero, 'sliming', 0);
    if (fight.setting.gear) {
      fight.rules.scorchByGaze(fight, monster);
      ruinByBlow(fight, hero, 'fire', monster.level, damage);
    }
    if (!guarded(fight, hero, 'fire resistance', 'fire')) fight.hurt(hero, damage, monster.name, monster);
  } else fight.notModelled(`the '${effect}' effect of ${withThe(monster.name)}'s gaze`);
}
