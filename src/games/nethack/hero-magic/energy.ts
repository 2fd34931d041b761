import type { Dice } from '../../../chance/index.ts';
import type { Race, Role } from '../tables.ts';

// Follows pluslvl, newpw and enermod in exper.c.

/** A hero about to gain a level. */
export interface Climber {
  readonly role: Role;
  /** Undefined in 3.2. */
  readonly race: Race | undefined;
  /** The level being left. */
  readonly level: number;
  readonly wis: number;
  readonly maxEnergy: number;
}

export const TOP_LEVEL = 30;

function scaled(gain: number, { energyFactor }: Role): number {
  return Math.trunc((gain * energyFactor.times) / energyFactor.over);
}

export function energyGain32(dice: Dice, { role, wis }: Climber): number {
  return scaled(2 + dice.between(0, Math.trunc(wis / 2)), role);
}

/** QUIRK: a dwarf can gain nothing. */
export function energyGain34(dice: Dice, { role, race, level, wis }: Climber): number {
  const stage = level < (role.cutoffLevel ?? TOP_LEVEL) ? 'low' : 'high';
  const [ofRole, ofRace] = [role.energy?.[stage], race?.energy[stage]];
  const fixed = (ofRole?.fixed ?? 0) + (ofRace?.fixed ?? 0);
  const range = Math.trunc(wis / 2) + (ofRole?.random ?? 0) + (ofRace?.random ?? 0);
  return scaled(fixed + dice.below(range), role);
}

export function energyGain36(dice: Dice, climber: Climber): number {
  return Math.max(1, energyGain34(dice, climber));
}

export function energyGain50(dice: Dice, climber: Climber): number {
  const gain = energyGain36(dice, climber);
  if (climber.level < TOP_LEVEL) return gain;
  return Math.min(gain, Math.max(1, 4 - Math.trunc(climber.maxEnergy / 200)));
}
