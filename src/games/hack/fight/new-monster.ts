import { remembered } from '../../../base/remembered.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Arena } from '../../../engine/arena.ts';
import { hasFlag, type Monster } from '../creature.ts';
import { NO_GEAR } from '../items/gear.ts';
import type { Property } from '../property.ts';
import type { Species } from '../species.ts';
import type { Combat } from './combat.ts';

const NOTHING = [] as const;
const propertiesOfSpecies = remembered(
  (species: Species): ReadonlySet<Property> => new Set(species.properties),
);

/** A ghost is drawn as a space, which no map can show. */
function glyphOf({ symbol }: Species): string {
  return symbol === ' ' ? 'X' : symbol;
}

/** Follows newmonhp in makemon.c. */
export function monsterHp(combat: Combat, species: Species, level: number, dice: Dice): number {
  if (species.fixedHp !== undefined) return species.fixedHp;
  if (hasFlag(species, 'adultDragon') && level > 0) return 4 * level + dice.roll(level, 4);
  const count = hasFlag(species, 'rider') ? 10 : Math.max(1, level);
  return combat.hitDice(dice, count, count === 1 && level === 0 ? 4 : 8);
}

/** Hostile, awake, visible, and knowing where the hero is. */
export function newMonster(
  { hero }: Pick<Arena, 'hero'>,
  species: Species,
  level: number,
  hp: number,
): Monster {
  return {
    id: -1,
    name: species.name,
    glyph: glyphOf(species),
    color: species.color,
    side: 'hostile',
    x: 0,
    y: 0,
    hp,
    maxHp: hp,
    movement: 0,
    timers: [],
    gone: false,
    level,
    ac: species.ac,
    properties: propertiesOfSpecies(species),
    gear: NO_GEAR,
    cancelled: false,
    invisible: false,
    species,
    trueForm: undefined,
    pace: 'normal',
    cooldown: 0,
    confused: false,
    fleeing: false,
    hasZapped: false,
    mindset: NOTHING,
    defencesSeen: NOTHING,
    guessX: hero.x,
    guessY: hero.y,
    track: NOTHING,
    dozing: false,
    hasNewGear: false,
    changesWeapons: false,
  };
}

/** Changes all that comes with the species. Level and hit points are left to the caller. */
export function takeForm(monster: Monster, species: Species): void {
  monster.ac += species.ac - monster.species.ac;
  monster.species = species;
  monster.name = species.name;
  monster.glyph = glyphOf(species);
  monster.color = species.color;
  monster.properties = propertiesOfSpecies(species);
}
