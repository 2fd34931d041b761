import type { Dice } from '../../../chance/index.ts';
import type { Item } from '../items/item.ts';

export function rollCharges(dice: Dice, { type }: Item): number | undefined {
  return type?.charges && dice.between(type.charges[0], type.charges[1]);
}
