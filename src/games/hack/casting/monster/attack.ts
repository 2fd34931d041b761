import type { Dice } from '../../../../chance/index.ts';
import type { Caster, Target } from '../../effects/target.ts';
import type { Attack } from '../../species.ts';
import { type Casting, type ListKind, listKindOf, type MonsterSpell } from './casting.ts';

const DRAWS = 39;

/** One casting attack on a target next to the caster (mcastu.c, castmu). Gives the spell that took effect. */
export function castingAttack(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): string | undefined {
  const spell = beginCast(dice, casting, caster, target, attack);
  if (spell) finishCast(dice, spell, caster, target, attack);
  return spell?.name;
}

/** A casting attack up to its effect: the choice, the cooldown and the fumble. Gives the spell, if it comes off. */
export function beginCast(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  return casting.begin
    ? casting.begin(dice, caster, target, attack)
    : attemptSpell(dice, casting, caster, target, attack);
}

export function finishCast(
  dice: Dice,
  spell: MonsterSpell,
  caster: Caster,
  target: Target,
  attack: Attack,
): void {
  caster.report?.('cast', spell.name);
  if (spell.caveats) for (const caveat of spell.caveats) caster.heed?.(caveat);
  spell.effect(dice, caster, target, attack);
}

/** The spell that a caster settles on, drawing again while it is useless. */
export function usefulSpell(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  kind: ListKind,
): MonsterSpell | undefined {
  return dice.retry(
    DRAWS,
    (each) => drawSpell(each, casting, caster, target, kind),
    (spell, each) => !spell.useless(each, caster, target),
  );
}

/** What a caster tries when it is about to move (monmove.c, dochug): one draw for each list attack. */
export function castUnaimed(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
): string | undefined {
  for (const attack of caster.species.attacks) {
    const kind = attack.type === 'cast' ? listKindOf(attack) : undefined;
    if (!kind || !isReady(caster)) continue;
    const spell = casting.beginOnTheMove
      ? casting.beginOnTheMove(dice, caster, target, attack)
      : attemptUnaimed(dice, casting, caster, target, kind);
    if (!spell) continue;
    finishCast(dice, spell, caster, target, attack);
    return spell.name;
  }
  return undefined;
}

function attemptUnaimed(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  kind: ListKind,
): MonsterSpell | undefined {
  const spell = drawSpell(dice, casting, caster, target, kind);
  if (spell.directed || spell.useless(dice, caster, target)) return undefined;
  startCooldown(caster);
  return fumbles(dice, casting, caster, spell) ? undefined : spell;
}

/** The start of a casting attack, as NetHack has it. */
export function attemptSpell(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  attack: Attack,
): MonsterSpell | undefined {
  // The game draws first, but a caster that is not ready does nothing with the draw.
  if (!isReady(caster)) return undefined;
  const kind = listKindOf(attack);
  const spell = kind ? usefulSpell(dice, casting, caster, target, kind) : casting.fixed.get(attack.effect);
  if (!spell || (!kind && spell.useless(dice, caster, target))) return undefined;
  if (kind) startCooldown(caster);
  if (spell.directed && caster.is('misled')) {
    caster.report?.('misdirected', spell.name);
    return undefined;
  }
  return fumbles(dice, casting, caster, spell) ? undefined : spell;
}

function drawSpell(
  dice: Dice,
  casting: Casting,
  caster: Caster,
  target: Target,
  kind: ListKind,
): MonsterSpell {
  const drawn = casting.draw(dice, caster, target, kind);
  return casting.settle ? casting.settle(dice, caster, target, kind, drawn) : drawn;
}

function isReady(caster: Caster): boolean {
  return caster.cooldown === 0 && caster.level > 0 && !caster.is('cancelled');
}

export const usualCooldown = (caster: Caster): number => Math.max(2, 10 - caster.level);

function startCooldown(caster: Caster): void {
  caster.cooldown = usualCooldown(caster);
}

export function fumbles(dice: Dice, casting: Casting, caster: Caster, spell: MonsterSpell): boolean {
  const fumbled = dice.chance(caster.is('confused') ? 100 : 20, casting.fumbleScale * caster.level);
  if (fumbled) caster.report?.('fumbled', spell.name);
  return fumbled;
}
