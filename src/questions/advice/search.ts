import { checkLimit, LIMITS } from '../../base/limits.ts';
import type { Spellcaster } from '../../games/hack/index.ts';
import { dressedIn, type Item, itemsOf, type Piece, protectionOf } from '../../games/hack/index.ts';
import { type Choice, NOTHING } from './choices.ts';

// A formula tells only a few kinds of piece apart, so of all the ways to dress only the best of each
// mix of kinds needs its failure worked out: some hundreds, however much is carried.

/** A choice for each place so far. */
export interface Mix {
  readonly choice: Choice;
  readonly earlier: Mix | undefined;
  /** Its kinds, as the digits of one number. */
  readonly kinds: number;
  readonly keeps: number;
  readonly merit: number;
}

const NAKED: Mix = { choice: NOTHING, earlier: undefined, kinds: 0, keeps: 0, merit: 0 };

/** The best of each mix of kinds that gives all the `wanted` properties, best first. */
export function mixesOf(places: readonly (readonly Choice[])[], wanted: number): Mix[] {
  let mixes = [NAKED];
  // Places with few choices go first, so that the list stays short for as long as it can.
  const inOrder = places.toSorted((a, b) => a.length - b.length);
  for (const [at, choices] of inOrder.entries()) {
    const stillToHave = inOrder.slice(at + 1).reduce((bits, later) => bits | keepsOf(later), 0);
    mixes = extended(mixes, choices, wanted & ~stillToHave, wanted);
    checkLimit(mixes.length, LIMITS.waysToDress, 'unlike ways to dress', 'hero.carrying');
  }
  return mixes.sort((a, b) => b.merit - a.merit);
}

const keepsOf = (choices: readonly Choice[]): number => choices.reduce((bits, { keeps }) => bits | keeps, 0);

function extended(mixes: readonly Mix[], choices: readonly Choice[], due: number, wanted: number): Mix[] {
  const best = new Map<number, Mix>();
  for (const choice of choices) {
    const digit = choices.findIndex(({ kind }) => kind === choice.kind);
    for (const earlier of mixes) {
      const keeps = earlier.keeps | choice.keeps;
      if ((keeps & due) !== due) continue;
      const kinds = earlier.kinds * choices.length + digit;
      const merit = earlier.merit + choice.merit;
      const key = kinds * (wanted + 1) + keeps;
      if (merit > (best.get(key)?.merit ?? -Infinity))
        best.set(key, { choice, earlier, kinds, keeps, merit });
    }
  }
  return [...best.values()];
}

/** A hero dressed in some way, with the two figures that advice weighs. */
export interface Outfit {
  readonly caster: Spellcaster;
  readonly failPercent: number;
  readonly protection: number;
}

/** The worst failure among the spells asked about. */
export type Failure = (caster: Spellcaster) => number;

export function outfitOf(caster: Spellcaster, failure: Failure): Outfit {
  const protection = caster.gear.worn.reduce((sum, piece) => sum + protectionOf(piece), 0);
  return { caster, failPercent: failure(caster), protection };
}

/** The hero in a mix. A failure formula may ask what is `owned`, but never whether it is in the pack. */
function dressed(caster: Spellcaster, mix: Mix, owned: readonly Item[]): Spellcaster {
  const worn: Piece[] = [];
  let wielded: Item | undefined;
  for (let part: Mix | undefined = mix; part; part = part.earlier) {
    for (const piece of part.choice.worn) worn.push(piece);
    wielded ??= part.choice.wielded;
  }
  return dressedIn(caster, { worn, wielded, carried: owned });
}

/**
 * The outfits that no other beats on both failure and protection, lowest failure first. The search
 * stops at the first that fails no more than `enough`, which has the most protection of any that do.
 */
export function unbeaten(caster: Spellcaster, mixes: readonly Mix[], failure: Failure, enough = 0): Outfit[] {
  const outfits: Outfit[] = [];
  const owned = itemsOf(caster.gear);
  for (const mix of mixes) {
    const outfit = outfitOf(dressed(caster, mix, owned), failure);
    const last = outfits.at(-1);
    if (last && outfit.protection < last.protection && last.failPercent <= enough) break;
    if (last && outfit.failPercent >= last.failPercent) continue;
    if (last?.protection === outfit.protection) outfits.pop();
    outfits.push(outfit);
  }
  return outfits.reverse();
}
