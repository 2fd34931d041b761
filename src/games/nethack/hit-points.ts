import type { Dice } from '../../chance/index.ts';
import type { Named } from '../../core/names.ts';
import type { Growth } from './tables.ts';

/** A role or a race, with the hit points that a level brings below the role's cutoff and from there on. */
export interface Upbringing extends Named {
  readonly cutoffLevel?: number;
  readonly hp?: { readonly low: Growth; readonly high: Growth };
}

interface Grower {
  readonly role: Upbringing;
  /** Absent for a human. */
  readonly race?: Upbringing | undefined;
  /** The level being left. */
  readonly level: number;
  readonly con: number;
}

const HUMAN_HP = { low: { fixed: 0, random: 2 }, high: { fixed: 1, random: 0 } };
const ORDINARY_HP = { low: { fixed: 0, random: 8 }, high: { fixed: 1, random: 0 } };

function constitutionBonus(con: number): number {
  if (con <= 6) return con <= 3 ? -2 : -1;
  if (con <= 16) return con <= 14 ? 0 : 1;
  return Math.min(4, con - 15);
}

/** Follows newhp in attrib.c. */
export function hpGain(dice: Dice, { role, race, level, con }: Grower): number {
  const stage = level < (role.cutoffLevel ?? 10) ? 'low' : 'high';
  const [ofRole, ofRace] = [(role.hp ?? ORDINARY_HP)[stage], (race?.hp ?? HUMAN_HP)[stage]];
  const drawn = dice.outcome((each) => each.roll(1, ofRole.random) + each.roll(1, ofRace.random));
  return Math.max(1, ofRole.fixed + ofRace.fixed + drawn + constitutionBonus(con));
}
