import { lookUp } from '../../../base/names.ts';
import { extended } from '../../../base/shapes.ts';
import type { Damage, ItemType, Piece, Slot } from '../../hack/index.ts';
import type { BodyPart, Material, OwnArmor, OwnArtifact, OwnHeroTables, Size } from './tables.ts';
import { stepsOf } from './tables.ts';

/** What an item's name says that it is made of, and how large. */
export interface Make {
  readonly size?: Size;
  readonly material?: Material;
}

export const armorOf = (piece: Piece): OwnArmor => piece.armor;

const USUAL_COVER: Partial<Record<Slot, readonly BodyPart[]>> = {
  suit: ['chest', 'belly'],
  shirt: ['chest'],
  cloak: ['chest', 'belly', 'legs'],
  helmet: ['head'],
  gloves: ['arms'],
  boots: ['legs'],
  belt: ['belly'],
};

export function covers(piece: Piece | undefined, part: BodyPart): boolean {
  return !!piece && !!(armorOf(piece).covers ?? USUAL_COVER[piece.armor.slot])?.includes(part);
}

/** Follows material_def_bonus in do_wear.c. */
function pointsIn(material: Material, usual: Material, armor: OwnArmor, kind: 'ac' | 'dr'): number {
  const { magicPoints = 0, slot } = armor;
  const points = (armor[kind] ?? 0) - magicPoints;
  if (points > 0)
    return magicPoints + Math.trunc((points * material.defence + (usual.defence >> 1)) / usual.defence);
  const flat = kind === 'ac' ? 'flatAc' : 'flatDr';
  const stiffened = Math.ceil(material[flat] * (kind === 'ac' ? 1 / 2 : 3 / 4));
  const gain = Math.max(0, (material.hard && !usual.hard ? stiffened : material[flat]) - usual[flat]);
  return slot === 'suit' ? gain : Math.ceil(gain / 2);
}

/** Follows weight in mkobj.c. */
function weightAt(size: Size | undefined, weight: number): number {
  const steps = stepsOf(size);
  return steps >= 0 ? weight * (1 + steps) : Math.max(1, Math.trunc(weight / (1 - steps)));
}

/** The record of one piece, with the figures of its own material and size. */
export function armorMade(
  { materials }: OwnHeroTables,
  armor: OwnArmor,
  make: Make,
  artifact?: OwnArtifact,
): OwnArmor {
  const usual = lookUp(materials, armor.material ?? '');
  if (!usual) return armor;
  const material = make.material ?? lookUp(materials, artifact?.material ?? '') ?? usual;
  const weight = artifact?.weight ?? Math.trunc((armor.weight * material.density) / usual.density);
  return extended(armor, {
    ac: pointsIn(material, usual, armor, 'ac') + (artifact?.acBonus ?? 0),
    dr: pointsIn(material, usual, armor, 'dr') + (artifact?.drBonus ?? 0),
    material: material.name,
    metallic: material.metallic,
    weight: weightAt(make.size, weight),
    size: make.size,
  });
}

/** A size is worth two sides of the first die. Follows dmgval_core in weapon.c. */
function damageAt(size: Size | undefined, damage: Damage): Damage {
  const resized = (sides: number): number => Math.max(2, sides + 2 * stepsOf(size));
  return { ...damage, rolls: damage.rolls.map(([dice, sides], at) => [dice, at ? sides : resized(sides)]) };
}

/** Likewise for what is not worn. */
export function weaponMade(type: ItemType, make: Make, artifact?: OwnArtifact): ItemType {
  const { weapon } = type;
  const size = make.size ?? artifact?.size;
  return {
    ...type,
    material: make.material?.name ?? artifact?.material ?? type.material,
    weapon:
      weapon && size
        ? { ...weapon, small: damageAt(size, weapon.small), large: damageAt(size, weapon.large) }
        : weapon,
  };
}

const HATS = /^(?:(?:sedge|wide|gnomish pointy|witch|war) hat|fedora|cornuthaum|dunce cap|shemagh)$/;

/** Whether a hero of this size can put it on. Follows canwearobj in do_wear.c. */
export function fitsSize(piece: Piece, wearer: Size): boolean {
  const { name, slot, size, circlet } = armorOf(piece);
  const over = stepsOf(size) - stepsOf(wearer);
  // An artifact's name does not tell its size.
  if (over === 0 || (piece.artifact && !size) || name.endsWith('dragon scales')) return true;
  if (circlet || HATS.test(name)) return over <= 1;
  if (slot === 'cloak' || (slot === 'suit' && name.includes('elven'))) return Math.abs(over) <= 1;
  return !['suit', 'shirt', 'helmet', 'gloves', 'boots'].includes(slot);
}
