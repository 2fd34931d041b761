import type { Dice } from '../../../../chance/index.ts';
import type { Attack, Caster, Casting, MonsterSpell, Target } from '../../../hack/index.ts';
import {
  fumbles,
  kindOf,
  listKindOf,
  suffers,
  targetSees,
  usefulSpell,
  usualCooldown,
} from '../../../hack/index.ts';
import type { DNetHackAttack } from '../../tables.ts';
import { hasStatefulList } from '../own-lists.ts';
import { caveatsOfCaster } from './caveats.ts';

const ALIDER_COOLDOWN = 60;

export const seesCaster = (target: Target, caster: Caster): boolean =>
  targetSees(target) && (!caster.is('invisible') || target.has('see invisible'));

/** xhity.c, getattk, for a hero with no insight. */
function isMade({ species, level }: Caster, target: Target, attack: DNetHackAttack): boolean {
  if (kindOf(species) === 'lilitu' && attack.effect === 'cleric spell' && !suffers(target, 'doubting'))
    return false;
  return level >= (attack.minLevel ?? 0) && attack.minInsight === undefined;
}

function isReady(caster: Caster): boolean {
  const isRested = caster.species.flags.includes('noCooldown') || caster.cooldown === 0;
  return isRested && caster.level > 0 && !caster.is('cancelled');
}

function cooldownAfter(dice: Dice, caster: Caster, attack: Attack): number {
  const { flags } = caster.species;
  const name = kindOf(caster.species);
  const kind = listKindOf(attack);
  if (!kind || kind === 'psionic' || flags.includes('noCooldown')) return 0;
  if (name === 'hedrow warrior') return dice.roll(4, 4);
  return name === 'alider' ? ALIDER_COOLDOWN : usualCooldown(caster);
}

/** mcastu.c, xcasty: from the choice of a spell to its effect. Gives the spell, if it comes off. */
function comesOff(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
  spell: MonsterSpell,
): MonsterSpell | undefined {
  const cooldown = cooldownAfter(dice, caster, attack);
  const fumbled = fumbles(dice, casting, caster, spell);
  if (cooldown > 0) caster.cooldown = fumbled && seesCaster(target, caster) ? cooldown >> 1 : cooldown;
  // QUIRK: the spell is judged again, so a caster that overlooked a defence may now notice it, and lose the cast.
  return fumbled || spell.useless(dice, caster, target) ? undefined : spell;
}

/** Whether it may try now. A fight goes on without the spells that we cannot choose, and says so. */
function mayCast(caster: Caster, target: Target, attack: Attack): boolean {
  if (caster.heed) for (const caveat of caveatsOfCaster(caster)) caster.heed(caveat);
  if (caster.heed && listKindOf(attack) && hasStatefulList(caster.species)) return false;
  return isMade(caster, target, attack) && isReady(caster);
}

function aimed(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  const kind = listKindOf(attack);
  const spell = kind ? usefulSpell(dice, casting, caster, target, kind) : casting.fixed.get(attack.effect);
  return spell && comesOff(dice, casting, caster, target, attack, spell);
}

/** xhity.c, xattacky: one casting attack. */
export function beginAttack(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  const name = kindOf(caster.species);
  if (name === 'Asmodeus' && caster.is('done attacking')) return undefined;
  if (!mayCast(caster, target, attack)) return undefined;
  if (name === 'Demogorgon' && !caster.is('apart') && dice.chance(5, 6)) return undefined;
  if (caster.is('misled')) return unaimed(dice, casting, caster, target, attack);
  const spell = aimed(dice, casting, caster, target, attack);
  if (spell && name === 'Asmodeus' && dice.chance(1, 3)) caster.become('done attacking');
  return spell;
}

function unaimed(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  const kind = listKindOf(attack);
  const spell = kind && casting.draw(dice, caster, target, kind);
  if (!spell || spell.directed || spell.useless(dice, caster, target)) return undefined;
  return comesOff(dice, casting, caster, target, attack, spell);
}

/** monmove.c, dochug: a mage or cleric on its way to the hero casts any spell at a hero whom it has in view. */
export function beginOnTheMove(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  if (listKindOf(attack) === 'psionic' || !mayCast(caster, target, attack)) return undefined;
  const hasAim = !caster.is('misled') && !caster.is('out of sight') && !caster.is('peaceful');
  return (hasAim ? aimed : unaimed)(dice, casting, caster, target, attack);
}
