import { expect, test } from 'vitest';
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

/**
 * A test for each row: a title, a set-up, the game's rolls, and fields of the `hero`, the `foe` and the `other` monster
 * afterwards, with the `result` of the rule, a line that is `told` or a `note` of what is left out.
 * A set-up has a `foe` and `others`, a `hero`, `walls`,
 * and state under `heroIs`, `foeIs` and `otherIs`. The foe has 90 energy, and its spells have this `success`.
 */
export function table(usually, rows) {
  for (const [title, given, script, { told, note, ...after }] of rows)
    test(title, async () => {
      const {
        foe = { name: 'newt', east: 9 },
        others = [],
        hero,
        walls = [],
        success = 100,
        ...rest
      } = given;
      const { heroIs, foeIs, otherIs, does = usually, ...more } = rest;
      const made = await scene([foe, ...others], hero, more);
      const { fight, monster, monsters } = made;
      monster.energy = monster.maxEnergy = 90;
      monster.repertoire = monster.repertoire.map((known) => ({ ...known, success }));
      for (const wall of walls) fight.board.setWall(wall, true);
      for (const [at, state] of [heroIs, foeIs, otherIs].entries()) {
        const [creature, { timers = {}, ...fields } = {}] = [[fight.hero, ...monsters][at], state];
        if (state) Object.assign(creature, fields);
        for (const [name, turns] of Object.entries(timers)) fight.setTimer(creature, name, turns);
      }
      const lines = made.run(script, () => does(fight, made));
      expect({ hero: fight.hero, foe: monster, other: monsters[1], result: made.result }).toMatchObject(
        after,
      );
      if (told) expect(lines).toContainEqual(expect.stringMatching(told));
      if (note) expect([...fight.leftOut]).toContainEqual(expect.stringMatching(note));
    });
}
