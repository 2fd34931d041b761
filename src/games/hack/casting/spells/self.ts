import type { Attribute } from '../../../../base/hero.ts';
import { ATTRIBUTE_NAMES } from '../../../../base/hero.ts';
import { turnsLeft } from '../../../../engine/actor.ts';
import type { Fight } from '../../creature.ts';
import { pointsLost } from '../../effects/boons.ts';
import { cameToNothing } from '../../effects/touches.ts';
import { liftCurses } from '../../items/curses.ts';
import { strengthAfter } from '../../items/dressing.ts';
import { wornWith } from '../../items/gear.ts';
import { refit } from '../../items/refit.ts';
import { attributesRestored, confusingBlows, levitationTurns, protectionGain } from '../hero/benefits.ts';
import { EXPERT, isSkilled } from '../hero/cast.ts';
import type { Cast } from './spell.ts';

// The spells that the hero casts on body and mind. Follows spelleffects in spell.c, and the potions that it borrows.

export function curing(...conditions: string[]): (cast: Cast) => void {
  return (cast) => {
    const { fight } = cast;
    const suffered = conditions.filter((condition) => turnsLeft(fight.hero, condition) > 0);
    for (const condition of suffered) fight.setTimer(fight.hero, condition, 0);
    if (suffered.length === 0) cameToNothing(cast);
  };
}

export function hasteSelf({ fight, source }: Cast): void {
  fight.addTimer(fight.hero, 'very fast', (isSkilled(source) ? 160 : 100) + fight.dice.below(10));
}

export function turnInvisible(cast: Cast): void {
  const { fight, source } = cast;
  if (wornWith(fight.hero.gear, 'blocks invisibility')) cameToNothing(cast);
  else fight.addTimer(fight.hero, 'invisible', source.rules.invisibleTurns(fight.dice));
}

export function levitate({ fight, source }: Cast): void {
  const { hero, dice } = fight;
  const takeOff = turnsLeft(hero, 'levitating') === 0 ? 1 : 0;
  fight.addTimer(hero, 'levitating', takeOff + levitationTurns(dice, isSkilled(source)));
  fight.rules.release(fight, 'inPit');
}

export function chargeHands({ fight, source }: Cast): void {
  const { hero, dice } = fight;
  hero.confusingBlows += confusingBlows(
    dice,
    hero.confusingBlows,
    isSkilled(source),
    source.rules.confusingCharges,
  );
  fight.emit?.({ type: 'handsCharged', blows: hero.confusingBlows });
}

export function restoreAbility(cast: Cast): void {
  const { fight, source } = cast;
  const { hero } = fight;
  const { peak } = hero.mind;
  const strongest = strengthAfter(peak, peak.worn, hero.gear.worn);
  const lost = (name: Attribute): number => pointsLost(hero, name);
  const restored = attributesRestored(fight.dice, isSkilled(source), (name) => lost(name) > 0);
  for (const name of restored) {
    const by = lost(name);
    if (name === 'str') Object.assign(hero, strongest);
    else hero[name] += by;
    fight.emit?.({ type: 'changed', actor: hero, what: ATTRIBUTE_NAMES[name], by });
  }
  if (restored.length === 0) cameToNothing(cast);
}

/** Follows cast_protection in spell.c. While it lasts, magic cancellation is at least 1 (mhitu.c, magic_negation). */
export function protect(cast: Cast): void {
  const { fight, source } = cast;
  const { hero } = fight;
  const held = hero.mind.ward?.points ?? 0;
  const gain = protectionGain(hero.level, hero.ac + held, held);
  if (gain <= 0) {
    cameToNothing(cast);
    return;
  }
  const fadesEvery = source.rank === EXPERT ? 20 : 10;
  const { fadesIn = fadesEvery, cancellation = hero.innate.magicCancellation } = hero.mind.ward ?? {};
  hero.mind.ward = { points: held, fadesEvery, fadesIn, cancellation };
  changeWard(fight, gain);
}

export function changeWard(fight: Fight, by: number): void {
  const { hero } = fight;
  const { ward } = hero.mind;
  if (!ward) return;
  ward.points += by;
  hero.ac -= by;
  if (ward.points === 0) hero.mind.ward = undefined;
  hero.innate = { ...hero.innate, magicCancellation: Math.max(ward.cancellation, Math.sign(ward.points)) };
  refit(fight, fight.hero, hero.gear);
  fight.emit?.({ type: 'warded', points: ward.points, by });
}

export function removeCurse(cast: Cast): void {
  if (!liftCurses(cast.fight, isSkilled(cast.source))) cameToNothing(cast);
}
