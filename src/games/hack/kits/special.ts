import { hasFlag, hasTrait } from '../creature.ts';
import { protectionOf } from '../items/gear.ts';
import { type Item, isPiece } from '../items/item.ts';
import type { ItemType } from '../items/records.ts';
import { kindOf } from '../species.ts';
import type { Birth } from './kits.ts';
import { type Kit, NOTHING, odds, oneOf, type Part, plain, stack, when } from './parts.ts';

// The parts of kits that take more than odds.

export const BOW = ['bow', stack('arrow', 14)];
export const CROSSBOW = ['crossbow', stack('crossbow bolt', 14)];

const STRONG_ARMS = ['battle-axe', 'two-handed sword', BOW, 'long sword', 'lucern hammer'];
const LIGHT_ARMS = [stack('dart', 14), CROSSBOW, BOW, stack('dagger', 5), 'aklys'];
/** Of those that the game calls extra nasty, the ones that draw ordinary arms. */
// biome-ignore format: a table
const NASTY = [
  'Vlad the Impaler', 'water demon', 'horned devil', 'erinys', 'marilith', 'bone devil', 'pit fiend', 'balrog',
  'Yeenoghu', 'Orcus', 'Dispater', 'Minion of Huhetotl', 'Nalzok',
];

/** Rank and nastiness make empty hands rarer. */
export function ordinaryArms(kit: Kit): void {
  const { species } = kit.birth;
  const rank = hasFlag(species, 'prince') ? 2 : hasFlag(species, 'lord') ? 1 : 0;
  const outOf = 14 - 2 * (rank + Number(hasFlag(species, 'nasty') || NASTY.includes(kindOf(species))));
  kit.deal((hasTrait(species, 'strong') ? STRONG_ARMS : LIGHT_ARMS)[kit.dice.below(outOf)] ?? NOTHING);
}

const LIGHT_SUIT = odds(4, 5, odds(2, 3, 'ring mail', 'studded leather armor'), 'leather armor');
export const SUITS = {
  light: LIGHT_SUIT,
  heavy: odds(4, 5, odds(2, 3, 'splint mail', 'banded mail'), LIGHT_SUIT),
  plate: (kit: Kit): void => kit.deal(kit.dice.chance(4, 5) ? PLATE : SUITS.heavy),
};
const PLATE = odds(4, 5, 'plate mail', 'crystal plate mail');

const UNIFORM = [
  ['helmet', 'dented pot'],
  ['small shield', 'large shield'],
  ['low boots', 'high boots'],
  ['leather gloves', 'leather cloak'],
].map(([usual, other]) => odds(2, 3, usual as string, odds(1, 2, other as string)));

const PLATE_POINTS = 7;

/** Either kind of plate mail counts alike, even in a variant that has made one of them better. */
function countedFor(item: Item): number {
  return isPiece(item) ? protectionOf(item) - Math.max(0, item.armor.ac - PLATE_POINTS) : 0;
}

/** A suit, and then more pieces for as long as they fall short of so many points of armour class. */
export function uniform(suit: Part, points: number): Part {
  return (kit) => {
    kit.deal(suit);
    for (const piece of UNIFORM)
      if (kit.items.reduce((sum, item) => sum + countedFor(item), 0) < points) kit.deal(piece);
  };
}

export function footSoldier(polearms: readonly string[]): Part {
  const sidearm = [oneOf('spear', 'short sword'), odds(1, 4, 'knife')];
  return odds(1, 3, [oneOf(...polearms), oneOf('dagger', 'knife')], sidearm);
}

const isLord = ({ species }: Birth): boolean => hasFlag(species, 'lord');

/** A blessed weapon, which for a lord or by luck is the artifact. */
export function holyWeapon(base: string, artifact: string, bonus = 0, mayBear = (_kit: Kit) => true): Part {
  return (kit) => {
    const state = { blessing: 'blessed', erodeproof: true, enchantment: kit.dice.below(4) + bonus } as const;
    const isNamed = (isLord(kit.birth) || kit.dice.chance(1, 20)) && mayBear(kit);
    if (!isNamed || !kit.addPlain(artifact, state)) kit.addPlain(base, state);
  };
}

const proofed = (name: string): Part => plain(name, () => ({ erodeproof: true }));
const MIRRORED = proofed('shield of reflection');
export const HOLY_SHIELD = when(isLord, MIRRORED, odds(1, 4, MIRRORED, proofed('large shield')));

/** An arch-lich's weapon, which is at least +1. */
export function lichWeapon(name: string): Part {
  return (kit) => {
    const item = kit.addRolled(name);
    if (!item) return;
    if ((item.enchantment ?? 0) < 2) item.enchantment = kit.dice.roll(1, 3);
    if (kit.dice.chance(1, 4)) item.erodeproof = true;
  };
}

const PRECIOUS = { kinds: 22, weight: 171 };
const gemsByDepth = new WeakMap<object, (readonly [name: string, weight: number])[][]>();

/** Shallow levels lack the best gems. Follows setgemprobs in o_init.c. */
function gemsWithout(items: readonly ItemType[], lacking: number): [string, number][] {
  const gems = items.filter((item) => item.class === 'gem' && item.material !== 'mineral' && item.frequency);
  const kinds = PRECIOUS.kinds - lacking;
  return gems
    .slice(lacking)
    .map(({ name, frequency = 0 }, at) => [
      name,
      at < kinds ? Math.trunc((PRECIOUS.weight + at) / kinds) : frequency,
    ]);
}

export function giantsGems(kit: Kit): void {
  const { dice, birth, wardrobe } = kit;
  const { items } = wardrobe.tables;
  const lacking = Math.max(0, 9 - Math.trunc(birth.hero.depth / 3));
  const known = gemsByDepth.get(items) ?? [];
  gemsByDepth.set(items, known);
  known[lacking] ??= gemsWithout(items, lacking);
  const gems = known[lacking];
  for (let left = dice.below(Math.max(1, birth.level >> 1)); left > 0; left--)
    kit.addPlain(dice.weighted(gems, ([, weight]) => weight)[0], { count: dice.between(3, 4) });
}
