import { hasFlag, hasGear } from '../../hack/index.ts';
import { levelHere } from '../birth.ts';
import { energyOnRising, speciesAfterRising } from '../magic/energy.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import type { Fight, Monster } from './creatures.ts';
import { becomeSpecies } from './new-monster.ts';
import { reviseSpells } from './spells/known.ts';

const MOST_HP = 400;

/** The hit points that a level stands for. */
function fullHp(level: number): number {
  return level === 0 ? 4 : 8 * level;
}

function reshape(fight: Fight, monster: Monster, species: FiqhackSpecies): void {
  fight.emit?.({ type: 'reshaped', actor: monster, into: species.name });
  becomeSpecies(fight.rules, monster, species);
}

/** A polymorph. Hit points are scaled to the new level, and spells and energy stay. */
export function changeForm(fight: Fight, monster: Monster, species: FiqhackSpecies): void {
  const level = levelHere(species, fight.hero.depth);
  const scaled = (hp: number): number =>
    Math.max(1, Math.trunc((hp * fullHp(level)) / fullHp(monster.level)));
  monster.hp = scaled(monster.hp);
  monster.maxHp = scaled(monster.maxHp);
  monster.level = level;
  reshape(fight, monster, species);
  if (hasGear(monster)) fight.notModelled('the gear that a monster sheds or bursts in changing form');
}

function highestLevel({ tables }: FiqhackRuleset, species: FiqhackSpecies): number {
  if (hasFlag(species, 'playerMonster')) return 30;
  const grown = tables.monsters.find(({ name }) => name === species.growsInto);
  return Math.min(49, Math.max(5, (3 * species.level) >> 1, grown?.level ?? 0));
}

/** A kill makes a monster tougher, and in time raises its level. Follows grow_up in exper.c. */
export function growByKill(fight: Fight, monster: Monster, victimLevel: number): void {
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
}

/** A potion of gain level. */
export function growByPotion(fight: Fight, monster: Monster): void {
  const gain = fight.dice.roll(1, 8);
  monster.maxHp = Math.min(monster.maxHp + gain, MOST_HP);
  monster.hp = Math.min(monster.hp + gain, monster.maxHp);
  if (monster.level < (hasFlag(monster.species, 'playerMonster') ? 30 : 49)) gainLevel(fight, monster);
}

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
  const hp = Math.min(fight.dice.roll(1, 8), monster.maxHp - 1);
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
