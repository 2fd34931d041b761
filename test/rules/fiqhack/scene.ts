import { castSpell } from '../../../src/games/fiqhack/fight/spells/casting.ts';
import { knownBy } from '../../../src/games/fiqhack/fight/spells/known.ts';
import { setUp } from '../../support/scripted.ts';

export const EAST = { dx: 1, dy: 0 };
export const WEST = { dx: -1, dy: 0 };
export const SELF = { dx: 0, dy: 0 };

/** At this level and Intelligence the damage bonus is 0, and a ray has 6 dice. */
const HERO = {
  role: 'wizard',
  level: 10,
  hp: 200,
  ac: 10,
  int: 12,
  wis: 12,
  dex: 12,
  con: 12,
  maxEnergy: 100,
};
const ROOM = ['#'.repeat(41), ...Array(21).fill(`#${'.'.repeat(39)}#`), '#'.repeat(41)];

/** The hero at 20,11, far from any wall, and monsters in a row to the east. */
export async function scene(monsters, hero = {}, more = {}) {
  const placed = [monsters].flat().map((monster, index) => {
    const {
      east = index + 1,
      south = 0,
      ...fields
    } = typeof monster === 'string' ? { name: monster } : monster;
    return { hp: 200, spells: [], at: { x: 20 + east, y: 11 + south }, ...fields };
  });
  const made = await setUp({
    rules: 'fiqhack-4.3.0',
    room: ROOM,
    hero: { ...HERO, at: { x: 20, y: 11 }, ...hero },
    monsters: placed,
    ...more,
  });
  const { rules } = made.fight;
  const spell = (name) => made.game.tables.spells.find((one) => one.name === name);
  /** A free cast that cannot fail, unless `known` says otherwise. It gives the events after the cast itself. */
  const cast = (name, script = '', { by = made.hero, heading = EAST, at = by, maintain, ...known } = {}) => {
    const intent = {
      known: { ...knownBy(rules, by, spell(name)), success: 100, cost: 0, ...known },
      heading,
      at,
      maintain,
    };
    return made
      .run(script, (fight) => castSpell(fight, by, intent))
      .filter((line) => !/ cast |^projected/.test(line));
  };
  return Object.assign(made, { cast, spell });
}

export const lost = ({ hp, maxHp }) => maxHp - hp;
