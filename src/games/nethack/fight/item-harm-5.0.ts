import type { AnyCreature, Element, Fight, Item, Steps } from '../../hack/index.ts';
import {
  ARMOR_SLOTS,
  altered,
  blessingSaves,
  changeItem,
  erode,
  erodeAnyArmor,
  erosionOf,
  hasPower,
  isWornOut,
  lessened,
  propertiesFrom,
  riskItem,
  wornOn,
  wornWith,
} from '../../hack/index.ts';

// NetHack 5.0 is gentler on gear. Follows destroy_items in zap.c, and destroy_arm in do_wear.c.

/** The hero's gear shields what is carried from an element that it resists. Follows u_adtyp_resistance_obj. */
function shieldsItems({ hero, dice }: Fight, owner: AnyCreature, hazard: Element | 'acid'): boolean {
  if (owner !== hero) return false;
  if (propertiesFrom(hero.gear).has(`${hazard} resistance`)) return dice.chance(99, 100);
  return (
    (hazard === 'fire' || hazard === 'cold') && !!wornWith(hero.gear, 'insulates items') && dice.chance(9, 10)
  );
}

const MOST_AT_RISK = 20;

/** About one item is at risk for each five points of damage. */
function fewAtRisk(
  fight: Fight,
  owner: AnyCreature,
  reached: readonly Item[],
  element: Element,
  strength: number,
): Item[] {
  const { dice } = fight;
  const most = Math.min(MOST_AT_RISK, Math.trunc(strength / 5) + (dice.chance(strength % 5, 5) ? 1 : 0));
  const chosen = reached.slice(0, most);
  for (const [index, item] of reached.entries()) {
    const place = index < most || most === 0 ? most : dice.below(index);
    if (place < most) chosen[place] = item;
  }
  const gloves = wornOn(owner.gear, 'gloves');
  const underGloves = (item: Item): boolean =>
    gloves?.armor.metallic === false && owner.gear.worn.some((piece) => piece === item);
  return chosen.filter((item) => !shieldsItems(fight, owner, element) && !underGloves(item));
}

/** Lightning adds a point to a ring that can take one, unless it bursts. Follows recharge in read.c. */
function recharge(fight: Fight, owner: AnyCreature, ring: Item): void {
  const { dice } = fight;
  const { enchantment = 0 } = ring;
  if (enchantment > -5 && !dice.chance(enchantment, 7)) {
    changeItem(fight, owner, ring, altered(ring, { enchantment: enchantment + 1 }), 'charged');
    return;
  }
  const damage = dice.roll(1, 3 * Math.abs(enchantment));
  changeItem(fight, owner, ring, undefined, 'blown apart');
  fight.hurt(owner, lessened(owner, 'half physical damage', damage), 'a ruined ring');
}

/** A few hits, each a step of wear. One on a piece that is worn out destroys it, and ends the spell. */
function batterArmor(fight: Fight, owner: AnyCreature): void {
  const { dice } = fight;
  for (let hits = dice.roll(1, 4); hits > 0; hits--) {
    const worn = owner.gear.worn.filter(({ armor }) => ARMOR_SLOTS.some((slot) => slot === armor.slot));
    if (worn.length === 0) return;
    const piece = dice.pick(worn);
    const erosion = erosionOf(piece);
    if (!erosion || piece.erodeproof) continue;
    if (!isWornOut(piece, erosion)) erode(fight, owner, piece, erosion);
    else if (!blessingSaves(fight, piece)) {
      changeItem(fight, owner, piece, undefined, 'destroyed');
      return;
    }
  }
}

export const ITEM_HARM_5_0: Pick<
  Steps,
  'classesReached' | 'ruinReached' | 'burnArmor' | 'destroyArmor' | 'shieldsItems' | 'scorchByGaze'
> = {
  shieldsItems,
  scorchByGaze(fight, { level }) {
    if (fight.dice.chance(level, 20)) fight.rules.burnArmor(fight, fight.hero);
  },
  classesReached: (classes, reaches) => (reaches() ? classes : []),
  ruinReached(fight, owner, items, element, strength) {
    for (const item of fewAtRisk(fight, owner, items, element, strength)) {
      if (!owner.gone && hasPower(item, 'chargeable') && fight.dice.chance(2, 3))
        recharge(fight, owner, item);
      else riskItem(fight, owner, item, element);
    }
  },
  burnArmor: (fight, owner) => shieldsItems(fight, owner, 'fire') || erodeAnyArmor(fight, owner, 'burn'),
  destroyArmor: batterArmor,
};
