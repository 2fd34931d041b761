import type { Item } from '../../../hack/index.ts';
import { altered, changeItem } from '../../../hack/index.ts';
import type { Fight, Monster } from '../creatures.ts';
import { atHand, type Belonging } from './knowledge.ts';

// Follows mon_choose_recharge, recharge and wand_explode in read.c.

const MOST_RECHARGES = 7;

/** What a monster adds for each kind of wand, by its ray or effect. */
// biome-ignore format: a table
const FAVOURS: Readonly<Record<string, number>> = {
  death: 67, 'create monster': 64, sleep: 61, slowness: 58, shock: 55, fire: 52, cold: 52, 'magic missile': 49,
  striking: 46, 'undead turning': 43, digging: 30, teleportation: 27, speed: 19, invisibility: 16, polymorph: 13,
};

/** QUIRK: it goes by the true charges, whether or not it knows them. */
function needOf({ type, charges = 0, recharged = 0 }: Item): number {
  const need = Math.trunc(
    (60 - 10 * recharged + (FAVOURS[type?.ray ?? type?.effect ?? ''] ?? 0)) / (charges + 1),
  );
  return charges >= 6 ? Math.max(5, need - 20) : need;
}

/** Of two that need it alike, the older. */
function neediestWand(monster: Monster): Item | undefined {
  const wands = atHand(monster).filter(
    ({ class: kind, type, recharged = 0 }) =>
      kind === 'wand' && type?.effect !== 'wishing' && recharged < MOST_RECHARGES,
  );
  return wands.length > 0
    ? wands.reduce((best, wand) => (needOf(wand) >= needOf(best) ? wand : best))
    : undefined;
}

/** A spell or a scroll of charging, with the `sign` of its blessing. A wand risks bursting from the second time on. */
export function recharge(fight: Fight, monster: Monster, sign: number): void {
  const { dice } = fight;
  const wand = neediestWand(monster);
  if (!wand) {
    fight.notModelled('what a monster recharges other than a wand');
    return;
  }
  const { charges = 0, recharged = 0 } = wand;
  if (dice.chance(recharged ** 3, MOST_RECHARGES ** 3)) {
    changeItem(fight, monster, wand, undefined, 'blown apart');
    fight.hurt(monster, dice.roll(1, Math.trunc((2 * (monster.maxHp + 1)) / 3)), 'exploding wand');
    if (monster.gone) fight.countAffliction('casterDied');
    return;
  }
  const changed: Belonging = altered(wand, { recharged: recharged + 1 });
  if (sign < 0) {
    const left = wand.blessing === 'blessed' ? charges : 0;
    changeItem(fight, monster, wand, altered(changed, { charges: left }), 'drained of charges');
    return;
  }
  const most = wand.type?.effect === 'create monster' ? dice.between(11, 15) : dice.between(4, 8);
  const full = sign > 0 ? most : dice.roll(1, most);
  const refilled: Belonging = { ...altered(changed, { charges: Math.max(full, charges + 1) }), judged: true };
  changeItem(fight, monster, wand, refilled, 'recharged');
}
