import type { Attribute } from '../../../base/hero.ts';
import { strengthSteps } from '../../../base/hero-strength.ts';
import type { AnyCreature, Fight, HeroCreature, Monster } from '../creature.ts';
import { hasFlag, isMonster } from '../creature.ts';
import { takeBody } from '../forms/monster-form.ts';
import { attributeAfter, strengthAfter } from '../items/dressing.ts';
import { wornWith } from '../items/gear.ts';
import { refit } from '../items/refit.ts';
import { hpGain } from '../roles.ts';
import type { Species } from '../species.ts';
import { kindOf } from '../species.ts';

// What a wand or a potion leaves a creature with for good.

export function raiseMaxHp(fight: Fight, creature: AnyCreature, by: number): void {
  if (by <= 0) return;
  creature.maxHp += by;
  fight.emit?.({ type: 'changed', actor: creature, what: 'maximum hit points', by });
}

/** How far an attribute is below its peak. */
export function pointsLost(hero: HeroCreature, name: Attribute): number {
  const {
    mind: { peak },
    gear: { worn },
  } = hero;
  const lost =
    name === 'str'
      ? strengthSteps(strengthAfter(peak, peak.worn, worn)) - strengthSteps(hero)
      : attributeAfter(name, peak[name], peak.worn, worn) - hero[name];
  return Math.max(0, lost);
}

/** Follows mon_adjust_speed in worn.c, and zapyourself in zap.c. */
export function hasten(fight: Fight, creature: AnyCreature): void {
  if (isMonster(creature) ? creature.pace === 'fast' : creature.fast) return;
  const wasSlow = isMonster(creature) && creature.pace === 'slow';
  if (isMonster(creature)) creature.pace = wasSlow ? 'normal' : 'fast';
  else creature.fast = true;
  if (isMonster(creature)) fight.countAffliction('hasted');
  if (wasSlow) fight.emit?.({ type: 'recovered', actor: creature, condition: 'slowed' });
  else fight.emit?.({ type: 'afflicted', actor: creature, condition: 'fast' });
}

/** Follows mon_set_minvis in worn.c. */
export function makeInvisible(fight: Fight, creature: AnyCreature): void {
  if (isMonster(creature)) creature.invisible = !wornWith(creature.gear, 'blocks invisibility');
  else {
    creature.innate = { ...creature.innate, properties: [...creature.innate.properties, 'invisibility'] };
    refit(fight, creature, creature.gear);
  }
  if (isMonster(creature) && creature.invisible) fight.countAffliction('invisible');
  if (creature.invisible) fight.emit?.({ type: 'afflicted', actor: creature, condition: 'invisible' });
}

/** Those that can hold a potion, each growing into the next that the version has (grownups in mondata.c). */
// biome-ignore format: a table
const LINES_OF_GROWTH: readonly (readonly string[])[] = [
  ['kobold', 'large kobold', 'kobold lord', 'kobold leader'],
  ['gnome', 'gnome lord', 'gnome leader', 'gnome king', 'gnome ruler'],
  ['dwarf', 'dwarf lord', 'dwarf leader', 'dwarf king', 'dwarf ruler'],
  ['ogre', 'ogre lord', 'ogre leader', 'ogre king', 'ogre tyrant'],
  ...['orc', 'hill orc', 'Mordor orc', 'Uruk-hai'].map((orc) => [orc, 'orc-captain']),
  ...['elf', 'Woodland-elf', 'Green-elf', 'Grey-elf'].map((elf) => [elf, 'elf-lord', 'elf-noble', 'Elvenking', 'elven monarch']),
  ['mind flayer', 'master mind flayer'],
  ['lich', 'demilich', 'master lich', 'arch-lich'],
  ['vampire', 'vampire lord', 'vampire leader'],
  ['soldier', 'sergeant', 'lieutenant', 'captain'],
  ['watchman', 'watch captain'],
  ['aligned priest', 'aligned cleric', 'high priest', 'high cleric'],
  ['Keystone Kop', 'Kop Sergeant', 'Kop Lieutenant', 'Kop Kaptain'],
  ['manes', 'lemure'],
  ['student', 'archeologist'], ['attendant', 'healer'], ['page', 'knight'], ['acolyte', 'priest', 'cleric'], ['apprentice', 'wizard'],
];

function grownUp({ rules }: Fight, young: Species): Species | undefined {
  const line = LINES_OF_GROWTH.find((names) => names.includes(kindOf(young))) ?? [];
  return line
    .slice(line.indexOf(kindOf(young)) + 1)
    .flatMap((later) => rules.tables.monsters.filter((species) => species.name === later))[0];
}

const MOST_GROWN_HP = 400;
const HIGHEST_HERO = 30;
const HIGHEST_MONSTER = 49;

/** Follows grow_up in makemon.c. */
function growUp(fight: Fight, monster: Monster): void {
  const { species } = monster;
  const gain = fight.dice.roll(1, 8);
  raiseMaxHp(fight, monster, Math.min(gain, MOST_GROWN_HP - monster.maxHp));
  fight.heal(monster, gain);
  if (monster.level >= (hasFlag(species, 'playerMonster') ? HIGHEST_HERO : HIGHEST_MONSTER)) return;
  monster.level++;
  fight.emit?.({ type: 'changed', actor: monster, what: 'level', by: 1 });
  const grown = grownUp(fight, species);
  if (grown && monster.level >= grown.level) takeBody(fight, monster, grown);
}

/** Follows pluslvl in exper.c. */
export function gainLevel(fight: Fight, creature: AnyCreature): void {
  if (isMonster(creature)) {
    growUp(fight, creature);
    return;
  }
  const gain = hpGain(fight.dice, creature);
  raiseMaxHp(fight, creature, gain);
  fight.heal(creature, gain);
  const energy = fight.rules.energyGain?.(fight.dice, creature) ?? 0;
  creature.maxEnergy += energy;
  creature.energy += energy;
  if (energy > 0) fight.emit?.({ type: 'changed', actor: creature, what: 'maximum energy', by: energy });
  if (creature.level >= HIGHEST_HERO) return;
  creature.level++;
  fight.emit?.({ type: 'changed', actor: creature, what: 'level', by: 1 });
}
