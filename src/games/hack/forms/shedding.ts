import { type AnyCreature, type Fight, hasFlag, hasGear, hasTrait, isMonster, isWhirl } from '../creature.ts';
import { layDown } from '../fight/level.ts';
import type { Item, Piece } from '../items/item.ts';
import { changeItem, takeAway } from '../items/refit.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';

// What a new form cannot wear or hold. Follows mon_break_armor in worn.c, and break_armor and drop_weapon in polyself.c.

const HORNED = ['horned devil', 'minotaur', 'Asmodeus', 'balrog', 'ki-rin'];
const SOFT = ['cloth', 'leather'];

export function hasHands(species: Species): boolean {
  return !hasFlag(species, 'handless') && species.size !== 'tiny';
}

function fateOnBody(form: Species): 'bursts' | 'falls' | undefined {
  const { size = 'medium', symbol } = form;
  if (isWhirl(form) || size === 'tiny' || size === 'small' || symbol === ' ') return 'falls';
  const fits = size === 'medium' && hasTrait(form, 'humanoid');
  return fits && kindOf(form) !== 'marilith' && kindOf(form) !== 'winged gargoyle' ? undefined : 'bursts';
}

function fateOf({ armor, artifact }: Piece, form: Species, isHero: boolean): 'bursts' | 'falls' | undefined {
  const { slot, material = '' } = armor;
  if (slot === 'suit' || slot === 'shirt' || slot === 'cloak') {
    const fate = fateOnBody(form);
    return fate && artifact ? 'falls' : fate;
  }
  if (slot === 'ring' || slot === 'amulet') return undefined;
  if (slot === 'eyes') return isHero && hasTrait(form, 'headless') ? 'falls' : undefined;
  const isHorned = HORNED.includes(kindOf(form)) || kindOf(form).endsWith(' unicorn');
  const isInTheWay =
    (slot === 'helmet' && isHorned && !SOFT.includes(material)) ||
    (slot === 'boots' && (hasTrait(form, 'slithers') || form.symbol === 'C'));
  return isInTheWay || !hasHands(form) ? 'falls' : undefined;
}

export function drop(fight: Fight, owner: AnyCreature, item: Item): void {
  takeAway(fight, owner, item, 'dropped');
  layDown(fight, owner, item);
}

export function shedGear(fight: Fight, owner: AnyCreature, form: Species): void {
  if (!hasGear(owner)) return;
  const isHero = !isMonster(owner);
  for (const piece of owner.gear.worn) {
    const fate = fateOf(piece, form, isHero);
    if (fate === 'bursts') changeItem(fight, owner, piece, undefined, 'burst');
    else if (fate) drop(fight, owner, piece);
  }
  const { wielded, carried } = owner.gear;
  if (isHero) {
    if (wielded && !hasHands(form)) drop(fight, owner, wielded);
    return;
  }
  if (wielded && !form.attacks.some(({ type }) => type === 'weapon')) drop(fight, owner, wielded);
  if (hasTrait(form, 'throwsBoulders')) return;
  for (const item of carried) if (item.type?.name === 'boulder') drop(fight, owner, item);
}
