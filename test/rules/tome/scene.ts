import { expect, test } from 'vitest';
import { tome23 } from '../../../src/games/tome/index.ts';
import { setUp } from '../../support/scripted.ts';

const ROOM = ['#'.repeat(21), ...Array(7).fill(`#${'.'.repeat(19)}#`), '#'.repeat(21)];
const HERO = { level: 20, hp: 500, ac: 0, at: { x: 5, y: 4 } };

/** One row of floor, on which the hero stands at 5,4 as in the usual room. */
export const corridor = (length) => ROOM.map((_, y) => `#${(y === 4 ? '.' : '#').repeat(length)}#`);

/** A made-up monster of level 20 and 200 hit points, `east` of the hero. Other fields are set on it as they are. */
export async function scene({ east = 1, flags = [], blows = [], ...fields } = {}, hero = {}, more = {}) {
  const { others = [], ...rest } = more;
  const foe = (away) => ({ level: 20, hp: 200, speed: 0, ac: 0, blows: [], at: { x: 5 + away, y: 4 } });
  const made = await setUp({
    ...{ rules: 'tome-2.3', room: ROOM, ...rest },
    hero: { ...HERO, ...hero },
    monsters: [east, ...others].map(foe),
  });
  Object.assign(made.monster, fields, { race: { ...made.monster.race, flags, blows } });
  return made;
}

export const lost = ({ hp, maxHp }) => maxHp - hp;
export const blow = (effect, method = 'touch') => ({ method, effect, dice: { count: 2, sides: 6 } });
export const LANDS = '10 in 100: no, 2d6=10';
export const MISSES = '10 in 100: yes, 1 in 2: no';

/**
 * A test for each row: a title, a set-up, the game's rolls, and fields of the `hero`, the `foe` and the `other` monster
 * afterwards, with the `result` of the rule, a line that is `told`, or a `note` of what is left out. A set-up has the
 * `foe` and `hero` of `scene`, and state under `is`, `has` and `other`; the rest is the scenario's.
 */
export function table(usually, rows) {
  for (const [title, given, script, { told, note, ...after }] of rows)
    test(title, async () => {
      const { foe, hero, is, has = [], other: state, does = usually, ...more } = given;
      const made = await scene(foe, hero, more);
      const other = made.monsters[1];
      Object.assign(made.hero, is);
      for (const property of has) made.hero.properties.add(property);
      if (state) Object.assign(other, state, { race: { ...other.race, flags: state.flags ?? [] } });
      const lines = made.run(script, (fight) => does(fight, made));
      expect({ hero: made.hero, foe: made.monster, other, result: made.result }).toMatchObject(after);
      if (told) expect(lines).toContainEqual(expect.stringMatching(told));
      if (note) expect([...made.fight.leftOut]).toContainEqual(expect.stringMatching(note));
    });
}

export const timed = (name, turns = 9) => ({ timers: [{ name, turns }] });

export const raceOf = (name, fields) => ({
  ...{
    name,
    symbol: 't',
    color: 'white',
    level: 1,
    exp: 0,
    spellPercent: 0,
    rarity: 1,
    speed: -30,
    ac: 0,
    flags: [],
    spells: [],
    blows: [],
  },
  ...{ hitDice: { count: 7, sides: 1 }, ...fields },
});
/** The rules with only these races. */
export const among = (...monsters) => ({ ...tome23, tables: { ...tome23.tables, monsters } });
