import { turnsLeft } from '../../../../core/actor.ts';
import { attributeAfter } from '../../../../core/dressing.ts';
import { wears } from '../../../../core/gear.ts';
import type { Attribute } from '../../../../core/hero.ts';
import { ATTRIBUTE_NAMES } from '../../../../core/hero.ts';
import {
  attributesRestored,
  confusingBlows,
  levitationTurns,
  protectionGain,
} from '../../hero-magic/benefits.ts';
import { EXPERT, isSkilled } from '../../hero-magic/cast.ts';
import { MOST_STRENGTH, refit } from '../gear/refit.ts';
import { cameToNothing } from './effect.ts';
import type { Duel, MagicRules, Working } from './mage.ts';

// The spells that the hero casts on body and mind. Follows spelleffects in spell.c, and the potions that it borrows.

export function curing(...conditions: string[]): (working: Working) => void {
  return (working) => {
    const { arena } = working;
    const suffered = conditions.filter((condition) => turnsLeft(arena.hero, condition) > 0);
    for (const condition of suffered) arena.setTimer(arena.hero, condition, 0);
    if (suffered.length === 0) cameToNothing(working);
  };
}

export function hasteSelf({ arena, cast }: Working): void {
  arena.addTimer(arena.hero, 'very fast', (isSkilled(cast) ? 160 : 100) + arena.dice.below(10));
}

export function turnInvisible(working: Working): void {
  const { arena, cast } = working;
  if (wears(arena.hero.gear, 'mummy wrapping')) cameToNothing(working);
  else arena.addTimer(arena.hero, 'invisible', cast.rules.invisibleTurns(arena.dice));
}

export function levitate({ arena, cast, release }: Working): void {
  const { hero, dice } = arena;
  const takeOff = turnsLeft(hero, 'levitating') === 0 ? 1 : 0;
  arena.addTimer(hero, 'levitating', takeOff + levitationTurns(dice, isSkilled(cast)));
  release?.(arena, 'inPit');
}

export function chargeHands({ arena, cast }: Working): void {
  const { hero, dice } = arena;
  hero.confusingBlows += confusingBlows(
    dice,
    hero.confusingBlows,
    isSkilled(cast),
    cast.rules.confusingCharges,
  );
  arena.emit?.({ type: 'handsCharged', blows: hero.confusingBlows });
}

export function restoreAbility(working: Working): void {
  const { arena, cast } = working;
  const { hero } = arena;
  const { peak } = hero.mind;
  const lost = (name: Attribute): number => {
    const best = attributeAfter(name, peak[name], peak.worn, hero.gear.worn);
    return (name === 'str' ? Math.min(best, MOST_STRENGTH) : best) - hero[name];
  };
  const restored = attributesRestored(arena.dice, isSkilled(cast), (name) => lost(name) > 0);
  for (const name of restored) {
    const by = lost(name);
    hero[name] += by;
    arena.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[name], by });
  }
  if (restored.length === 0) cameToNothing(working);
}

/** Follows cast_protection in spell.c. While it lasts, magic cancellation is at least 1 (mhitu.c, magic_negation). */
export function protect(working: Working): void {
  const { arena, cast } = working;
  const { hero } = arena;
  const held = hero.mind.ward?.points ?? 0;
  const gain = protectionGain(hero.level, hero.ac + held, held);
  if (gain <= 0) {
    cameToNothing(working);
    return;
  }
  const fadesEvery = cast.rank === EXPERT ? 20 : 10;
  const { fadesIn = fadesEvery, cancellation = hero.innate.magicCancellation } = hero.mind.ward ?? {};
  hero.mind.ward = { points: held, fadesEvery, fadesIn, cancellation };
  changeWard(working, arena, gain);
}

export function changeWard({ combat }: MagicRules, arena: Duel, by: number): void {
  const { hero } = arena;
  const { ward } = hero.mind;
  if (!ward) return;
  ward.points += by;
  hero.ac -= by;
  if (ward.points === 0) hero.mind.ward = undefined;
  hero.innate = { ...hero.innate, magicCancellation: Math.max(ward.cancellation, Math.sign(ward.points)) };
  refit(combat, arena, hero.gear);
  arena.emit?.({ type: 'warded', points: ward.points, by });
}
