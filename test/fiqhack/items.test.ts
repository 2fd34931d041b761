import { describe, expect, test } from 'vitest';
import { playUntilChoice } from '../../src/engine/turns.ts';
import { ask, openEncounter, resumeEncounter } from '../../src/index.ts';
import { setUp } from '../support/scripted.ts';

const hero = { role: 'tourist', level: 20, hp: 180, ac: -10, str: 12, dex: 12, con: 12, int: 12, wis: 12 };

describe('Orcus, with one charge in his wand of death', () => {
  const orcus = { name: 'Orcus', spells: ['charging'], carrying: ['wand of death (0:1)'] };

  /** What he does in 30 turns in which nobody moves, to a hero whom he cannot kill. */
  async function deeds(rules) {
    const { fight } = await setUp({
      rules,
      distance: 3,
      setting: { moves: false, melee: false },
      hero: { ...hero, properties: ['death resistance'], hp: 9_000, level: 30 },
      monsters: [orcus],
    });
    const done = [];
    fight.emit = ({ type, name, spell }) => {
      const deed = { projected: name, cameToNothing: 'empty', cast: spell }[type];
      if (deed && deed !== done.at(-1)) done.push(deed);
    };
    while (!fight.outcome) playUntilChoice(fight, 30);
    return done;
  }

  test('empties it, casts charging and zaps again under the spoiler', async () => {
    expect((await deeds('fiqhack-spoiler')).slice(0, 4)).toEqual([
      'wand of death',
      'empty',
      'charging',
      'wand of death',
    ]);
  });

  test.each(['fiqhack-4.3.0', 'fiqhack-dev'])('empties it, and leaves it, in %s', async (rules) => {
    expect(await deeds(rules)).toEqual(['wand of death', 'empty']);
  });

  test('compare shows what that does to the chance of death', async () => {
    const monster = { name: 'Orcus', carrying: ['wand of death (0:0)'] };
    const question = { ask: 'threat', hero, monster, distance: 3, rounds: 15, trials: 300 };
    const { rows } = await ask({ ask: 'compare', rules: 'fiqhack', against: ['fiqhack-spoiler'], question });
    const [game, spoiler] = rows.find(({ path }) => path.join() === 'death').values;
    expect(game).toBeLessThan(0.02);
    expect(spoiler).toBeGreaterThan(0.3);
  });
});

const threat = (monster, more) =>
  ask({ ask: 'threat', rules: 'fiqhack', hero, monster, distance: 3, trials: 200, ...more });

test('uses has every carried item, and counts the zap of an empty wand', async () => {
  const carrying = ['3 daggers', 'wand of striking (0:2)'];
  const { uses } = await threat({ name: 'gnome lord', spells: [], carrying });
  expect(uses).toEqual({ dagger: 0, 'wand of striking': 3 });
});

test.each([
  [['large shield'], 'toBeLessThan'],
  [['plate mail'], 'toBeLessThan'],
  [['+5 helm of brilliance'], 'toBeGreaterThan'],
])("%j changes a monster's casting in a fight as it does in cast", async (wearing, comparison) => {
  const soldier = { name: 'soldier', level: 9 };
  const spell = 'force bolt';
  const figures = async (monster) => {
    const { failPercent } = await ask({ ask: 'cast', rules: 'fiqhack', monster, spell });
    const { casts } = await threat({ ...monster, spells: [spell] }, { rounds: 1, trials: 3_000 });
    // It turns to items 1 time in 4, aims 1 time in 3, and passes the test twice before the cast itself.
    expect(casts[spell]).toBeCloseTo((1 - failPercent / 100) ** 3 / 4, 1.6);
    return 100 - failPercent;
  };
  expect(await figures({ ...soldier, wearing }))[comparison](await figures(soldier));
});

test('a save keeps what a monster has found out about its wand', async () => {
  const fight = await openEncounter({
    rules: 'fiqhack',
    room: '#@......O#',
    hero,
    monsters: [{ name: 'ogre lord', spells: [], carrying: ['wand of striking (0:0)'] }],
  });
  const zaps = (one) =>
    [1, 2].flatMap(() => one.act({ type: 'wait' })).filter(({ type }) => type === 'used').length;
  expect(zaps(fight)).toBe(1);
  expect(zaps(await resumeEncounter(JSON.parse(JSON.stringify(fight.snapshot()))))).toBe(0);
});
