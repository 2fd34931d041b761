import { squaredDistance } from '../../../engine/geometry.ts';
import { canSee, type Fight, hasFlag, hasTrait, type Monster } from '../creature.ts';
import { letGo, rouse } from '../effects/afflictions.ts';
import { noteNewcomer } from '../fight/left-out.ts';
import { takeForm } from '../fight/new-monster.ts';
import { NO_GEAR } from '../items/gear.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';
import { chooseForm, isVampire, vampireShape } from './choice.ts';
import { areShapesBarred, changeForm, remake } from './monster-form.ts';

const FAR_SQUARED = 64;

export function canShift(fight: Fight, { species }: Monster): boolean {
  return fight.setting.natural === true && hasTrait(species, 'shapeshifter') && !areShapesBarred(fight);
}

/** A shapeshifter is made in another shape, and then has no kit. Follows makemon in makemon.c. */
export function shapeAtBirth(fight: Fight, monster: Monster): void {
  const { species } = monster;
  if (monster.trueForm || !canShift(fight, monster)) return;
  monster.trueForm = species;
  const form = hasFlag(species, 'unique') ? undefined : chooseForm(fight, monster);
  if (!form || form === species) return;
  remake(fight, monster, form);
  takeForm(monster, form);
  monster.gear = NO_GEAR;
  monster.ac = form.ac;
  noteNewcomer(fight, form);
}

/** Once a turn. Follows decide_to_shapeshift in mon.c. */
export function shiftShape(fight: Fight, monster: Monster, own: Species): void {
  const { dice, hero, board, rules } = fight;
  const { species, hp, maxHp } = monster;
  if (monster.cancelled || areShapesBarred(fight)) {
    // Follows normal_shape in mon.c, and rescham.
    changeForm(fight, monster, own);
    monster.trueForm = undefined;
    return;
  }
  if (!isVampire(own)) {
    if (rules.forms.shiftsNow(dice, monster)) changeForm(fight, monster);
    return;
  }
  const isUnwatched =
    !canSee(hero, monster) || squaredDistance(hero, monster) > FAR_SQUARED || !board.hasLine(hero, monster);
  if (isVampire(species)) {
    if (isUnwatched && hp >= Math.trunc((9 * maxHp) / 10) && dice.chance(1, 6)) changeForm(fight, monster);
  } else if (hp <= Math.trunc((maxHp + 5) / 6) && dice.chance(3, 4)) changeForm(fight, monster, own);
  else if (isUnwatched && kindOf(species) === 'fog cloud' && hp === maxHp && dice.chance(1, 4))
    changeForm(fight, monster, vampireShape(fight, monster, own));
}

/** A vampire that is killed in another shape rises whole in its own, and shifts no more. Follows mondead in mon.c. */
export function risesAsVampire(fight: Fight, monster: Monster): boolean {
  const { trueForm } = monster;
  if (!trueForm || !isVampire(trueForm) || monster.species === trueForm) return false;
  rouse(fight, monster);
  letGo(fight, monster);
  monster.hp = monster.maxHp = Math.max(1, monster.maxHp);
  changeForm(fight, monster, trueForm);
  monster.trueForm = undefined;
  return true;
}
