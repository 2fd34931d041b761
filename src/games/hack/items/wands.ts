import type { Dice } from '../../../chance/index.ts';
import type { Heading } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight } from '../creature.ts';
import { isMonster, lessened } from '../creature.ts';
import { hasten, makeInvisible } from '../effects/boons.ts';
import { dig, digDown } from '../effects/digging.ts';
import { RAYS } from '../effects/rays.ts';
import { fireRay, isAtSelf } from '../effects/shapes.ts';
import { plainSource, shrugsOff } from '../effects/source.ts';
import { createMonster } from '../effects/summons.ts';
import type { Zap } from '../effects/touches.ts';
import { BEAMS, beamOf, cameToNothing, transformHero } from '../effects/touches.ts';
import { dragonWorn } from '../forms/choice.ts';
import { changeForm } from '../forms/monster-form.ts';
import { isAimed, isInvented } from '../invented/deeds.ts';
import { sendInvented } from '../invented/in-room.ts';
import { randomSpecies } from '../species.ts';
import type { Item } from './item.ts';
import { altered } from './item.ts';
import type { ItemEffect, ItemType } from './records.ts';
import { changeItem, swapItem } from './refit.ts';
import { tellUse } from './using.ts';

// A wand that is zapped, or a horn that is blown. Follows dozap and weffects in zap.c, and muse.c for monsters.

/** A monster saves against a wand as against a caster of this level (resist in zap.c). */
const WAND_POWER = 12;
const BACKFIRE_ONE_IN = 100;
/** What a wand whose charges are not known explodes with. */
const USUAL_CHARGES = 6;

export const AT_SELF: Heading = { dx: 0, dy: 0 };

export function polymorphSelf(fight: Fight, user: AnyCreature, item: Item): void {
  const { dice, hero, rules } = fight;
  if (isMonster(user))
    changeForm(fight, user, dragonWorn(fight, user) ?? randomSpecies(dice, rules.tables.monsters, hero));
  else transformHero(fight, item.name);
}

const fading = beamOf(({ fight }, creature) =>
  isMonster(creature) ? makeInvisible(fight, creature) : fight.rules.items.fadeHero(fight),
);

const hastening = beamOf(({ fight, source, by }, creature) => {
  if (!isMonster(creature)) fight.rules.items.hastenHero(fight);
  else if (creature === by || !shrugsOff(fight.dice, source, fight.rules.targetOf(fight, creature, by)))
    hasten(fight, creature);
});

const isMonstersOwn = (zap: Zap): boolean => isMonster(zap.by) && isAtSelf(zap);

const WANDS: Readonly<Partial<Record<ItemEffect, (zap: Zap, wand: Item) => void>>> = {
  ...BEAMS,
  digging: dig,
  speed: hastening,
  invisibility: (zap, wand) =>
    isMonstersOwn(zap) ? zap.fight.rules.items.turnInvisible(zap.fight, zap.by, wand) : fading(zap),
  polymorph: (zap, wand) =>
    isMonstersOwn(zap) ? polymorphSelf(zap.fight, zap.by, wand) : BEAMS.polymorph(zap),
  'create monster'({ fight, by }) {
    const more = !isMonster(by) && fight.dice.chance(1, 23) ? fight.dice.between(1, 7) : 0;
    for (let left = 1 + more; left > 0; left--) createMonster(fight, by);
  },
};

export function canBeZapped({ type }: Item): boolean {
  if (type?.does) return type.class === 'wand';
  return (
    type?.ray !== undefined || (type?.class === 'wand' && type.effect !== undefined && type.effect in WANDS)
  );
}

export function hasCharge({ charges = 1 }: Item): boolean {
  return charges > 0;
}

export function spendCharge(user: AnyCreature, item: Item): Item {
  if (item.charges === undefined) return item;
  const spent = altered(item, { charges: item.charges - 1 });
  swapItem(user, item, spent);
  return spent;
}

/** The hero has paid the charge by then, and a monster has not. Follows backfire in zap.c, and precheck in muse.c. */
function backfire(fight: Fight, user: AnyCreature, wand: Item): void {
  const damage = fight.dice.roll((wand.charges ?? USUAL_CHARGES) + (isMonster(user) ? 2 : 1), 6);
  changeItem(fight, user, wand, undefined, 'blown apart');
  fight.hurt(
    user,
    isMonster(user) ? damage : lessened(user, 'half physical damage', damage),
    'exploding wand',
  );
}

/** False if the wand, being cursed, blew up. */
export function drawCharge(fight: Fight, user: AnyCreature, wand: Item): boolean {
  const blowsUp = wand.class === 'wand' && fight.rules.wands.backfires(fight.dice, user, wand);
  if (blowsUp) backfire(fight, user, wand);
  else spendCharge(user, wand);
  return !blowsUp;
}

/**
 * One use of a wand or a horn by the hero or a monster. It is `empty` with no charge, though one whose charges are not
 * known never runs out, and `unknown` if there is no rule for it. Neither of those spends anything.
 */
export function zap(
  fight: Fight,
  by: AnyCreature,
  wand: Item,
  aim: Heading | 'down',
): 'zapped' | 'backfired' | 'empty' | 'unknown' {
  const { type } = wand;
  if (!(type?.ray || type?.does || (type?.effect && WANDS[type.effect]))) return 'unknown';
  if (!hasCharge(wand)) return 'empty';
  const isWand = wand.class === 'wand';
  tellUse(fight, by, isWand ? 'zap' : 'blow', wand);
  if (!drawCharge(fight, by, wand)) return 'backfired';
  fight.rules.wands.work(fight, by, wand, aim);
  return 'zapped';
}

export function workWand(fight: Fight, by: AnyCreature, wand: Item, aim: Heading | 'down'): void {
  const { dice, rules } = fight;
  const type = wand.type as ItemType;
  const heading = aim === 'down' ? AT_SELF : aim;
  const isAttack =
    isMonster(by) &&
    (type.ray !== undefined || type.effect === 'striking' || (isInvented(type) && isAimed(type)));
  const count = type.dice ?? (type.ray ? dice.between(6, 11) : 0);
  const plain = plainSource(type.name, 'wand', count, WAND_POWER, !isMonster(by));
  const source = isAttack && rules.items.zapsWide(by) ? { ...plain, goesWide: true } : plain;
  const sent = { fight, source, by, heading };
  if (aim === 'down') (type.effect === 'digging' ? digDown : cameToNothing)(sent);
  else if (isInvented(type)) sendInvented(sent, type);
  else if (type.ray) fireRay(fight, sent, RAYS[type.ray]);
  else if (type.effect) WANDS[type.effect]?.(sent, wand);
}

/** Where a variant's wands differ. */
export interface WandRules {
  /** Whether a wand blows up as it is used. */
  backfires(dice: Dice, user: AnyCreature, wand: Item): boolean;
  /** What a wand or a horn does, once its charge is paid. */
  work(fight: Fight, by: AnyCreature, wand: Item, aim: Heading | 'down'): void;
}

export const WANDS_3_6: WandRules = {
  backfires: (dice, _user, { blessing }) => blessing === 'cursed' && dice.chance(1, BACKFIRE_ONE_IN),
  work: workWand,
};
