import type { Dice } from '../../../chance/index.ts';
import { hasFlag, hasTrait } from '../creature.ts';
import type { Item } from '../items/item.ts';
import type { Damage } from '../items/records.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';

/** Whoever a weapon strikes. A hero has no species, and counts as a human. */
export interface Struck {
  readonly species?: Species;
  readonly properties: ReadonlySet<Property>;
}

const LARGE = ['large', 'huge', 'gigantic'];
const FLIMSY = ['liquid', 'wax', 'veggy', 'flesh', 'paper', 'cloth', 'leather'];
/** The classes that are easy to spear. */
const SKEWERED = 'XDJNH';

export function isLarge({ species }: Struck): boolean {
  return species?.size !== undefined && LARGE.includes(species.size);
}

export function isShade({ species }: Struck): boolean {
  return kindOf(species) === 'shade';
}

export function hatesSilver({ species }: Struck): boolean {
  return species !== undefined && hasTrait(species, 'hatesSilver');
}

export function hatesBlessings({ species }: Struck): boolean {
  return species !== undefined && (hasFlag(species, 'undead') || hasFlag(species, 'demon'));
}

export function isSilver({ type, armor }: Item): boolean {
  return (type ?? armor)?.material === 'silver';
}

export function isFlimsy({ type }: Item): boolean {
  return FLIMSY.includes(type?.material ?? '') || type?.name === 'rubber hose';
}

export function erosionOf({ burntOrRusty = 0, rottedOrCorroded = 0 }: Item): number {
  return Math.max(burntOrRusty, rottedOrCorroded);
}

/** A weapon, or a tool that serves as one. Only these gain by their enchantment. */
export function isWeapon(item: Item): boolean {
  return item.class === 'weapon' || (item.class === 'tool' && item.type?.weapon !== undefined);
}

/** Follows shade_glare in artifact.c. */
export function hurtsShades(item: Item): boolean {
  return isSilver(item) || (item.artifact?.attack?.against?.traits?.includes('undead') ?? false);
}

/** What an item adds to a roll to hit, but for an artifact's die, which is `artifactToHit`. Follows hitval in weapon.c. */
export function weaponToHit(item: Item, target: Struck): number {
  const { toHit = 0, skill } = item.type?.weapon ?? {};
  if (!isWeapon(item)) return toHit;
  const { species } = target;
  const own = toHit + (item.enchantment ?? 0);
  if (!species) return own;
  const isSuited =
    skill === 'spear'
      ? SKEWERED.includes(species.symbol)
      : skill === 'trident'
        ? hasTrait(species, 'swims') && ';S'.includes(species.symbol)
        : skill === 'pick-axe' && hasTrait(species, 'phases') && hasTrait(species, 'thickSkinned');
  return own + (isSuited ? 2 : 0) + (item.blessing === 'blessed' && hatesBlessings(target) ? 2 : 0);
}

function rolled(dice: Dice, { rolls, plus = 0 }: Damage): number {
  let total = plus;
  for (const [count, sides] of rolls) total += dice.roll(count, sides);
  return total;
}

/** The extra for a blessing, an axe against wood, silver, and light against a gremlin. */
function baneDamage(dice: Dice, item: Item, target: Struck): number {
  const name = kindOf(target.species);
  const extra =
    (item.blessing === 'blessed' && hatesBlessings(target) ? dice.roll(1, 4) : 0) +
    (name === 'wood golem' && item.type?.weapon?.skill === 'axe' ? dice.roll(1, 4) : 0) +
    (isSilver(item) && hatesSilver(target) ? dice.roll(1, 20) : 0) +
    (name === 'gremlin' && item.artifact?.powers?.includes('shines') ? dice.roll(1, 8) : 0);
  // It is about to be doubled with the rest.
  return extra > 1 && item.artifact?.attack?.doubles && artifactApplies(dice, item, target)
    ? (extra + 1) >> 1
    : extra;
}

/** The damage of an item that is swung or thrown, before an artifact's own. Follows dmgval in weapon.c. */
export function weaponDamage(dice: Dice, item: Item, target: Struck): number {
  const figures = item.type?.weapon;
  if (!figures) return 0;
  const { species } = target;
  const roll = rolled(dice, isLarge(target) ? figures.large : figures.small);
  const isHarmless =
    species !== undefined &&
    ((isFlimsy(item) && item.type?.material !== 'plastic' && hasTrait(species, 'thickSkinned')) ||
      (isShade(target) && !hurtsShades(item)));
  const own = isHarmless ? 0 : Math.max(0, roll + (isWeapon(item) ? (item.enchantment ?? 0) : 0));
  const damage = own + (species && item.class !== 'other' ? baneDamage(dice, item, target) : 0);
  return damage > 0 ? Math.max(1, damage - erosionOf(item)) : 0;
}

const RESISTED_BY: Readonly<Record<string, Property>> = {
  fire: 'fire resistance',
  cold: 'cold resistance',
  shock: 'shock resistance',
  'drain life': 'drain resistance',
};

/** Whether an artifact's attack works on a target. The hero is taken to be neutral. Follows spec_applies in artifact.c. */
export function artifactApplies(dice: Dice, { artifact }: Item, { species, properties }: Struck): boolean {
  if (!artifact?.attack) return false;
  const { effect, against } = artifact.attack;
  if (against?.otherAlignment) return (species?.alignment ?? 0) <= 0;
  if (against) {
    if (!species) return false;
    const isKind = (kind: string): boolean => hasFlag(species, kind) || hasTrait(species, kind);
    return against.symbol === species.symbol || (against.traits?.some(isKind) ?? false);
  }
  if (effect === 'stun')
    return species ? !dice.chance(species.magicResistance, 100) : !properties.has('magic resistance');
  const isUndrainable =
    species &&
    (hatesBlessings({ species, properties }) || hasFlag(species, 'were') || kindOf(species) === 'Death');
  if (effect === 'drain life' && isUndrainable) return false;
  const resistance = RESISTED_BY[effect];
  return !resistance || !properties.has(resistance);
}

/** Follows spec_abon in artifact.c. */
export function artifactToHit(dice: Dice, item: Item, target: Struck): number {
  const die = item.artifact?.attack?.toHitDie;
  return die && artifactApplies(dice, item, target) ? dice.roll(1, die) : 0;
}
