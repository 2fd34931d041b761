import {
  type AnyCreature,
  type Fight,
  hasFlag,
  hasGear,
  hasTrait,
  isWhirl,
  type Monster,
} from '../creature.ts';
import { anger, release } from '../effects/afflictions.ts';
import { isProof, type Source, shrugsOff } from '../effects/source.ts';
import { noteNewcomer } from '../fight/left-out.ts';
import { monsterHp, takeForm } from '../fight/new-monster.ts';
import { refit } from '../items/refit.ts';
import { levelMade } from '../levels.ts';
import { isBornInvisible, kindOf, type Species } from '../species.ts';
import { chooseForm, isVampire } from './choice.ts';
import { shedGear } from './shedding.ts';

/** The game counts these, so that it cannot let one become something else. */
const COUNTED = ['Nazgul', 'erinys'];

function isFixedInForm({ species, trueForm }: Monster): boolean {
  return !trueForm && (hasFlag(species, 'rider') || COUNTED.includes(kindOf(species)));
}

export function areShapesBarred({ hero }: Fight): boolean {
  return hero.properties.has('protection from shape changers');
}

/** Takes another body, with the gear that still fits. Level and hit points stay. */
export function takeBody(fight: Fight, monster: Monster, form: Species): void {
  fight.emit?.({ type: 'reshaped', actor: monster, into: form.name });
  takeForm(monster, form);
  if (hasGear(monster)) refit(fight, monster, monster.gear);
  shedGear(fight, monster, form);
  noteNewcomer(fight, form);
}

/** Becomes a new monster of that species, with the same share of its hit points. */
export function remake({ hero, rules, dice }: Fight, monster: Monster, form: Species): void {
  monster.level = levelMade(form, hero.depth, hero.level);
  const maxHp = monsterHp(rules.combat, form, monster.level, dice);
  monster.hp = Math.max(1, Math.min(maxHp, Math.trunc((monster.hp * maxHp) / monster.maxHp)));
  monster.maxHp = maxHp;
  if (!monster.invisible || isBornInvisible(monster.species)) monster.invisible = isBornInvisible(form);
}

/** With no `wanted` form, it takes what its nature gives. False if it stays as it is. Follows newcham in mon.c. */
export function changeForm(fight: Fight, monster: Monster, wanted?: Species): boolean {
  if (isFixedInForm(monster)) return false;
  const form = wanted ?? chooseForm(fight, monster);
  if (!form || form === monster.species) return false;
  remake(fight, monster, form);
  takeBody(fight, monster, form);
  if (fight.hero.heldBy === monster.id) loosenGrip(fight, monster);
  if (isVampire(form) && fight.setting.natural && !areShapesBarred(fight)) monster.trueForm ??= form;
  return true;
}

/** The hero breaks out of a solid body that cannot engulf, and all but kills it. */
function loosenGrip(fight: Fight, monster: Monster): void {
  const { species } = monster;
  const isInside = fight.hero.gulpsLeft !== undefined;
  const keepsHold = species.attacks.some(({ type, effect }) =>
    isInside ? type === 'engulf' : type === 'hug' || effect === 'stick' || effect === 'wrap',
  );
  if (keepsHold) return;
  const isSolid = !isWhirl(species) && !hasTrait(species, 'amorphous') && !' y'.includes(species.symbol);
  if (isInside && isSolid) monster.hp = 1;
  release(fight);
}

/** What a wand, a potion or the spell of polymorph does to a monster. Follows bhitm in zap.c. */
export function polymorphMonster(fight: Fight, source: Source, monster: Monster, by: AnyCreature): void {
  const { dice } = fight;
  const target = fight.rules.targetOf(fight, monster, by);
  if (by === fight.hero) anger(fight, monster);
  if (isProof(source, target, 'magic resistance') || shrugsOff(dice, source, target)) return;
  const isShifter = monster.trueForm !== undefined || hasTrait(monster.species, 'shapeshifter');
  if (!isShifter && dice.chance(1, 25)) fight.kill(monster, 'system shock', by);
  else if (isFixedInForm(monster)) target.noteSpared?.(source.name, 'immune');
  else if (!changeForm(fight, monster) && monster.trueForm) changeForm(fight, monster, monster.trueForm);
}
