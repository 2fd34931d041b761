import type { Pools } from '../../../base/birth.ts';
import { lookUp } from '../../../base/names.ts';
import type { Dice } from '../../../chance/index.ts';
import { grown, isWizardOfYendor, type Recruit } from '../../hack/index.ts';
import type { EnergyRules, FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { speciesNamed } from './caster.ts';
import { regenerationRate } from './energy.ts';

// Follows get_advmod and get_advmod_total in dev's attrib.c, and initialize_mon_pw in its exper.c.

const DEDICATED_WIS = 18;
const LEAST_HP = 4;

/** A player monster counts as its role and as a human. */
function summed(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  figureOf: (species: FiqhackSpecies) => number | undefined,
): number {
  const ofRace = species.flags.includes('playerMonster') ? figureOf(speciesNamed(ruleset, 'human')) : 0;
  return (figureOf(species) ?? 0) + (ofRace ?? 0);
}

function rateOf(ruleset: FiqhackRuleset, species: FiqhackSpecies, wis: number): number {
  return wis <= 3
    ? 0
    : summed(ruleset, species, ({ energyByWis }) => energyByWis?.[Math.trunc((wis - 4) / 3)]);
}

function step(level: number, rate: number): number {
  const percent = level < 10 ? 150 : level < 20 ? 100 : 50;
  return Math.trunc((level * percent * rate) / 100) - Math.trunc(((level - 1) * percent * rate) / 100);
}

function totalAt(start: number, rate: number, level: number): number {
  let total = start;
  for (let passed = 1; passed < level; passed++) total += step(passed, rate);
  return total;
}

function drawn(dice: Dice, start: number, rate: number, level: number): number {
  let total = totalAt(start, rate, level);
  if (level === 0) total = Math.trunc(total / 2);
  return total - Math.trunc(total / 4) + dice.between(1, Math.max(Math.trunc(total / 2), 1));
}

function hpRateOf(ruleset: FiqhackRuleset, species: FiqhackSpecies, con: number): number {
  return con <= 3 ? 0 : summed(ruleset, species, ({ hpByCon }) => hpByCon?.[Math.trunc((con - 4) / 3)]);
}

/** The hit points that go with leaving a level. A hero's species is the player monster of the same role. */
export function hpGainDev(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number,
  con: number,
): number {
  return level === 0 ? usualHpDev(ruleset, species, 0, con) : step(level, hpRateOf(ruleset, species, con));
}

/** The hit points that its levels alone would give a creature. */
export function usualHpDev(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number,
  con: number,
): number {
  const start = summed(ruleset, species, ({ hpStart }) => hpStart);
  return totalAt(start, hpRateOf(ruleset, species, con), level);
}

/** The energy that its levels alone would give a creature. */
export function usualEnergyDev(
  ruleset: FiqhackRuleset,
  species: FiqhackSpecies,
  level: number,
  wis: number,
): number {
  const start = summed(ruleset, species, ({ energyStart }) => energyStart);
  return totalAt(start, rateOf(ruleset, species, wis), level);
}

/** A hero's maximums at each level, which no die decides. Role and race each count as the species of that name. */
export function heroPoolsDev(
  { tables }: FiqhackRuleset,
  { role, race, con, wis }: Recruit,
  top: number,
): Pools[] {
  const both = [role, race].flatMap((name = '') => lookUp(tables.monsters, name) ?? []);
  const sum = (figureOf: (species: FiqhackSpecies) => number | undefined): number =>
    both.reduce((total, species) => total + (figureOf(species) ?? 0), 0);
  const band = (attribute: number): number => Math.floor((attribute - 4) / 3);
  const gain = (level: number): Pools => ({
    hp: step(
      level,
      sum(({ hpByCon }) => hpByCon?.[band(con)]),
    ),
    maxEnergy: step(
      level,
      sum(({ energyByWis }) => energyByWis?.[band(wis)]),
    ),
  });
  return grown(
    { hp: sum(({ hpStart }) => hpStart), maxEnergy: sum(({ energyStart }) => energyStart) },
    gain,
    top,
  );
}

/** Follows initialize_mon_hp in dev's exper.c. */
export function hitPointsDev(
  dice: Dice,
  species: FiqhackSpecies,
  level: number,
  ruleset: FiqhackRuleset,
): number {
  const start = summed(ruleset, species, ({ hpStart }) => hpStart);
  return (
    species.fixedHp ??
    Math.max(LEAST_HP, drawn(dice, start, hpRateOf(ruleset, species, ruleset.monstersCon), level))
  );
}

export const energyDev: EnergyRules = {
  atBirth(dice, ruleset, species, level) {
    // QUIRK: as in 4.3.0, the Wizard is not yet the Wizard.
    const rate = rateOf(ruleset, species, isWizardOfYendor(species) ? DEDICATED_WIS : species.wis);
    return drawn(
      dice,
      summed(ruleset, species, ({ energyStart }) => energyStart),
      rate,
      level,
    );
  },
  gain: (_dice, ruleset, { species, level, wis }) => step(level + 1, rateOf(ruleset, species, wis)),
  loss: (_dice, ruleset, { species, level, wis }) => step(level, rateOf(ruleset, species, wis)),
  everyLevelGains: true,
  regeneration: (caster) => regenerationRate(caster, 4, 2),
};
