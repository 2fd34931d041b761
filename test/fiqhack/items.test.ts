import { describe, expect, test } from 'vitest';
import { ask, openEncounter, resumeEncounter } from '../../src/index.ts';

const hero = { role: 'tourist', level: 20, hp: 180, ac: -10, str: 12, dex: 12, con: 12, int: 12, wis: 12 };

describe('Orcus, with one charge in his wand of death', () => {
  const orcus = { name: 'Orcus', spells: ['charging'], carrying: ['wand of death (0:1)'] };

  /** What he does in 30 turns, from a distance, to a hero whom he cannot kill. */
  async function deeds(rules) {
    const fight = await openEncounter({
      rules,
      seed: 1,
      room: ['#'.repeat(32), `#${'.'.repeat(14)}@.&${'.'.repeat(13)}#`, '#'.repeat(32)],
      hero: { ...hero, hp: 9_000, level: 30, properties: ['death resistance', 'drain resistance'] },
      monsters: [orcus],
    });
    const events = Array.from({ length: 30 }, () =>
      fight.outcome ? [] : fight.act({ type: 'wait' }),
    ).flat();
    return events
      .map(({ type, name, spell }) => ({ projected: name, cameToNothing: 'empty', cast: spell })[type])
      .filter((deed, at, all) => deed && deed !== all[at - 1]);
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
    expect(spoiler).toBeGreaterThan(0.5);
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
  const lich = { name: 'lich', level: 14 };
  const spell = 'finger of death';
  const figures = async (monster) => {
    const { failPercent } = await ask({ ask: 'cast', rules: 'fiqhack', monster, spell });
    const { casts } = await threat({ ...monster, spells: [spell] }, { rounds: 1, trials: 3_000 });
    // It turns to items 1 time in 4, aims 1 time in 3, and passes the test twice before the cast itself.
    expect(casts[spell]).toBeCloseTo((1 - failPercent / 100) ** 3 / 4, 1.6);
    return casts[spell];
  };
  expect(await figures({ ...lich, wearing }))[comparison](await figures(lich));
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
