import { ATTRIBUTES, type Attribute, type Hero } from '../../../base/hero.ts';
import { type Strength, strengthAt, strengthSteps } from '../../../base/hero-strength.ts';
import { writeItem } from '../../../base/item.ts';
import { suggestion } from '../../../base/names.ts';
import type { Notes } from '../../../base/notes.ts';
import { Refusal } from '../../../base/refusal.ts';
import { quote } from '../../../base/text.ts';
import { type Gear, gearOf, protectionOf, wornOrWielded } from './gear.ts';
import { type Item, itemOf, type Piece, pieceOf, type Wardrobe } from './item.ts';
import { roomIn } from './records.ts';

export interface GearChanges {
  /** Items, or the slots that they are in. They come off first. */
  readonly remove?: readonly string[];
  /** Each takes the place of what is in its slot. One that is carried keeps its enchantment. */
  readonly wear?: readonly string[];
  readonly wield?: string;
}

const [LOWEST, HIGHEST] = [3, 25];

/** Follows adj_abon and Ring_on in do_wear.c. */
function bonusTo(attribute: Attribute, worn: readonly Piece[]): number {
  const helps = (piece: Piece): boolean => piece.armor.enchantmentAddsTo?.includes(attribute) ?? false;
  return worn.reduce((sum, piece) => sum + (helps(piece) ? (piece.enchantment ?? 0) : 0), 0);
}

export function fixerOf(attribute: Attribute, worn: readonly Piece[]): Piece | undefined {
  return worn.find((piece) => piece.armor.setsAttributes?.[attribute] !== undefined);
}

/** What the status line shows for an attribute once `before` is changed for `after`. Follows acurr in attrib.c. */
export function attributeAfter(
  attribute: Attribute,
  shown: number,
  before: readonly Piece[],
  after: readonly Piece[],
  notes?: Notes,
): number {
  const fixer = fixerOf(attribute, after);
  if (fixer) return fixer.armor.setsAttributes?.[attribute] as number;
  const hider = fixerOf(attribute, before);
  const own = hider ? Math.min(shown, 18) : shown - bonusTo(attribute, before);
  const changed = Math.min(HIGHEST, Math.max(LOWEST, own + bonusTo(attribute, after)));
  if (hider) notes?.assume(`${attribute} is ${own} without the ${hider.name}, which hides the true figure`);
  else if (changed !== shown && (shown === LOWEST || shown === HIGHEST)) {
    notes?.assume(
      `${attribute} is just ${shown} with the old gear, though the game shows nothing beyond that`,
    );
  }
  return changed;
}

/** Likewise for Strength, which a ring moves through 18/01 to 18/** a step at a time. */
export function strengthAfter(
  shown: Strength,
  before: readonly Piece[],
  after: readonly Piece[],
  notes?: Notes,
): { str: number; strPercent: number } {
  const steps = strengthSteps(shown) - bonusTo('str', before) + bonusTo('str', after);
  if ((steps <= 18 && shown.str < 18) || fixerOf('str', after))
    return { str: attributeAfter('str', shown.str, before, after, notes), strPercent: 0 };
  if (!fixerOf('str', before)) return strengthAt(Math.min(steps, strengthSteps({ str: HIGHEST })));
  const own = attributeAfter('str', shown.str, before, [], notes);
  return strengthAt(own + bonusTo('str', after));
}

/** How a game counts what gear does for the status line. */
export interface Defending {
  readonly id: string;
  /** Absent where armour class is the pieces' points alone, and nothing reduces damage. */
  defences?(hero: Hero, gear: Gear): Defences;
}

interface Defences {
  readonly ac: number;
  readonly dr?: number;
}

export function defencesOf(rules: Defending, hero: Hero, gear: Gear): Defences {
  return (
    rules.defences?.(hero, gear) ?? { ac: gear.worn.reduce((ac, piece) => ac - protectionOf(piece), 10) }
  );
}

type Attributes = NonNullable<Hero['hidden']>;

function shownAfter(
  attribute: Attribute,
  figures: Attributes,
  before: readonly Piece[],
  after: readonly Piece[],
  notes?: Notes,
): Attributes {
  const shown = figures[attribute] as number;
  if (attribute !== 'str') return { [attribute]: attributeAfter(attribute, shown, before, after, notes) };
  const { str, strPercent } = strengthAfter({ ...figures, str: shown }, before, after, notes);
  return strPercent > 0 ? { str, strPercent } : { str };
}

/** The hero in other gear, with attributes and armour class to match. */
export function redress(rules: Defending, hero: Hero, before: Gear, after: Gear, notes?: Notes): Hero {
  const { wielding: _, strPercent: _percent, hidden: _hidden, ...rest } = hero;
  const changed: { -readonly [K in keyof Hero]: Hero[K] } = rest;
  changed.wearing = after.worn.map(writeItem);
  changed.carrying = after.carried.map(writeItem);
  if (after.wielded) changed.wielding = writeItem(after.wielded);
  for (const attribute of ATTRIBUTES.filter((one) => hero[one] !== undefined)) {
    const wasHidden = fixerOf(attribute, before.worn) !== undefined;
    const known = wasHidden && hero.hidden?.[attribute] !== undefined ? hero.hidden : undefined;
    const [figures, worn] = known ? [known, []] : [hero, before.worn];
    Object.assign(changed, shownAfter(attribute, figures, worn, after.worn, notes));
    if (fixerOf(attribute, after.worn) && (known || !wasHidden))
      changed.hidden = { ...changed.hidden, ...shownAfter(attribute, figures, worn, []) };
  }
  const [old, now] = [defencesOf(rules, hero, before), defencesOf(rules, changed, after)];
  for (const figure of ['ac', 'dr'] as const) {
    const shown = hero[figure];
    if (shown !== undefined) changed[figure] = shown + (now[figure] ?? 0) - (old[figure] ?? 0);
  }
  return changed;
}

/** What the hero would be after these changes. What comes off is carried. */
export function redressed(wardrobe: Wardrobe, hero: Hero, changes: GearChanges, notes?: Notes): Hero {
  const before = gearOf(wardrobe, hero, notes);
  let gear = before;
  for (const [at, text] of (changes.remove ?? []).entries()) {
    gear = putAway(gear, inUse(wardrobe, gear, text, `remove[${at}]`), notes);
  }
  for (const [at, text] of (changes.wear ?? []).entries()) {
    gear = putOn(gear, fromPack(gear, pieceOf(wardrobe, text, `wear[${at}]`)), notes);
  }
  if (changes.wield !== undefined) {
    const wielded = fromPack(gear, itemOf(wardrobe, changes.wield, 'wield'));
    gear = gear.wielded ? putAway(gear, gear.wielded, notes) : gear;
    gear = { ...gear, wielded, carried: gear.carried.filter((item) => item !== wielded) };
  }
  return redress(wardrobe, hero, before, gear, notes);
}

function isLike(wanted: Item, item: Item): boolean {
  return (
    wanted.name.toLowerCase() === item.name.toLowerCase() &&
    (wanted.enchantment ?? item.enchantment) === item.enchantment &&
    (wanted.blessing ?? item.blessing ?? 'uncursed') === (item.blessing ?? 'uncursed')
  );
}

function inUse(wardrobe: Wardrobe, gear: Gear, text: string, path: string): Item {
  const wanted = itemOf(wardrobe, text, path);
  const used = wornOrWielded(gear);
  const item =
    used.find((other) => isLike(wanted, other)) ??
    gear.worn.find((piece) => piece.armor.slot === text.trim().toLowerCase());
  if (item) return item;
  const advice = suggestion(
    text,
    used.map(({ name }) => name),
  );
  throw new Refusal('impossible', `the hero is not wearing or wielding ${quote(text)}${advice}`, path);
}

function fromPack<T extends Item>(gear: Gear, wanted: T): T {
  return gear.carried.find((item): item is T => isLike(wanted, item)) ?? wanted;
}

function putAway(gear: Gear, item: Item, notes?: Notes): Gear {
  if (item.blessing === 'cursed')
    notes?.assume(`the curse on the ${item.name} is lifted, so that it comes off`);
  return {
    worn: gear.worn.filter((piece) => piece !== item),
    wielded: gear.wielded === item ? undefined : gear.wielded,
    carried: [...gear.carried, item],
  };
}

function putOn(gear: Gear, piece: Piece, notes?: Notes): Gear {
  const rivals = gear.worn.filter(({ armor }) => armor.slot === piece.armor.slot);
  const isFull = rivals.length >= roomIn(piece.armor.slot);
  if (isFull && rivals.some((rival) => isLike(piece, rival))) return gear;
  const { worn, wielded, carried } = isFull ? putAway(gear, rivals[0] as Piece, notes) : gear;
  return { worn: [...worn, piece], wielded, carried: carried.filter((item) => item !== piece) };
}
