import type { Heading, Point } from '../../../../engine/geometry.ts';
import type { Item } from '../../../hack/index.ts';
import {
  altered,
  changeItem,
  consume,
  crackWhip,
  hasCharge,
  soundBugle,
  spendCharge,
  takeOne,
  tellUse,
  throwPotion,
} from '../../../hack/index.ts';
import type { Creature, Fight, Monster } from '../creatures.ts';
import { monsterReads } from '../spells/study.ts';
import { burst } from '../wand-bursts.ts';
import { WAND_LEVEL } from '../wand-rays.ts';
import { WANDS, wandLevel } from '../wands.ts';
import { findOut } from './knowledge.ts';
import { MONSTERS_POTIONS, shatter } from './potions.ts';
import { MONSTERS_SCROLLS } from './scrolls.ts';

// Follows use_item and precheck in muse.c, and zappable in zap.c.

/** An item and where it is meant to go. One that is not `aimed` is used on oneself. */
export interface ItemIntent {
  readonly item: Item;
  readonly aimed: boolean;
  readonly heading: Heading;
  readonly at: Point;
}

const WREST_ONE_IN = 121;
/** QUIRK: the game takes a direction for a square, so a potion flies until something stops it. */
const POTION_RANGE = 80;

/** Only by trying it does a monster learn that an item is empty. */
function findEmpty(fight: Fight, monster: Monster, item: Item): void {
  findOut(monster, [item], { judged: true });
  fight.emit?.({ type: 'cameToNothing', spell: item.type?.name ?? item.name });
}

function zap(fight: Fight, monster: Monster, { item: wand, heading }: ItemIntent): void {
  const isFatal = wandLevel(monster, wand) === WAND_LEVEL.explodes;
  const charges = isFatal ? fight.rules.magic.chargesAtBurst(wand.charges ?? 0) : undefined;
  const aim = wand.type?.effect === 'digging' ? 'down' : heading;
  tellUse(fight, monster, 'zap', wand);
  if (charges !== undefined) {
    changeItem(fight, monster, wand, undefined, 'blown apart');
    burst(fight, monster, altered(wand, { charges }));
  } else if (hasCharge(wand)) WANDS.work(fight, monster, spendCharge(monster, wand), aim);
  else if (fight.dice.chance(1, WREST_ONE_IN)) {
    changeItem(fight, monster, wand, undefined, 'turned to dust');
    if (!isFatal) WANDS.work(fight, monster, wand, aim);
  } else findEmpty(fight, monster, wand);
}

function useTool(fight: Fight, monster: Monster, { item: tool, heading }: ItemIntent): void {
  const { ray, effect } = tool.type ?? {};
  tellUse(fight, monster, ray ? 'blow' : 'apply', tool);
  if (effect === 'cure') fight.rules.magic.useHorn(fight, monster, tool);
  else if (!hasCharge(tool)) findEmpty(fight, monster, tool);
  else if (ray) WANDS.work(fight, monster, spendCharge(monster, tool), heading);
  else fight.rules.magic.summons.byBag(fight, monster, spendCharge(monster, tool));
}

/** A lizard ends stoning and confusion, and a carrot blindness. Follows dog_eat in dogmove.c. */
function eat(fight: Fight, monster: Monster, food: Item): void {
  const isLizard = food.type?.effect === 'cure stoning';
  tellUse(fight, monster, 'eat', takeOne(monster, food));
  if (isLizard) monster.confused = false;
  for (const condition of isLizard ? ['stoning', 'confused'] : ['blinded'])
    fight.setTimer(monster, condition, 0);
}

/** A weapon that is welded to the hero's hand stays there. */
function useWhip(fight: Fight, monster: Monster, whip: Item): void {
  if (fight.hero.gear.wielded?.blessing === 'cursed') tellUse(fight, monster, 'apply', whip);
  else crackWhip(fight, monster, whip);
}

/** False if it took no time. */
export function useItem(fight: Fight, monster: Monster, intent: ItemIntent): boolean {
  const { item, aimed, heading } = intent;
  if (item.class === 'spellbook') return monsterReads(fight, monster, item);
  if (item.class === 'wand') zap(fight, monster, intent);
  else if (item.class === 'scroll') consume(fight, monster, item, 'read', MONSTERS_SCROLLS);
  else if (item.class === 'food') eat(fight, monster, item);
  else if (item.class === 'weapon') useWhip(fight, monster, item);
  else if (item.type?.effect === 'reveille') soundBugle(fight, monster, item);
  else if (item.class !== 'potion') useTool(fight, monster, intent);
  else if (!aimed) consume(fight, monster, item, 'quaff', MONSTERS_POTIONS);
  else {
    const breaks = (victim: object, potion: Item): void =>
      shatter(fight, monster, victim as Creature, potion);
    throwPotion(fight, monster, item, breaks, { heading, range: POTION_RANGE });
  }
  return true;
}
