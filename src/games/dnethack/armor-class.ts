import { type Gear, protectionOf } from '../hack/index.ts';

/** do_wear.c, find_ac: Dexterity counts too. The game lessens that share under a heavy suit, which is left out. */
export function armorClassOf(dex: number, { worn }: Gear): number {
  return worn.reduce((ac, piece) => ac - protectionOf(piece), 10 - Math.trunc((dex - 11) / 2));
}
