import { describe, expect, test } from 'vitest';
import { ask, openEncounter } from '../../src/index.ts';

// No reference case has these attacks, so each figure is worked out from the game's source.

const TOUGH = { role: 'wizard', level: 10, hp: 5000, ac: 10, con: 12, int: 18, wis: 12 };
const WAIT = { type: 'wait' };

async function begin(monsters, hero = {}, more = {}) {
  const foes = [monsters].flat().map((foe) => (typeof foe === 'string' ? { name: foe } : foe));
  return openEncounter({
    rules: 'nethack-3.6',
    hero: { ...TOUGH, ...hero },
    monsters: foes,
    distance: 1,
    ...more,
  });
}

/** Repeats a command until an event fits, or so many times. Gives all the events. */
function play(fight, times, until = () => false, command = WAIT) {
  const events = [];
  for (let left = times; left > 0 && !fight.outcome && !events.some(until); left--)
    events.push(...fight.act(command));
  return events;
}

const eventsOf = async (monsters, hero, more, times = 30) => play(await begin(monsters, hero, more), times);
const like = (fields) => expect.objectContaining(fields);
const isEngulfing = ({ type, condition }) => type === 'afflicted' && condition === 'engulfed';
const odds = (name, hero, turns, more) =>
  ask({
    ask: 'fight',
    rules: 'nethack-3.6',
    hero: { ...TOUGH, ...hero },
    monster: { name },
    turns,
    trials: 2000,
    ...more,
  });

describe('an engulfer', () => {
  test.each(['nethack-3.6', 'nethack-5.0'])(
    'digests the hero in %s, unless digestion is slow',
    async (rules) => {
      expect(await eventsOf('purple worm', {}, { rules })).toContainEqual(
        like({ type: 'died', cause: 'digestion' }),
      );
      const events = await eventsOf('purple worm', { properties: ['slow digestion'] }, { rules });
      expect(events).toContainEqual(like({ type: 'recovered', condition: 'engulfed' }));
      expect(events).not.toContainEqual(like({ type: 'died' }));
    },
  );

  test("crushes through 3.6's armour, and not through 5.0's", async () => {
    const gulps = async (rules) => {
      const events = await eventsOf({ name: 'air elemental', level: 49 }, { ac: -30 }, { rules });
      const hurts = events.filter(({ type }) => type === 'hurt');
      return hurts.reduce((sum, { amount }) => sum + amount, 0) / hurts.length;
    };
    expect(Math.abs((await gulps('nethack-3.6')) - 5.5)).toBeLessThan(1);
    expect(await gulps('nethack-5.0')).toBeLessThan(2.5);
  });

  test('takes every blow of the hero, keeps others off, and is saved with the hero inside', async () => {
    const fight = await begin([{ name: 'trapper', hp: 900 }, 'soldier ant'], {
      level: 1,
      ac: -5,
      weapon: { dice: 1, sides: 1, toHit: -50 },
    });
    play(fight, 30, isEngulfing);
    fight.restore(JSON.parse(JSON.stringify(fight.snapshot())));
    const blows = play(fight, 5, undefined, { type: 'move', direction: 'north' }).filter(
      ({ type }) => type === 'attacked',
    );
    expect(blows).toMatchObject(Array(5).fill({ actor: { id: 0 }, target: { name: 'trapper' }, hit: true }));
  });

  test.each([
    ['dig', 1],
    ['knock', 500],
  ])('lets go at the spell of %s', async (name, hp) => {
    const mage = { level: 30, maxEnergy: 500, spells: [name], skills: { matter: 'expert' }, ac: -5 };
    const fight = await begin({ name: 'trapper', hp: 500, level: 30 }, mage);
    play(fight, 30, isEngulfing);
    expect(fight.act({ type: 'cast', name, direction: 'north' })).toContainEqual(
      like({ type: 'recovered', condition: 'engulfed' }),
    );
    expect(fight.view().monsters[0].hp).toBe(hp);
  });
});

describe('a mind flayer', () => {
  test('eats the brain of a bare head, which life saving does not help', async () => {
    const events = await eventsOf('master mind flayer', { wearing: ['amulet of life saving'] });
    expect(events).toContainEqual(like({ what: 'Intelligence' }));
    expect(events).toContainEqual(like({ type: 'died', cause: 'brainlessness' }));
  });

  test('is slowed by a helmet, and foiled by a dunce cap', async () => {
    const death = async (wearing) => (await odds('master mind flayer', { wearing }, 4)).death;
    expect(await death([])).toBeGreaterThan(0.95);
    expect(await death(['helmet'])).toBeLessThan(0.01);
    expect((await odds('master mind flayer', { wearing: ['dunce cap'], int: 6 }, 40)).death).toBe(0);
  });

  test('blasts a telepath through a wall, on one action in twenty', async () => {
    const hero = { wearing: ['amulet of ESP'] };
    const events = await eventsOf({ name: 'mind flayer', at: 'h' }, hero, { room: ['@#h'] }, 400);
    const blasts = events.filter(({ cause }) => cause === 'psychic blast').length;
    expect(Math.abs(blasts - 20)).toBeLessThan(13);
  });
});

describe('from afar', () => {
  /** The first action of a monster seven squares off, in many fights. */
  async function openings(name, hero) {
    const events = [];
    for (let seed = 1; seed <= 40; seed++)
      events.push(...(await eventsOf({ name, at: 'M' }, hero, { room: ['@......M'], seed }, 2)));
    return events;
  }

  test("a cobra's venom blinds, but not through lenses, and a black naga's burns", async () => {
    expect(await openings('cobra')).toContainEqual(like({ condition: 'blinded' }));
    expect(await openings('cobra', { wearing: ['lenses'] })).not.toContainEqual(
      like({ condition: 'blinded' }),
    );
    expect(await openings('black naga')).toContainEqual(like({ cause: 'acid venom' }));
  });

  test('lightning blinds a hero who reflects it', async () => {
    const events = await openings('blue dragon', { properties: ['reflection'] });
    expect(events).toContainEqual(like({ condition: 'blinded', actor: like({ id: 0 }) }));
  });
});

test('a mirror turns Medusa to stone if she sees it, whether or not the hero sees her', async () => {
  const outcome = async (wearing) => {
    const fight = await begin('Medusa', { wearing: ['shield of reflection', ...wearing] });
    play(fight, 2);
    return fight.outcome;
  };
  expect([await outcome(['blindfold']), await outcome(['ring of invisibility'])]).toEqual(['won', undefined]);
  expect(await outcome(['ring of invisibility', 'mummy wrapping'])).toBe('won');
});

test('a drained level takes its energy with it', async () => {
  const events = await eventsOf('wraith', { level: 20, maxEnergy: 300 });
  const count = (what) => events.filter((event) => event.what === what).length;
  expect(count('level')).toBeGreaterThan(0);
  expect(count('maximum energy')).toBe(count('level'));
});

test('life saving ends a paralysis', async () => {
  const hero = { hp: 60, level: 1, wearing: ['amulet of life saving'] };
  const fight = await begin([{ name: 'floating eye', hp: 900, level: 40 }, 'soldier ant'], hero);
  const { x, y } = fight.view().monsters[0];
  const events = play(fight, 20, ({ type }) => type === 'lifeSaved', { type: 'attack', at: { x, y } });
  expect(events).toContainEqual(like({ condition: 'paralyzed' }));
  expect(fight.outcome).toBeUndefined();
});

test("a quantum mechanic's touch teleports the hero", async () => {
  expect(await eventsOf('quantum mechanic')).toContainEqual(
    like({ how: 'teleport', actor: like({ id: 0 }) }),
  );
});

test("a boiled potion gives off its vapour, and 5.0's lightning may charge a ring", async () => {
  const carrying = Array(5).fill('potion of confusion');
  expect(await eventsOf('fire elemental', { carrying })).toContainEqual(like({ condition: 'confused' }));
  const charges = async (rules) => {
    const rings = Array(8).fill('ring of protection');
    const events = await eventsOf({ name: 'electric eel', level: 20 }, { carrying: rings }, { rules });
    return events.some(({ change }) => change === 'charged');
  };
  expect([await charges('nethack-3.6'), await charges('nethack-5.0')]).toEqual([false, true]);
});

test('Luck 12 adds 12 to hit in 3.6, and 4 in 5.0', async () => {
  const hero = { level: 3, luck: 12, weapon: { dice: 1, sides: 1, toHit: -11, toDam: 99 } };
  const win = async (rules) => (await odds('lichen', hero, 1, { rules, plan: { attack: true } })).win;
  // The lichen's armour class is 9.
  expect(await win('nethack-3.6')).toBeCloseTo(13 / 20, 1);
  expect(await win('nethack-5.0')).toBeCloseTo(5 / 20, 1);
});

test('a cursed polearm leaves no hand free to cast with', async () => {
  const fight = await begin('lichen', { wielding: 'cursed halberd', spells: ['light'], maxEnergy: 50 });
  expect(() => fight.act({ type: 'cast', name: 'light' })).toThrow(/no hand free/);
});
