import type { Blessing } from '../../../../base/item.ts';
import { altered, type Item, itemsOf, SKILLED } from '../../../hack/index.ts';
import type { Monster } from '../creatures.ts';

/** An item, with what the monster that has it has found out. */
export interface Belonging extends Item {
  /** It knows a wand's charges, a book's difficulty or a scroll's label. */
  readonly judged?: boolean;
  /** It knows whether it is blessed or cursed. */
  readonly appraised?: boolean;
}

/** A curse shows itself on what is worn or wielded. */
export function isAppraised({ gear }: Monster, item: Belonging): boolean {
  return item.appraised === true || (item.blessing === 'cursed' && !gear.carried.includes(item));
}

/** A monster takes an item for uncursed until it knows better. */
export function believed(monster: Monster, item: Belonging): Blessing {
  return (isAppraised(monster, item) && item.blessing) || 'uncursed';
}

export function isKnownEmpty({ judged, charges = 1 }: Belonging): boolean {
  return judged === true && charges <= 0;
}

/** What it could use: all but what it wears, the newest first. */
export function atHand({ gear: { wielded, carried } }: Monster): readonly Belonging[] {
  return wielded ? [...carried, wielded] : carried;
}

export function findOut(
  monster: Monster,
  items: readonly Item[],
  facts: Pick<Belonging, 'judged' | 'appraised'>,
): void {
  const { worn, wielded, carried } = monster.gear;
  const known = <I extends Item>(item: I): I =>
    items.includes(item) ? Object.assign(altered(item), facts) : item;
  monster.gear = { worn: worn.map(known), wielded: wielded && known(wielded), carried: carried.map(known) };
}

/** The items of which identify, at this rank in divination, would tell a monster more. */
export function puzzling(monster: Monster, rank: number): Item[] {
  if (rank === 0) return [];
  return itemsOf(monster.gear).filter(
    (item: Belonging) =>
      item.type?.name !== 'gold piece' && (!item.judged || (rank >= SKILLED && !isAppraised(monster, item))),
  );
}

/** It learns about `0..4` items, where 0 is all. Follows identify_pack in invent.c. */
export function identifyItems(monster: Monster, rank: number, count: number): void {
  const facts = rank >= SKILLED ? { judged: true, appraised: true } : { judged: true };
  findOut(monster, puzzling(monster, rank).slice(0, count || Infinity), facts);
}
