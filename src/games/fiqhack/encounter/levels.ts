import { hasFlag } from '../../nethack/encounter/creatures.ts';
import { levelAt } from '../../nethack/monster-level.ts';
import { energyOnRising, speciesAfterRising } from '../magic/energy.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { Battle, Monster, Rules } from './creatures.ts';
import { becomeSpecies } from './new-monster.ts';
import { reviseSpells } from './spells/known.ts';

const MOST_HP = 400;

/** The level that a species is made at here. Unlike NetHack's, it owes nothing to the hero's (adj_lev in makemon.c). */
export function levelHere(species: FiqhackSpecies, depth: number): number {
  return species.fixedHp === undefined ? levelAt(species, depth, 0) : species.level;
}

/** The hit points that a level stands for. */
export function fullHp(level: number): number {
  return level === 0 ? 4 : 8 * level;
}

export function reshape(rules: Rules, arena: Battle, monster: Monster, species: FiqhackSpecies): void {
  arena.emit?.({ type: 'reshaped', actor: monster, into: species.name });
  becomeSpecies(rules, monster, species);
}

function highestLevel({ tables }: FiqhackRuleset, species: FiqhackSpecies): number {
  if (hasFlag(species, 'playerMonster')) return 30;
  const grown = tables.monsters.find(({ name }) => name === species.growsInto);
  return Math.min(49, Math.max(5, (3 * species.level) >> 1, grown?.level ?? 0));
}

/** A kill makes a monster tougher, and in time raises its level. Follows grow_up in exper.c. */
export function growByKill(rules: Rules, arena: Battle, monster: Monster, victimLevel: number): void {
  const { species, level, maxHp } = monster;
  const isGolem = level > 0 && hasFlag(species, 'golem');
  const threshold = isGolem ? maxHp - (maxHp % 10) + 9 : fullHp(level);
  const gain = Math.max(0, Math.min(arena.dice.roll(1, victimLevel + 1), threshold + 1 - maxHp));
  monster.maxHp += gain;
  if (gain > 1) monster.hp += arena.dice.below(gain);
  if (monster.maxHp <= threshold) return;
  if (level < highestLevel(rules.ruleset, species)) gainLevel(rules, arena, monster);
  else if (monster.maxHp === threshold + 1) monster.maxHp--;
  monster.maxHp = Math.min(monster.maxHp, MOST_HP);
  monster.hp = Math.min(monster.hp, monster.maxHp);
}

function gainLevel(rules: Rules, arena: Battle, monster: Monster): void {
  const species = speciesAfterRising(rules.ruleset, monster);
  const energy = energyOnRising(arena.dice, rules.ruleset, monster);
  monster.level++;
  arena.emit?.({ type: 'changed', actor: monster, what: 'level', by: 1 });
  if (species === monster.species) reviseSpells(rules, monster);
  else reshape(rules, arena, monster, species);
  changeEnergy(arena, monster, energy);
}

/** For a monster above level 0. Follows mlosexp in exper.c. */
export function loseLevel(rules: Rules, arena: Battle, monster: Monster): void {
  const hp = Math.min(arena.dice.roll(1, 8), monster.maxHp - 1);
  const energy = Math.min(rules.ruleset.energy.loss(arena.dice, rules.ruleset, monster), monster.maxEnergy);
  monster.maxHp -= hp;
  monster.hp = Math.max(1, monster.hp - hp);
  monster.level--;
  arena.emit?.({ type: 'changed', actor: monster, what: 'level', by: -1 });
  reviseSpells(rules, monster);
  changeEnergy(arena, monster, -energy);
}

function changeEnergy(arena: Battle, monster: Monster, by: number): void {
  if (by === 0) return;
  monster.maxEnergy += by;
  monster.energy = Math.max(0, monster.energy + by);
  arena.emit?.({ type: 'changed', actor: monster, what: 'maximum energy', by });
}
