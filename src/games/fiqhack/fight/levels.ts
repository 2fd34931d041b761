import { hasFlag, hasGear } from '../../hack/index.ts';
import { levelHere } from '../birth.ts';
import { energyOnRising, speciesAfterRising } from '../magic/energy.ts';
import { hpGainDev, usualEnergyDev, usualHpDev } from '../magic/energy-dev.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { Fight, Monster } from './creatures.ts';
import { becomeSpecies } from './new-monster.ts';
import { reviseSpells } from './spells/known.ts';

/** Where FIQHack's versions differ in a monster's levels. Follows grow_up and mlosexp in exper.c. */
export interface Growth {
  /** A kill makes a monster tougher, and in time raises its level. */
  byKill(fight: Fight, monster: Monster, victimLevel: number): void;
  /** A potion of gain level. */
  byPotion(fight: Fight, monster: Monster): void;
  /** The hit points that go with its present level. */
  hpOfLevel(fight: Fight, monster: Monster): number;
  /** Sets its level, hit points and energy for a form that it is about to take. */
  fitTo(fight: Fight, monster: Monster, form: FiqhackSpecies): void;
}

const MOST_HP = 400;
const TOP_LEVEL = 49;

/** The hit points that a level stands for. */
function fullHp(level: number): number {
  return level === 0 ? 4 : 8 * level;
}

function reshape(fight: Fight, monster: Monster, species: FiqhackSpecies): void {
  fight.emit?.({ type: 'reshaped', actor: monster, into: species.name });
  becomeSpecies(fight.rules, monster, species);
}

/** A polymorph. The spells stay. */
export function changeForm(fight: Fight, monster: Monster, species: FiqhackSpecies): void {
  fight.rules.growth.fitTo(fight, monster, species);
  reshape(fight, monster, species);
  if (hasGear(monster)) fight.notModelled('the gear that a monster sheds or bursts in changing form');
}

function topLevel(species: FiqhackSpecies, wanted: number): number {
  return hasFlag(species, 'playerMonster') ? 30 : Math.min(TOP_LEVEL, Math.max(5, wanted));
}

function highestLevel({ tables }: FiqhackRuleset, species: FiqhackSpecies): number {
  const grown = tables.monsters.find(({ name }) => name === species.growsInto);
  return topLevel(species, Math.max((3 * species.level) >> 1, grown?.level ?? 0));
}

export const GROWTH_4_3_0: Growth = {
  byKill(fight, monster, victimLevel) {
    const { species, level, maxHp } = monster;
    const isGolem = level > 0 && hasFlag(species, 'golem');
    const threshold = isGolem ? maxHp - (maxHp % 10) + 9 : fullHp(level);
    const gain = Math.max(0, Math.min(fight.dice.roll(1, victimLevel + 1), threshold + 1 - maxHp));
    monster.maxHp += gain;
    if (gain > 1) monster.hp += fight.dice.below(gain);
    if (monster.maxHp <= threshold) return;
    if (level < highestLevel(fight.rules.ruleset, species)) gainLevel(fight, monster);
    else if (monster.maxHp === threshold + 1) monster.maxHp--;
    monster.maxHp = Math.min(monster.maxHp, MOST_HP);
    monster.hp = Math.min(monster.hp, monster.maxHp);
  },
  byPotion(fight, monster) {
    const gain = fight.dice.roll(1, 8);
    monster.maxHp = Math.min(monster.maxHp + gain, MOST_HP);
    monster.hp = Math.min(monster.hp + gain, monster.maxHp);
    if (monster.level < topLevel(monster.species, TOP_LEVEL)) gainLevel(fight, monster);
  },
  hpOfLevel: ({ dice }) => dice.roll(1, 8),
  // Follows newcham in mon.c.
  fitTo({ hero }, monster, form) {
    const level = levelHere(form, hero.depth);
    const scaled = (hp: number): number =>
      Math.max(1, Math.trunc((hp * fullHp(level)) / fullHp(monster.level)));
    monster.hp = scaled(monster.hp);
    monster.maxHp = scaled(monster.maxHp);
    monster.level = level;
  },
};

/** QUIRK: at its top level it stops at half again of the usual hit points, reckoned from Wisdom. */
function toughen(fight: Fight, monster: Monster, gain: number, top: number, rises: boolean): void {
  const { species, level, wis, maxHp } = monster;
  const room = ((3 * usualHpDev(fight.rules.ruleset, species, level, wis)) >> 1) - maxHp;
  const gained = level < top ? gain : Math.max(0, Math.min(gain, room));
  monster.maxHp += gained;
  monster.hp += gained;
  if (rises && level < top) gainLevel(fight, monster);
}

export const GROWTH_DEV: Growth = {
  byKill(fight, monster, victimLevel) {
    const { ruleset } = fight.rules;
    const { species, level, maxHp } = monster;
    const spare = maxHp - usualHpDev(ruleset, species, level, ruleset.monstersCon);
    const needed = level === 0 ? fullHp(0) : GROWTH_DEV.hpOfLevel(fight, monster);
    const rolled = fight.dice.roll(1, Math.max(1, victimLevel - level));
    const rises = spare + rolled >= needed;
    const gain = rises && spare + rolled < 2 * needed ? Math.max(0, needed - spare) : rolled;
    toughen(fight, monster, gain, topLevel(species, (3 * species.level) >> 1), rises);
  },
  byPotion: (fight, monster) =>
    toughen(fight, monster, GROWTH_DEV.hpOfLevel(fight, monster), topLevel(monster.species, TOP_LEVEL), true),
  hpOfLevel: ({ rules: { ruleset } }, { species, level }) =>
    hpGainDev(ruleset, species, level, ruleset.monstersCon),
  // It keeps its level, and its maximums are as if it had grown up in that form. Follows set_mon_data in mondata.c.
  fitTo({ rules: { ruleset } }, monster, form) {
    const { species, level, wis } = monster;
    const hpAs = (one: FiqhackSpecies): number => usualHpDev(ruleset, one, level, ruleset.monstersCon);
    const energyAs = (one: FiqhackSpecies): number => usualEnergyDev(ruleset, one, level, wis);
    monster.maxHp = Math.max(1, monster.maxHp + hpAs(form) - hpAs(species));
    monster.hp = Math.min(monster.hp, monster.maxHp);
    monster.maxEnergy = Math.max(0, monster.maxEnergy + energyAs(form) - energyAs(species));
    monster.energy = Math.min(monster.energy, monster.maxEnergy);
  },
};

function gainLevel(fight: Fight, monster: Monster): void {
  const species = speciesAfterRising(fight.rules.ruleset, monster);
  const energy = energyOnRising(fight.dice, fight.rules.ruleset, monster);
  monster.level++;
  fight.emit?.({ type: 'changed', actor: monster, what: 'level', by: 1 });
  if (species === monster.species) reviseSpells(fight.rules, monster);
  else reshape(fight, monster, species);
  changeEnergy(fight, monster, energy);
}

/** For a monster above level 0. Follows mlosexp in exper.c. */
export function loseLevel(fight: Fight, monster: Monster): void {
  const hp = Math.min(fight.rules.growth.hpOfLevel(fight, monster), monster.maxHp - 1);
  const energy = Math.min(
    fight.rules.ruleset.energy.loss(fight.dice, fight.rules.ruleset, monster),
    monster.maxEnergy,
  );
  monster.maxHp -= hp;
  monster.hp = Math.max(1, monster.hp - hp);
  monster.level--;
  fight.emit?.({ type: 'changed', actor: monster, what: 'level', by: -1 });
  reviseSpells(fight.rules, monster);
  changeEnergy(fight, monster, -energy);
}

function changeEnergy(fight: Fight, monster: Monster, by: number): void {
  if (by === 0) return;
  monster.maxEnergy += by;
  monster.energy = Math.max(0, monster.energy + by);
  fight.emit?.({ type: 'changed', actor: monster, what: 'maximum energy', by });
}
