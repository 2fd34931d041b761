import type { Dice } from '../../../chance/index.ts';
import type { Caster, MonsterSpell } from '../../hack/index.ts';
import { kindOf } from '../../hack/index.ts';

/** How often a species' cooldown is cleared before each casting attack, in sixths. */
const CLEARED_SIXTHS = new Map([
  ['Asmodeus', 6],
  ['quinon', 6],
  ['Demogorgon', 4],
  ['elder priest', 3],
  ['alhoon', 3],
]);

/** mhitu.c, mattacku: six species bend the cooldown. */
export function bendCooldown(
  dice: Dice,
  caster: Caster,
  begin: () => MonsterSpell | undefined,
): MonsterSpell | undefined {
  const name = kindOf(caster.species);
  if (caster.is('done attacking')) return undefined;
  if (caster.cooldown > 0 && dice.chance(CLEARED_SIXTHS.get(name) ?? 0, 6)) caster.cooldown = 0;
  const wasReady = caster.cooldown === 0;
  const spell = begin();
  if (name === 'quinon') caster.cooldown = 0;
  if (name === "Graz'zt" && wasReady) caster.cooldown = 4;
  if (name === 'Asmodeus' && dice.chance(1, 3)) caster.become('done attacking');
  return spell;
}
