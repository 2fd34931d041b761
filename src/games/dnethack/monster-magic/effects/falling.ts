import type { Dice } from '../../../../chance/index.ts';
import type { Caster, Effect, Target } from '../../../hack/index.ts';
import { afterHalfPhysical, rollCount, statOf } from '../../../hack/index.ts';

/** A weapon's damage to a human, and how common it is. */
export interface RainWeapon {
  readonly name: string;
  readonly sides: number;
  readonly bonus: number;
  readonly weight: number;
}

const FAVORITES = ['arrow', 'dagger', 'spear', 'knife', 'javelin', 'axe'];

/** Of weapons with the same damage, the first stands for all. */
function drawWeapon(dice: Dice, weapons: readonly RainWeapon[]): RainWeapon {
  const drawn =
    FAVORITES.find(() => dice.chance(1, 3)) ?? dice.weighted(weapons, ({ weight }) => weight).name;
  const name = drawn === 'trident' ? 'javelin' : drawn;
  const { sides, bonus } = weapons.find((weapon) => weapon.name === name) ?? (weapons[0] as RainWeapon);
  return weapons.find((weapon) => weapon.sides === sides && weapon.bonus === bonus) as RainWeapon;
}

/** mkobj.c, mksobj, and rnd.c, rne. */
function drawEnchantment(dice: Dice, most: number): number {
  if (dice.chance(9, 11)) return 0;
  let size = 1;
  while (size < most && dice.chance(1, 3)) size++;
  return dice.chance(1, 2) ? size : -size;
}

export const arrowRain =
  (weapons: readonly RainWeapon[]): Effect =>
  (dice, caster, target) => {
    const most = Math.max(5, Math.floor(statOf(target, 'level') / 3));
    const damage = dice.outcome((rain) => {
      const { sides, bonus } = rain.outcome((each) => drawWeapon(each, weapons));
      const plus = bonus + drawEnchantment(rain, most);
      return rain.sum((caster.level >> 1) + rain.below(7), (each) =>
        Math.max(0, each.between(1, sides) + plus),
      );
    });
    target.upheave?.({ kind: 'weapons' }, caster);
    target.hurt(afterHalfPhysical(target, damage), 'arrow rain');
  };

export function landOn(caster: Caster, target: Target, iron: boolean, damage: number): void {
  target.upheave?.({ kind: iron ? 'iron ball' : 'boulder' }, caster);
  const felt = target.has('metal helmet') ? Math.min(2, damage) : damage;
  target.hurt(afterHalfPhysical(target, felt), 'drop boulder');
}

export const dropBoulder: Effect = (dice, caster, target) => {
  const iron = dice.chance(1, 4);
  const heavier = iron && dice.chance(1, 2) ? dice.between(1, 4) : 0;
  landOn(caster, target, iron, iron ? Math.min(25, dice.between(1, 25) + heavier) : dice.between(1, 20));
};

/** Tells whether the target still lives. */
export function openPit(dice: Dice, caster: Caster, target: Target, cause: string): boolean {
  target.upheave?.({ kind: 'pit' }, caster);
  if (target.has('off the ground')) return true;
  target.afflict('inPit', 1 + rollCount(dice, target, 1, 6), 'replace');
  return target.hurt(dice.between(1, 6), cause);
}

/** music.c, do_earthquake: the ground opens column by column from the west, and always under the target. */
export function shake(
  dice: Dice,
  caster: Caster,
  target: Target,
  size: { readonly reach: number; readonly pitOneIn: number },
): void {
  const quake = { kind: 'quake', ...size, monstersOneIn: 2 } as const;
  target.upheave?.({ ...quake, side: 'west' }, caster);
  if (!openPit(dice, caster, target, 'earthquake')) return;
  target.upheave?.({ ...quake, side: 'east' }, caster);
  target.upheave?.({ kind: 'aggravate' }, caster);
}

export const earthquake: Effect = (dice, caster, target) => {
  const force = Math.floor((caster.level - 1) / 6) + 1;
  shake(dice, caster, target, { reach: 2 * force, pitOneIn: Math.max(1, 14 - force) });
};
