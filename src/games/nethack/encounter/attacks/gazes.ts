import { turnsLeft, withThe } from '../../../../core/actor.ts';
import type { Attack } from '../../../../core/species.ts';
import { afflict, guarded } from '../afflictions.ts';
import { type Battle, canSee, isBlind, type Monster } from '../creatures.ts';
import { ruinByBlow } from '../gear/item-harm.ts';
import type { CombatRules } from '../rules.ts';

// Follows gazemu in mhitu.c. A gaze needs no roll to hit, and armour and cancellation do nothing against it.

/** Whether the gaze has any power this time. Hallucination robs it of that three times in four. */
function isPotent({ hero, board, dice }: Battle, monster: Monster): boolean {
  if (monster.cancelled || isBlind(monster) || hero.gulpsLeft !== undefined || !board.hasLine(monster, hero))
    return false;
  return turnsLeft(hero, 'hallucinating') === 0 || dice.chance(1, 4);
}

function heroLooks({ combat }: CombatRules, { hero }: Battle, monster: Monster): boolean {
  return canSee(hero, monster) && !(combat.sleepShutsEyes && turnsLeft(hero, 'asleep') > 0);
}

function announce(arena: Battle, monster: Monster): void {
  arena.emit?.({ type: 'attacked', actor: monster, target: arena.hero, attack: 'gaze', hit: true });
}

/** Medusa's, which comes at the start of her action and not among her attacks. */
export function stoningGaze(rules: CombatRules, arena: Battle, monster: Monster): void {
  const { hero } = arena;
  const reflects = hero.properties.has('reflection');
  // A mirror works for a blind hero too, but only if she can see it.
  if (!(reflects ? canSee(monster, hero) : heroLooks(rules, arena, monster)) || !isPotent(arena, monster))
    return;
  announce(arena, monster);
  if (reflects) {
    arena.emit?.({ type: 'unharmed', actor: hero, what: 'gaze', why: 'reflected' });
    arena.kill(monster, 'stoning', hero);
  } else if (!guarded(arena, hero, 'stoning resistance', 'gaze')) arena.kill(hero, 'stoning', monster);
}

export function gaze(
  rules: CombatRules,
  arena: Battle,
  monster: Monster,
  { effect, dice: count, sides }: Attack,
): void {
  const { hero, dice } = arena;
  if (effect === 'stoning' || !heroLooks(rules, arena, monster) || !isPotent(arena, monster)) return;
  if (effect !== 'blind' && (monster.cooldown > 0 || dice.chance(1, 5))) return;
  announce(arena, monster);
  if (effect === 'blind') {
    if (guarded(arena, hero, 'blinding resistance', 'radiance')) return;
    afflict(arena, hero, 'blinded', dice.roll(count, sides), 'replace');
    afflict(arena, hero, 'stunned', dice.roll(1, 3), 'longer');
  } else if (effect === 'confuse' || effect === 'stun') {
    const turns = effect === 'confuse' ? dice.roll(3, 4) : dice.roll(2, 6);
    monster.cooldown = turns + dice.below(6);
    afflict(arena, hero, effect === 'confuse' ? 'confused' : 'stunned', turns);
  } else if (effect === 'fire') {
    const damage = dice.roll(2, 6);
    arena.setTimer(hero, 'sliming', 0);
    if (arena.setting.gear) ruinByBlow(rules, arena, 'fire', monster.level, damage);
    if (!guarded(arena, hero, 'fire resistance', 'fire')) arena.hurt(hero, damage, monster.name, monster);
  } else arena.notModelled(`the '${effect}' effect of ${withThe(monster.name)}'s gaze`);
}
