import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { EFFECTS } from '../../src/games/fiqhack/fight/spells/all.ts';
import { fiqhack430, fiqhackSpoiler } from '../../src/games/fiqhack/index.ts';
import { playAtRandom } from '../support/random-play.ts';
import { DUMMY, duel, EXPERT, energyOf, HERO, ofType } from './duel.ts';

const SPELLS = fiqhack430.tables.spells.map(({ name }) => name);
const conditionsOf = ({ conditions }) => conditions.map(({ name }) => name);

describe('every spell', () => {
  test('has an effect under both rulesets', () => {
    const names = [fiqhack430, fiqhackSpoiler].flatMap(({ tables }) => tables.spells.map(({ name }) => name));
    expect(new Set(EFFECTS.keys())).toEqual(new Set([...names, 'double trouble']));
  });

  // What each needs before it has anything to do.
  const TARGETS = {
    'force bolt': { name: 'kobold', wearing: ['cursed -5 leather armor'] },
    'turn undead': { name: 'kobold zombie' },
    'stone to flesh': { name: 'stone golem' },
  };
  const hurt = { hpPercent: 10 };
  const NEEDS_AN_AILMENT = ['cure blindness', 'cure sickness', 'restore ability'];

  test.each(SPELLS.filter((name) => !NEEDS_AN_AILMENT.includes(name)))(
    '%s does something or says why not',
    async (name) => {
      const hero = { spells: [name], skills: EXPERT, wielding: 'cursed quarterstaff' };
      const { play } = await duel('.@F.#...', [{ ...DUMMY, ...hurt, at: 'F', ...TARGETS[name] }], hero, {
        seed: 2,
      });
      const events = play({ type: 'cast', name, at: { x: name === 'jumping' ? 1 : 3, y: 1 } });
      const next = events.slice(events.findIndex(({ type }) => type === 'cast') + 1);
      const first = next.find(({ type }) => type !== 'projected');
      expect(first).toBeDefined();
      expect(['cameToNothing', 'attacked', 'unharmed']).not.toContain(first.type);
    },
  );

  test('that cures ends its ailment', async () => {
    const cures = { 'cure blindness': ['yellow light', 'blinded'], 'cure sickness': ['Pestilence', 'sick'] };
    for (const [spell, [name, ailment]] of Object.entries(cures)) {
      const { wait, cast, hero } = await duel('@X......F', [{ name, at: 'X', spells: [] }, DUMMY], {
        spells: [spell],
      });
      for (let turn = 0; turn < 20 && !conditionsOf(hero()).includes(ailment); turn++) wait();
      expect(ofType(cast(spell), 'recovered', 0)).toMatchObject([{ condition: ailment }]);
    }
    const { wait, cast, hero } = await duel('@a', [{ name: 'killer bee', at: 'a' }], {
      spells: ['restore ability'],
    });
    for (let turn = 0; turn < 500 && hero().fields.Str === '12'; turn++) wait();
    expect(ofType(cast('restore ability'), 'changed')[0]).toMatchObject({ what: 'Strength' });
  });
});

describe('the hero', () => {
  test('pays half for a failure, and cannot cast without the energy', async () => {
    const { cast, hero } = await duel('@..F', [DUMMY], {
      level: 1,
      int: 3,
      wis: 3,
      maxEnergy: 40,
      spells: ['polymorph'],
    });
    expect(ofType(cast('polymorph'), 'castFailed')).toHaveLength(1);
    // Half of 35 is lost, and the turn brings 1 back.
    expect(energyOf(hero())[0]).toBe(40 - 17 + 1);
    expect(() => cast('polymorph')).toThrow(/takes 35 energy/);
  });

  test('maintains protection up to its limit, pays for it, and can let it go', async () => {
    const { play, wait, hero } = await duel('@..F', [DUMMY], { spells: ['protection'], ac: 10, wis: 3 });
    play({ type: 'maintain', name: 'protection' });
    const paid = wait(20);
    // The game's own table: at levels 16 to 31 and AC 10, the points run 5, 9, 12 and on to 20.
    expect(hero().fields.AC).toBe('-10');
    expect(energyOf(hero())[0]).toBeLessThan(HERO.maxEnergy - 20);
    expect(ofType(paid, 'maintained')).toEqual([]);
    expect(ofType(play({ type: 'maintain', name: 'protection' }), 'maintained')).toMatchObject([
      { change: 'stopped' },
    ]);
    wait(200);
    expect(hero().fields.AC).toBe('10');
  });

  test('learns from a book, which is used up', async () => {
    const { fight, play } = await duel('@..F', [DUMMY], { carrying: ['blessed spellbook of fireball'] });
    const [learned] = ofType(play({ type: 'read', name: 'fireball' }), 'read').slice(-1);
    expect(learned).toMatchObject({ result: 'learned', turn: 12 });
    expect(fight.view().menus).toMatchObject([
      { type: 'cast', choices: [{ name: 'fireball' }] },
      { type: 'engrave' },
      { type: 'pray' },
    ]);
  });

  test('is frozen by a cursed book', async () => {
    const { play } = await duel('@..F', [DUMMY], { carrying: ['cursed spellbook of fireball'] });
    const events = play({ type: 'read', name: 'fireball' });
    expect(events).toContainEqual(expect.objectContaining({ condition: 'paralyzed', turns: 12 }));
  });

  test("may know another game's spells", async () => {
    const { fight } = await duel('@..F', [DUMMY], { spells: ['detect food', 'haste self'] });
    expect(fight.notModelled.join()).toContain("'detect food'");
    expect(fight.view().menus[0].choices).toMatchObject([{ name: 'speed monster' }]);
  });
});

describe('monsters', () => {
  test('heal their allies, and aim at pets', async () => {
    const shaman = { name: 'orc shaman', level: 20, at: 'o' };
    const nursed = await duel('@F.Fo', [
      { ...shaman, spells: ['healing'] },
      { ...DUMMY, hpPercent: 10 },
    ]);
    expect(ofType(nursed.wait(30), 'healed', 3)).not.toEqual([]);
    const hunted = await duel('@#F.o', [
      { ...shaman, spells: ['force bolt'] },
      { ...DUMMY, side: 'hero' },
    ]);
    expect(ofType(hunted.wait(30), 'hurt', 2)).toContainEqual(
      expect.objectContaining({ cause: 'force bolt' }),
    );
  });

  test('read only when no foe is close, and then cast what they learnt', async () => {
    const reader = { name: 'lich', spells: [], carrying: ['blessed spellbook of protection'] };
    const alone = (await duel('@#L', [reader])).wait(20);
    expect(ofType(alone, 'read')).toMatchObject([{ result: 'learned' }]);
    expect(ofType(alone, 'cast')).toMatchObject([{ spell: 'protection' }]);
    expect(ofType((await duel('@L', [reader])).wait(10), 'read')).toEqual([]);
  });

  test('put down a book that is too hard, once', async () => {
    const reader = { name: 'kobold shaman', spells: [], carrying: ['spellbook of finger of death'] };
    expect(ofType((await duel('@#k', [reader])).wait(20), 'read')).toMatchObject([{ result: 'declined' }]);
  });

  test('cast nothing at a hero whom they cannot see', async () => {
    const lich = { name: 'lich', spells: ['force bolt'] };
    expect(ofType((await duel('@L', [lich], { properties: ['invisibility'] })).wait(30), 'cast')).toEqual([]);
    expect(ofType((await duel('@L', [lich])).wait(30), 'cast')).not.toEqual([]);
  });

  test('the Wizard doubles once, and his double never does', async () => {
    const { wait } = await duel('...@...W...', [{ name: 'Wizard of Yendor', at: 'W', spells: [] }]);
    const events = wait(20);
    const doublings = ofType(events, 'cast').filter(({ spell }) => spell === 'double trouble');
    expect(doublings).toMatchObject([{ actor: { id: 1 } }]);
    expect(ofType(events, 'appeared')[0]).toMatchObject({ actor: { name: 'Wizard of Yendor' } });
  });

  test('act as often as their speed says, with no dice', async () => {
    const { wait } = await duel('@a', [{ name: 'giant ant' }]);
    wait();
    expect(ofType(wait(20), 'attacked')).toHaveLength(30);
  });
});

describe('levels', () => {
  /** A level 10 naga, one hit point short of its next level, kills a pet. */
  async function rise(rules) {
    const naga = { name: 'golden naga', level: 10, hp: 80, spells: ['force bolt'] };
    const { wait, monster } = await duel('@#F.N', [naga, { ...DUMMY, hp: 1, side: 'hero' }], {}, { rules });
    const [, before] = energyOf(monster());
    wait(60);
    expect(monster().fields.Level).toBe('11');
    return energyOf(monster())[1] - before;
  }

  test('a monster raised from 10 to 11 gains energy under the spoiler, and none in the game', async () => {
    expect(await rise('fiqhack-spoiler')).toBeGreaterThanOrEqual(4);
    expect(await rise('fiqhack-4.3.0')).toBe(0);
  });

  test('a drained level takes energy with it', async () => {
    const { cast, monster } = await duel('@.F', [{ ...DUMMY, spells: ['light'] }], {
      spells: ['drain life'],
    });
    const [, before] = energyOf(monster());
    for (let casts = 0; casts < 4; casts++) cast('drain life');
    expect(monster().fields.Level).toBe('1');
    expect(energyOf(monster())[1]).toBeLessThan(before);
  });
});

describe('random play', () => {
  const school = parse(
    readFileSync(new URL('../../examples/scenarios/fiqhack.yaml', import.meta.url), 'utf8'),
  );
  const books = ['cursed spellbook of polymorph', 'spellbook of cancellation', 'blessed spellbook of light'];
  const CASTERS = [
    'arch-lich',
    'Wizard of Yendor',
    'Orcus',
    'titan',
    'gnomish wizard',
    'Angel',
    'priest',
    'nalfeshnee',
  ];

  test.each([
    ['fiqhack-4.3.0', [1, 2, 3, 8, 9, 10, 12]],
    ['fiqhack-spoiler', [4, 5, 6, 7, 11]],
  ])('in %s keeps the invariants through saves', async (rules, seeds) => {
    const events = await playAtRandom({ ...school, rules });
    for (const seed of seeds) {
      const caster = (step) => CASTERS[(seed + step) % CASTERS.length];
      const hero = {
        ...{ ...HERO, hp: 600, spells: SPELLS.filter((name) => name !== 'dig' && name !== 'light') },
        ...{ skills: seed % 2 ? EXPERT : {}, properties: ['magic resistance'] },
        carrying: seed % 3 ? books : [...books, 'Amulet of Yendor'],
      };
      const monsters = [
        { name: caster(0), carrying: books, wearing: ['cursed +2 helm of brilliance'] },
        { name: caster(1), spells: SPELLS, hpPercent: 30 },
        { name: caster(2), side: 'hero' },
        { name: caster(3), side: 'peaceful' },
      ];
      events.push(...(await playAtRandom({ rules, seed, hero, monsters }, { commands: 40, saveEvery: 8 })));
    }
    expect(new Set(ofType(events, 'cast').map(({ spell }) => spell)).size).toBeGreaterThan(25);
  });
});
