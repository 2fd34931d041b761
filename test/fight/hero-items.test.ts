import { describe, expect, test } from 'vitest';
import { ask, openEncounter } from '../../src/index.ts';
import { playAtRandom } from '../support/random-play.ts';

const HERO = { role: 'ranger', level: 12, hp: 200, str: 18, dex: 18, con: 18 };

describe.each(['nethack-3.6', 'nethack-5.0'])('%s', (rules) => {
  const fight = (steps, hero, monster = 'brown mold', more = {}) =>
    ask({
      ...{ ask: 'fight', rules, setting: 'natural', distance: 3, turns: 30, trials: 60, ...more },
      ...{ hero: { ...HERO, ...hero }, monster: { name: monster }, plan: { steps } },
    });

  test('thrown daggers kill from afar, until they run out', async () => {
    const steps = [{ type: 'throw', name: 'dagger' }];
    expect((await fight(steps, { carrying: ['20 daggers'] })).win).toBe(1);
    expect((await fight(steps, { carrying: ['dagger'] }, 'blue jelly')).win).toBeLessThan(0.2);
  });

  test('arrows are fired only from a bow', async () => {
    const steps = [{ type: 'fire', name: 'arrow' }];
    expect((await fight(steps, { carrying: ['30 arrows'], wielding: 'bow' })).win).toBe(1);
    await expect(fight(steps, { carrying: ['30 arrows'], wielding: 'long sword' })).rejects.toThrow(
      /cannot use it so/,
    );
  });

  test('the stairs are an escape, unless the foe would follow', async () => {
    expect((await fight([{ type: 'flee' }], {})).escaped).toBe(1);
    const cornered = { room: ['#####', '#<@.#', '#...#', '#####'], distance: 1, turns: 4 };
    expect((await fight([{ type: 'flee' }], {}, 'soldier ant', cornered)).escaped).toBe(1);
    // Now and then it stops to use an item, and is left behind.
    expect((await fight([{ type: 'flee' }], { hp: 900 }, 'wraith', cornered)).escaped).toBeLessThan(0.15);
  });

  test('a ring works once it is put on', async () => {
    const steps = [{ type: 'put on', name: 'ring of free action' }];
    const hero = { carrying: ['ring of free action'] };
    expect((await fight([{ type: 'wait' }], hero, 'ghoul')).afflictions.paralyzed).toBeGreaterThan(0.5);
    expect((await fight(steps, hero, 'ghoul')).afflictions.paralyzed).toBe(0);
  });

  test('a unicorn horn ends blindness', async () => {
    const hero = { carrying: ['blessed unicorn horn'], conditions: ['blind'] };
    const steps = [{ type: 'apply', name: 'unicorn horn', afflicted: 'blinded' }];
    expect((await fight([], hero, 'brown mold', { turns: 8 })).atEnd.blinded).toBe(1);
    expect((await fight(steps, hero, 'brown mold', { turns: 8 })).atEnd.blinded).toBe(0);
  });

  test('a blindfold comes off again', async () => {
    const hero = { ...HERO, wearing: ['blindfold'] };
    const encounter = await openEncounter({ rules, hero, distance: 3, monsters: [{ name: 'brown mold' }] });
    const seen = () => encounter.view().monsters.filter((monster) => monster.seen).length;
    expect(seen()).toBe(0);
    encounter.act({ type: 'take off', name: 'blindfold' });
    expect(seen()).toBe(1);
  });

  test('random play with a full pack keeps the invariants through saves', async () => {
    const carrying = [
      ...['wand of fire (0:3)', 'wand of sleep (0:0)', 'wand of polymorph (0:3)', 'frost horn (0:3)'],
      ...['3 potions of healing', 'potion of paralysis', 'potion of acid', 'lizard corpse', 'unicorn horn'],
      ...[
        '2 scrolls of scare monster',
        'scroll of fire',
        'scroll of earth',
        '9 daggers',
        'ring of protection',
      ],
    ];
    const events = [];
    for (const seed of [1, 2, 3, 4]) {
      const hero = { ...HERO, hp: 600, canPray: true, carrying };
      const scenario = {
        rules,
        seed,
        setting: 'natural',
        hero,
        monsters: [{ name: 'captain' }, { name: 'troll' }],
      };
      events.push(...(await playAtRandom(scenario, { commands: 40, saveEvery: 8 })));
    }
    expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['used', 'elbereth', 'threw']));
  });
});
