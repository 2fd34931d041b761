import { describe, expect, test } from 'vitest';
import { Encounter } from '../../src/engine/index.ts';
import { SPELL_EFFECTS } from '../../src/games/hack/casting/spells/all.ts';
import { nethackGame36 } from '../../src/games/nethack/fight/game.ts';
import { nethackGame50 } from '../../src/games/nethack/fight/steps-5.0.ts';
import { nethack36, nethack50 } from '../../src/games/nethack/index.ts';
import { ask } from '../../src/index.ts';
import { fitsCount } from '../support/odds.ts';
import { playAtRandom } from '../support/random-play.ts';

const SCHOOLS = ['attack', 'healing', 'divination', 'enchantment', 'clerical', 'escape', 'matter'];
const ranked = (rank) => Object.fromEntries(SCHOOLS.map((school) => [school, rank]));
/** Fails no spell, even unskilled ones of low level. */
const MAGE = {
  role: 'wizard',
  level: 30,
  hp: 500,
  maxEnergy: 900,
  int: 25,
  wis: 18,
  dex: 25,
  depth: 10,
  wearing: ['robe'],
  skills: ranked('expert'),
};
const HALL = [
  '#'.repeat(32),
  `#${'.'.repeat(30)}#`,
  `#.@.m${'.'.repeat(26)}#`,
  `#${'.'.repeat(30)}#`,
  '#'.repeat(32),
];
const games = new Map([
  [nethack36, nethackGame36(nethack36)],
  [nethack50, nethackGame50(nethack50)],
]);

/** Molds stay where they are put, and never attack. */
function fight({ ruleset = nethack50, hero = {}, monster = {}, ...rest } = {}) {
  return new Encounter(games.get(ruleset), {
    room: HALL,
    hero: { ...MAGE, spells: ruleset.tables.spells.map(({ name }) => name), ...hero },
    monsters: [{ name: 'yellow mold', hp: 1000, at: 'm', ...monster }],
    ...rest,
  });
}

const cast = (encounter, name, direction = 'east') => encounter.act({ type: 'cast', name, direction });
const only = (events, type) => events.filter((event) => event.type === type);
const energy = (encounter) => Number.parseInt(encounter.view().hero.fields.Pw, 10);
const conditions = (actor) => actor.conditions.map(({ name }) => name);
const choice = (encounter, name, menu = 0) =>
  encounter.view().menus[menu].choices.find((one) => one.name === name);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const basic = { skills: ranked('basic') };

describe.each([nethack36, nethack50])('$id', (ruleset) => {
  const names = ruleset.tables.spells.map(({ name }) => name);

  test.each(names)('%s has an effect, or says why not', (name) => {
    const leftOut = name === 'knock' && ruleset === nethack36 ? 'no locks' : SPELL_EFFECTS.get(name).leftOut;
    const events = SHOWN_BY[name]?.(ruleset) ?? plainCast(ruleset, name);
    const after = events.slice(events.findIndex(({ type }) => type === 'cast') + 1);
    const [first] = after.filter(({ type }) => type !== 'projected' && (leftOut || type !== 'notModelled'));
    if (leftOut) expect(first).toMatchObject({ type: 'notModelled', what: expect.stringContaining(leftOut) });
    else
      expect(first?.type).toMatch(
        /^(hurt|died|healed|afflicted|recovered|changed|itemChanged|changedSide|moved|appeared|warded|handsCharged|sensed|reshaped|roomChanged)$/,
      );
  });

  test('random play with every spell and book keeps the invariants, and saves exactly', async () => {
    const seen = new Set();
    for (const seed of seeds(6)) {
      const hero = {
        ...MAGE,
        level: 12 + 3 * seed,
        int: 14 + seed,
        skills: ranked(seed % 2 ? 'basic' : 'expert'),
        spells: names.filter((_, at) => at % 6 !== seed),
        memory: { sleep: 5 },
        wearing: ['robe', 'amulet of life saving', 'lenses'],
        carrying: [
          'potion of water',
          'Amulet of Yendor',
          ...names.slice(seed, seed + 4).map((name) => `spellbook of ${name}`),
        ],
      };
      const monsters = [
        { name: 'lich', hp: 300 },
        { name: 'owlbear' },
        { name: 'gas spore' },
        { name: 'gnome', peaceful: true },
      ];
      for (const { type } of await playAtRandom(
        { rules: ruleset.id, seed, hero, monsters },
        { commands: 50 },
      ))
        seen.add(type);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['cast', 'castFailed', 'studied', 'amuletDrained', 'projected']),
    );
  });

  test.each([
    ['force bolt', 'expert', 'ogre king'],
    ['magic missile', 'unskilled', 'green mold'],
    ['cone of cold', 'basic', 'red mold'],
    ['fireball', 'basic', 'brown mold'],
    ['fireball', 'expert', 'ogre king'],
    ['drain life', 'expert', 'ogre king'],
  ])('%s (%s) kills a %s as often as strike says', async (spell, attack, name) => {
    const hero = { ...MAGE, skills: { attack }, spells: [spell] };
    const monster = {
      name,
      level: 9,
      hp: { 'force bolt': 14, 'drain life': 12, 'cone of cold': 88 }[spell] ?? 70,
    };
    const query = { rules: ruleset.id, hero, monster };
    const { kill } = await ask({ ask: 'strike', ...query, spell });
    const { failPercent } = await ask({ ask: 'cast', rules: ruleset.id, hero, spell });
    const plan = { cast: spell };
    const { win } = await ask({
      ask: 'fight',
      ...query,
      plan,
      distance: 3,
      turns: 1,
      trials: 3000,
      protections: false,
    });
    expect(kill).toBeGreaterThan(0.05);
    expect(fitsCount(kill * (1 - failPercent / 100), Math.round(win * 3000), 3000)).toBe(true);
  });
});

function plainCast(ruleset, name) {
  return cast(fight({ ruleset, seed: 3 }), name);
}

/** Plays `before` until it brings about what the spell mends. */
function after(before, isReady, options, name, direction = 'self') {
  return (ruleset) => {
    const encounter = fight({ ruleset, ...options });
    for (let tries = 0; tries < 200 && !isReady(encounter.view().hero); tries++) encounter.act(before);
    return cast(encounter, name, direction);
  };
}

const on = (name, monster, direction) => (ruleset) => cast(fight({ ruleset, monster }), name, direction);
const beside = { at: { x: 3, y: 2 } };
const closeRoom = HALL.map((row) => row.replace('m', '.'));
const WAIT = { type: 'wait' };
const has = (condition) => (hero) => conditions(hero).includes(condition);
const wounded = (name) =>
  after({ type: 'cast', name: 'force bolt', direction: 'self' }, ({ hp }) => hp < 480, {}, name);

/** The spells that need the right occasion. */
const SHOWN_BY = {
  healing: wounded('healing'),
  'extra healing': wounded('extra healing'),
  'cure blindness': after(WAIT, has('blinded'), { monster: { name: 'raven' } }, 'cure blindness'),
  'cure sickness': after(WAIT, has('sliming'), { monster: { name: 'green slime' } }, 'cure sickness'),
  'restore ability': after(
    WAIT,
    ({ fields }) => Number(fields.Str) < 10,
    { monster: { name: 'killer bee', level: 30 }, seed: 2 },
    'restore ability',
  ),
  'remove curse': (ruleset) => cast(fight({ ruleset, hero: { wearing: ['cursed robe'] } }), 'remove curse'),
  'charm monster': (ruleset) => cast(fight({ ruleset, room: closeRoom, monster: beside }), 'charm monster'),
  'turn undead': on('turn undead', { name: 'kobold zombie' }),
  'stone to flesh': on('stone to flesh', { name: 'stone golem' }),
  'detect unseen': on('detect unseen', { name: 'stalker' }),
  jumping: (ruleset) => fight({ ruleset }).act({ type: 'cast', name: 'jumping', at: { x: 4, y: 1 } }),
  dig: (ruleset) => cast(fight({ ruleset, room: ['#######', '#@.#.m#', '#######'] }), 'dig'),
  light(ruleset) {
    const game = games.get(ruleset);
    const dusk = { ...game, act: (arena) => arena.board.setDark(arena.hero, true) };
    const hero = { ...MAGE, spells: ['light'] };
    const encounter = new Encounter(dusk, { hero, monsters: [{ name: 'fox' }] });
    encounter.act(WAIT);
    return cast(encounter, 'light');
  },
};

describe('an attempt', () => {
  const novice = { role: 'valkyrie', level: 5, int: 10, wis: 16, maxEnergy: 30, wearing: [], skills: {} };

  test('fails as often as cast says, for half the energy and all the hunger', async () => {
    const asked = await ask({ ask: 'cast', rules: 'nethack-5.0', hero: novice, spell: 'light' });
    expect(choice(fight({ hero: novice }), 'light')).toMatchObject({
      failPercent: asked.failPercent,
      cost: '5 Pw',
    });
    const ends = seeds(300).map((seed) => {
      const encounter = fight({ hero: { ...novice, spells: ['light'] }, seed });
      const failed = only(cast(encounter, 'light'), 'castFailed').length;
      expect([energy(encounter), encounter.view().hero.fields.Food]).toEqual([
        failed ? 28 : 25,
        String(900 - asked.hunger - 1),
      ]);
      return failed;
    });
    expect(fitsCount(asked.failPercent / 100, ends.filter(Boolean).length, 300)).toBe(true);
  });

  test.each([
    [{ energy: 4 }, 'too little energy'],
    [{ nutrition: 10 }, 'too hungry'],
    [{ str: 3 }, 'too weak'],
    [{ wielding: 'cursed two-handed sword' }, 'no hand free'],
  ])('by a hero with %j is refused, and changes nothing', (hero, reason) => {
    const encounter = fight({ hero });
    const before = encounter.snapshot();
    expect(() => cast(encounter, 'force bolt')).toThrow(reason);
    expect(encounter.snapshot()).toEqual(before);
  });

  test('with a cursed quarterstaff is possible only in 5.0', () => {
    const blocked = (ruleset) =>
      choice(fight({ ruleset, hero: { wielding: 'cursed quarterstaff' } }), 'light').blocked;
    expect([blocked(nethack36), blocked(nethack50)]).toEqual([expect.stringContaining('hand'), undefined]);
  });

  test('at a forgotten spell backfires for 3 turns a level and 3 more, and drains energy only in 5.0', () => {
    const drained = [nethack36, nethack50].map((ruleset) => {
      const encounter = fight({ ruleset, hero: { memory: { fireball: 1 } } });
      expect(choice(encounter, 'fireball').detail).not.toBe('forgotten');
      encounter.act(WAIT);
      const events = cast(encounter, 'fireball');
      expect(only(events, 'afflicted').reduce((sum, { turns }) => sum + turns, 0)).toBe(15);
      return energy(encounter) < 900;
    });
    expect(drained).toEqual([false, true]);
  });

  test('needs a hero whose energy is given', () => {
    expect(() => fight({ hero: { maxEnergy: undefined } })).toThrow('hero.maxEnergy is missing');
  });
});

test("energy comes back on the role's period, or every turn with the Eye", () => {
  const rises = (hero) => {
    const encounter = fight({ hero: { level: 14, energy: 0, ...hero } });
    return seeds(24).flatMap(() => {
      const before = energy(encounter);
      encounter.act(WAIT);
      return energy(encounter) > before ? [encounter.view().turn] : [];
    });
  };
  expect(rises({})).toEqual([12, 24]);
  expect(rises({ role: 'priest' })).toEqual([16]);
  expect(rises({ carrying: ['Eye of the Aethiopica'] })).toHaveLength(24);
});

test('a ray bounces back at the hero, and magic resistance stops it', () => {
  const room = ['#######', '#@.#.m#', '#######'];
  const toHero = (events, type) => only(events, type).filter(({ actor }) => actor.id === 0);
  expect(toHero(cast(fight({ room }), 'magic missile'), 'hurt')[0].amount).toBeGreaterThanOrEqual(16);
  const guarded = fight({ room, hero: { properties: ['magic resistance'] } });
  expect(toHero(cast(guarded, 'finger of death'), 'unharmed')[0].why).toBe('magic resistance');
  cast(guarded, 'finger of death', 'self');
  expect(guarded.outcome).toBe('lost');
});

test('a beam passes through monsters, and each takes 3 squares off its range', () => {
  const room = ['#'.repeat(17), '#@mmmmmmmmmmmmmm#', '#'.repeat(17)];
  const reached = seeds(60).map(
    (seed) => only(cast(fight({ room, seed }), 'slow monster'), 'afflicted').length,
  );
  expect([Math.min(...reached), Math.max(...reached)]).toEqual([2, 4]);
});

test('a thrown fireball bursts on the first monster, and catches a hero beside it', () => {
  const events = cast(fight({ room: ['######', '#@m.m#', '######'], hero: basic }), 'fireball');
  expect(only(events, 'hurt').map(({ actor }) => actor.id)).toEqual([1, 0]);
});

test('a skilled fireball is aimed at a square in sight and in reach', () => {
  const at = (x, more) => () => fight(more).act({ type: 'cast', name: 'fireball', at: { x, y: 2 } });
  expect(at(12)).not.toThrow();
  expect(at(13)).toThrow('only 10 squares');
  expect(at(6, { hero: { wearing: ['blindfold'] } })).toThrow('cannot see');
});

test('chain lightning leaps from foe to foe for 1 energy each, and spares the peaceful', () => {
  const room = ['#'.repeat(14), '#p@.m..m..m.m#', '#'.repeat(14)];
  const monsters = [
    { name: 'yellow mold', at: 'm', hp: 99 },
    { name: 'red mold', at: 'p', peaceful: true },
  ];
  const encounter = fight({ room, monsters });
  expect(only(cast(encounter, 'chain lightning'), 'hurt').map(({ actor }) => actor.id)).toEqual([1, 2, 3, 4]);
  expect(energy(encounter)).toBe(900 - 10 - 4);
});

test('an attack ends the peace, and healing does not', () => {
  const encounter = fight({ monster: { peaceful: true } });
  cast(encounter, 'healing');
  expect(encounter.view().monsters[0].side).toBe('peaceful');
  cast(encounter, 'force bolt');
  expect(encounter.view().monsters[0].side).toBe('hostile');
});

test('protection gives less with each cast, brings magic cancellation, and fades', () => {
  const encounter = fight({ hero: { ...basic, wearing: [] } });
  const gains = seeds(4).map(() => only(cast(encounter, 'protection'), 'warded')[0].by);
  expect(gains).toEqual([5, 4, 3, 2]);
  expect(encounter.view().hero.fields).toMatchObject({ AC: '-4', MC: '1' });
  while (encounter.view().turn < 140) encounter.act(WAIT);
  expect(encounter.view().hero.fields.AC).toBe('9');
  encounter.act(WAIT);
  expect(encounter.view().hero.fields).toMatchObject({ AC: '10', MC: '0' });
});

test("a pack's own spell has the effect that it names", () => {
  const ember = {
    name: 'ember',
    level: 1,
    school: 'attack',
    direction: 'ray',
    emergency: false,
    readTurns: 1,
    effect: 'magic missile',
  };
  const game = nethackGame50({ ...nethack50, tables: { ...nethack50.tables, spells: [ember] } });
  const monsters = [{ name: 'yellow mold', at: 'm' }];
  const encounter = new Encounter(game, { room: HALL, hero: { ...MAGE, spells: ['ember'] }, monsters });
  expect(only(cast(encounter, 'ember'), 'died')[0].cause).toBe('ember');
});

describe('a book', () => {
  const reader = (book, more = {}) =>
    fight({ ...more, hero: { spells: [], carrying: [book], ...more.hero } });
  const read = (encounter, name = 'fireball') => encounter.act({ type: 'read', name });
  const steps = (events) => only(events, 'studied').map(({ step }) => step);

  test('takes its study time and two actions more, and then its spell can be cast', () => {
    const encounter = reader('blessed spellbook of fireball');
    expect(steps(read(encounter))).toEqual(['begun', 'learnt']);
    expect(encounter.view().turn).toBe(1 + 12 + 2);
    expect(only(cast(encounter, 'fireball'), 'cast')).toHaveLength(1);
  });

  test('is learnt as often as read says', async () => {
    const hero = { role: 'wizard', level: 4, int: 12 };
    const { success } = await ask({ ask: 'read', hero, spell: 'fireball', book: 'uncursed' });
    expect(choice(reader('spellbook of fireball', { hero }), 'fireball').failPercent).toBe(
      100 - 100 * success,
    );
    const learnt = seeds(300).filter((seed) =>
      steps(read(reader('spellbook of fireball', { hero, seed }))).includes('learnt'),
    );
    expect(fitsCount(success, learnt.length, 300)).toBe(true);
  });

  test('that is cursed leaves the hero helpless, after any of seven mishaps', () => {
    const mishaps = seeds(50).map((seed) => {
      const events = read(reader('cursed spellbook of cancellation', { seed }), 'cancellation');
      expect(events).toContainEqual(expect.objectContaining({ condition: 'paralyzed', turns: 64 }));
      return events[1].condition ?? events[1].type;
    });
    expect(new Set(mishaps)).toEqual(
      new Set(['moved', 'aggravated', 'blinded', 'notModelled', 'confused', 'changed', 'hurt']),
    );
  });

  test('is put down when a foe comes, and taken up where it was left', () => {
    const encounter = reader('blessed spellbook of fireball', { monster: { name: 'jackal', hp: 1 } });
    expect(steps(read(encounter))).toEqual(['begun', 'interrupted']);
    expect(Number.parseInt(choice(encounter, 'fireball').cost, 10)).toBeLessThan(14);
    expect(steps(read(encounter))[0]).toBe('resumed');
  });

  test('of a fresh spell is refused in 3.6, and in 5.0 goes blank at the fifth reading', () => {
    const hero = { spells: ['light'] };
    expect(() => read(reader('spellbook of light', { ruleset: nethack36, hero }), 'light')).toThrow(
      'know it well',
    );
    const encounter = reader('spellbook of light', { hero });
    const ends = seeds(5).map(() => read(encounter, 'light').at(-1));
    expect(ends.map(({ step, change }) => step ?? change)).toEqual([
      ...Array(4).fill('refreshed'),
      'faded blank',
    ]);
  });
});

test('a plan that casts and heals does better than one that only casts', async () => {
  const hero = { ...MAGE, level: 12, hp: 50, spells: ['force bolt', 'extra healing'] };
  const query = {
    ask: 'fight',
    hero,
    monster: { name: 'winter wolf', hp: 90 },
    turns: 60,
    trials: 600,
    protections: false,
  };
  const casts = await ask({ ...query, plan: { cast: 'force bolt' } });
  const heals = await ask({
    ...query,
    plan: { cast: 'force bolt', heal: { spell: 'extra healing', below: 25 } },
  });
  expect(casts.win).toBeGreaterThan(0);
  expect(heals.win).toBeGreaterThan(casts.win + 0.1);
});
