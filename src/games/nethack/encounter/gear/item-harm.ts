import type { Dice } from '../../../../chance/index.ts';
import { type Belonging, propertiesFrom, wears, wornOn } from '../../../../core/gear.ts';
import type { Battle, Fighter } from '../creatures.ts';
import type { CombatRules } from '../rules.ts';
import { erodeAnyArmor } from './armor-harm.ts';
import { belongingsOf, changeItem } from './refit.ts';
import { breatheVapour, isChargeable, recharge } from './side-effects.ts';

export const RESISTANCE = {
  fire: 'fire resistance',
  cold: 'cold resistance',
  shock: 'shock resistance',
} as const;
export type Element = keyof typeof RESISTANCE;

export function isElement(effect: string): effect is Element {
  return effect === 'fire' || effect === 'cold' || effect === 'shock';
}

export type ItemClass = 'potion' | 'scroll' | 'spellbook' | 'wand' | 'ring';

/** The classes that each element ruins, with the sides of the die of damage that a ruined item deals. */
const AT_RISK: Readonly<Record<Element, Partial<Record<ItemClass, number>>>> = {
  fire: { scroll: 1, potion: 6, spellbook: 1 },
  cold: { potion: 4 },
  shock: { wand: 10, ring: 0 },
};
const IMMUNE: Readonly<Record<Element, RegExp>> = {
  fire: /scroll of fire$|of fireball$|of the dead$/i,
  cold: /potion of oil$/i,
  shock: /wand of lightning$|ring of shock resistance$/i,
};
const RUINED: Readonly<Record<Element, string>> = {
  fire: 'burnt up',
  cold: 'frozen and shattered',
  shock: 'blown apart',
};

function classOf({ name, armor }: Belonging): ItemClass | undefined {
  if (armor) return armor.slot === 'ring' ? 'ring' : undefined;
  const word = /\b(potion|scroll|(?:spell)?book|wand|ring)s?\b/i.exec(name)?.[1]?.toLowerCase();
  return (word === 'book' ? 'spellbook' : word) as ItemClass | undefined;
}

/**
 * Each item of these classes is destroyed one time in three, and may hurt its owner. `strength` is the damage before any
 * resistance. Follows destroy_item in zap.c, and 5.0's destroy_items.
 */
export function ruinItems(
  rules: CombatRules,
  arena: Battle,
  element: Element,
  strength: number,
  classes = Object.keys(AT_RISK[element]) as readonly ItemClass[],
): void {
  const { hero, dice } = arena;
  const exposed = belongingsOf(hero.gear).filter(
    (item) =>
      !item.artifact && classes.some((kind) => kind === classOf(item)) && !IMMUNE[element].test(item.name),
  );
  for (const item of rules.combat.gentleOnGear
    ? fewAtRisk(hero, dice, exposed, element, strength)
    : exposed) {
    if (hero.gone) return;
    if (rules.combat.gentleOnGear && isChargeable(item) && dice.chance(2, 3)) {
      recharge(rules, arena, item);
      continue;
    }
    if (!dice.chance(1, 3)) continue;
    const kind = classOf(item) as ItemClass;
    changeItem(rules, arena, item, undefined, RUINED[element]);
    if (element === 'fire' && kind === 'potion') breatheVapour(arena, item);
    if (kind !== 'potion' && hero.properties.has(RESISTANCE[element])) continue;
    arena.hurt(hero, dice.roll(1, AT_RISK[element][kind] ?? 0), `a ruined ${kind}`);
  }
}

/** 5.0 risks about one item for each five points of damage, and gear that resists the element shields them. */
function fewAtRisk(
  hero: Fighter,
  dice: Dice,
  exposed: Belonging[],
  element: Element,
  strength: number,
): Belonging[] {
  const most = Math.trunc(strength / 5) + (dice.chance(strength % 5, 5) ? 1 : 0);
  const chosen = exposed.slice(0, most);
  for (const [index, item] of exposed.entries()) {
    const place = index < most || most === 0 ? most : dice.below(index);
    if (place < most) chosen[place] = item;
  }
  const gloves = wornOn(hero.gear, 'gloves');
  const underGloves = (item: Belonging): boolean =>
    gloves?.armor.metallic === false && hero.gear.worn.some((piece) => piece === item);
  return chosen.filter((item) => !isShielded(hero, dice, element) && !underGloves(item));
}

function isShielded({ gear }: Fighter, dice: Dice, element: Element): boolean {
  if (propertiesFrom(gear).has(RESISTANCE[element])) return dice.chance(99, 100);
  return element === 'fire' && wears(gear, 'dwarvish cloak') && dice.chance(9, 10);
}

/** True if it reached the body. */
export function burnArmor(rules: CombatRules, arena: Battle): boolean {
  if (rules.combat.gentleOnGear && isShielded(arena.hero, arena.dice, 'fire')) return true;
  return erodeAnyArmor(rules, arena, 'burn');
}

/** Each class has a chance of its own before 5.0, and from then on they share one. */
function ruinByChance(
  rules: CombatRules,
  arena: Battle,
  element: Element,
  strength: number,
  exposes: (kind?: ItemClass) => boolean,
): void {
  const classes = Object.keys(AT_RISK[element]) as ItemClass[];
  const exposed = rules.combat.gentleOnGear ? (exposes() ? classes : []) : classes.filter(exposes);
  if (exposed.length > 0) ruinItems(rules, arena, element, strength, exposed);
}

export function ruinByBlow(
  rules: CombatRules,
  arena: Battle,
  element: Element,
  level: number,
  strength: number,
): void {
  ruinByChance(rules, arena, element, strength, (kind) =>
    arena.dice.chance(level, kind === 'spellbook' ? 25 : 20),
  );
}

export function ruinByRay(rules: CombatRules, arena: Battle, element: Element, strength: number): void {
  if (element === 'fire' && !burnArmor(rules, arena)) return;
  ruinByChance(rules, arena, element, strength, (kind) => arena.dice.chance(1, kind === 'spellbook' ? 5 : 3));
}
