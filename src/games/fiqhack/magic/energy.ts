import type { Dice } from '../../../chance/index.ts';
import { isWizardOfYendor, kindOf, NO_GEAR, propertiesFrom } from '../../hack/index.ts';
import type { EnergyRules, FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { type Caster, isDedicated, type MonsterCaster, monsterCaster } from './caster.ts';

// Follows mon_pw_gain, initialize_mon_pw and grow_up in exper.c, and regen_rate in monmove.c.

/** One level's gain is a draw from `least` to `most`, times `factor`, with the fraction dropped. */
interface Gain {
  readonly least: number;
  readonly most: number;
  readonly factor: number;
}

const ROLE_FACTORS = new Map([
  ['priest', 2],
  ['wizard', 2],
  ['healer', 3 / 2],
  ['knight', 3 / 2],
  ['barbarian', 3 / 4],
  ['valkyrie', 3 / 4],
]);
const WIZARDS_FACTOR = 5 / 2;
const DEDICATED_WIS = 18;

function factorOf(species: FiqhackSpecies): number {
  const { flags } = species;
  if (isWizardOfYendor(species)) return WIZARDS_FACTOR;
  const ofKind = flags.includes('mindless') ? 1 / 2 : flags.includes('animal') ? 3 / 4 : 1;
  return ROLE_FACTORS.get(kindOf(species)) ?? (isDedicated(species) ? 2 : ofKind);
}

/** The least draws of the groups that a species is in, in the game's order. */
function minimums(species: FiqhackSpecies): number[] {
  const { symbol, flags } = species;
  const fitting: number[] = [];
  if (flags.includes('dwarf')) fitting.push(0);
  if (flags.includes('human') || flags.includes('gnome') || isDedicated(species) || symbol === 'n') {
    fitting.push(2);
  }
  if (flags.includes('elf') || symbol === 'D') fitting.push(3);
  return fitting.length > 0 ? fitting : [1];
}

function gameGain(species: FiqhackSpecies, wis: number): Gain {
  const least = minimums(species)[0] as number;
  const most = least + Math.trunc(wis / 2) + (isDedicated(species) ? 1 : 0);
  return { least, most, factor: factorOf(species) };
}

/** The wiki's range is one wider, and of overlapping groups it takes the best. */
function wikiGain(species: FiqhackSpecies, wis: number): Gain {
  const { least, most, factor } = gameGain(species, wis);
  const best = Math.max(...minimums(species));
  return { least: best, most: best + (most - least) + 1, factor };
}

/** QUIRK: the Wizard's energy is drawn before he is marked as the Wizard, so as any dedicated caster's. */
function gameGainAtBirth(species: FiqhackSpecies): Gain {
  if (!isWizardOfYendor(species)) return gameGain(species, species.wis);
  return { ...gameGain(species, DEDICATED_WIS), factor: 2 };
}

function drawGain(dice: Dice, { least, most, factor }: Gain): number {
  return Math.trunc(dice.between(least, most) * factor);
}

/** Energy regained in 100 turns, at so much for each level and each point of Wis. */
export function regenerationRate(caster: Caster, perLevel: number, perWis: number): number {
  const { species, role, level, wis, gear } = caster;
  const hasProperty =
    species?.properties.includes('energy regeneration') ||
    (gear !== NO_GEAR && propertiesFrom(gear).has('energy regeneration'));
  const bonus = (kindOf(species ?? role) === 'wizard' ? 33 : 0) + (hasProperty ? 100 : 0);
  return Math.max(1, perLevel * level + (wis > 3 ? perWis * wis : 0) + bonus);
}

/** The share of a rate for 100 turns that falls on one turn. */
export function regainedOn(turn: number, rate: number): number {
  const step = turn % 100;
  return Math.trunc(((step + 1) * rate) / 100) - Math.trunc((step * rate) / 100);
}

function drawnByLevel(
  gainOf: (species: FiqhackSpecies, wis: number) => Gain,
  gainAtBirth: (species: FiqhackSpecies) => Gain,
  everyLevelGains: boolean,
): EnergyRules {
  const gain: EnergyRules['gain'] = (dice, _ruleset, { species, wis }) =>
    drawGain(dice, gainOf(species, wis));
  return {
    atBirth(dice, _ruleset, species, level) {
      const each = gainAtBirth(species);
      return dice.sum(level, (inner) => drawGain(inner, each));
    },
    gain,
    loss: gain,
    everyLevelGains,
    regeneration: (caster) => regenerationRate(caster, 3, 3),
  };
}

/** QUIRK: a level brings energy only if the species changes with it, though every lost level costs some. */
export const energy430 = drawnByLevel(gameGain, gameGainAtBirth, false);

export const energyOnWiki = drawnByLevel(wikiGain, (species) => wikiGain(species, species.wis), true);

/** The species that a monster is after gaining a level. */
export function speciesAfterRising(
  { tables }: FiqhackRuleset,
  { species, level }: MonsterCaster,
): FiqhackSpecies {
  const grown = tables.monsters.find(({ name }) => name === species.growsInto);
  return grown && level + 1 >= grown.level ? grown : species;
}

/** The energy that a monster really gains in rising from its present level. */
export function energyOnRising(dice: Dice, ruleset: FiqhackRuleset, monster: MonsterCaster): number {
  const species = speciesAfterRising(ruleset, monster);
  if (species === monster.species && !ruleset.energy.everyLevelGains) return 0;
  return ruleset.energy.gain(dice, ruleset, monsterCaster(ruleset, species, monster.level, monster.gear));
}
