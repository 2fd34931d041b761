import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { castAt, makeCaster, speciesNamed, strike } from '../../src/games/nethack/index.ts';
import { loadRuleset } from '../../src/index.ts';
import { checkPack } from '../../src/questions/pack/check.ts';
import { underScript } from '../support/scripted.ts';
import { figuresOf, messagesOf, named, packOf, tablesWith, winter } from './packs.ts';

const witch = (base) => `version: 1
name: Witch
extends: ${base}
monsterSpells:
  - { name: frost lance, does: [{ damage: 4d6, element: cold }] }
monsters:
  - { name: ice witch, extends: lich, spells: [frost lance] }
`;
const WITCH = { name: 'ice witch' };
const WIZARD = { role: 'wizard', level: 14, hp: 90, ac: 0, int: 18, wis: 12, dex: 16, maxEnergy: 90 };

describe("a monster's own spell", () => {
  // A level 11 caster fumbles 20 times in 110, or in dNetHack in 220.
  test.each([
    ['nethack-3.4', 90 / 110],
    ['nethack-3.6', 90 / 110],
    ['nethack-5.0', 90 / 110],
    ['dnethack-classic', 200 / 220],
    ['dnethack-3.25', 200 / 220],
  ])('is solved in %s', async (rules, works) => {
    const asked = { pack: witch(rules), monster: { ...WITCH, level: 11 } };
    expect((await figuresOf({ ...asked, ask: 'pick' })).spells).toEqual({ 'frost lance': 1 });
    const threat = (hero) => figuresOf({ ...asked, ask: 'threat', rounds: 1, hero });
    const { method, death, meanDamage } = await threat({ hp: 24 });
    expect(method).toBe('exact');
    expect(death).toBeCloseTo(works / 6 ** 4, 12);
    expect(meanDamage).toBeCloseTo(works * 14, 10);
    expect((await threat({ hp: 24, properties: ['cold resistance'] })).meanDamage).toBe(0);
  });

  test('is a bolt in ToME', async () => {
    const { tables } = await loadRuleset('tome', witch('tome'));
    const { name: _, amount, ...bolt } = named(tables.monsterSpells, 'cold bolt');
    expect(named(tables.monsterSpells, 'frost lance')).toEqual({
      ...bolt,
      name: 'frost lance',
      amount: { dice: 4, sides: 6 },
    });
    const copy = { name: 'chill', does: [{ damage: '6d8+level/3', element: 'cold' }] };
    expect((await tablesWith('tome', { monsterSpells: [copy] })).monsterSpells.at(-1).amount).toEqual(amount);
  });

  test('gives a casting attack to a monster that had none', async () => {
    const pack = packOf('nethack-3.6', { monsters: [{ name: 'troll', spells: ['stun', 'stun', 'geyser'] }] });
    const { spells } = await figuresOf({ ask: 'pick', pack, monster: { name: 'troll' } });
    expect(spells).toEqual({ stun: expect.closeTo(2 / 3), geyser: expect.closeTo(1 / 3) });
  });

  test('has what it brings reported, and a countdown counted as a death', async () => {
    const pack = packOf('nethack-3.6', {
      monsterSpells: [{ name: 'calcify', does: [{ afflict: 'stoning', turns: 5 }] }],
      monsters: [{ name: 'lich', spells: ['calcify'] }],
    });
    const answer = await figuresOf({
      ask: 'threat',
      pack,
      monster: { name: 'lich' },
      hero: { hp: 9 },
      rounds: 1,
    });
    expect([answer.deathUnlessCured, answer.afflictions.stoning]).toEqual(
      Array(2).fill(expect.closeTo(9 / 11)),
    );
  });
});

describe("an invented copy gives the stock spell's odds", () => {
  const HEROES = [[], ['magic resistance', 'half spell damage'], ['half physical damage', 'fire resistance']];
  const monsterWith = (rules, spells, monsterSpells = []) =>
    packOf(rules, { monsterSpells, monsters: [{ name: 'lich', spells }] });

  test.each([
    ['psi bolt', 'nethack-3.6', { does: [{ damage: '(level/2+1)d6', halvedBy: 'magic resistance' }] }],
    ['geyser', 'nethack-3.6', { does: [{ damage: '8d6', element: 'physical' }] }],
    ['fire pillar', 'nethack-5.0', { does: [{ damage: '8d6', element: 'fire' }] }],
    ['lightning bolt', 'nethack-3.4', { does: [{ damage: '8d6', element: 'shock', unless: 'reflection' }] }],
    [
      'confusion',
      'nethack-3.6',
      { does: [{ afflict: 'confused', turns: 'level', unless: 'magic resistance' }] },
    ],
    ['blindness', 'nethack-3.6', { does: [{ afflict: 'blinded', turns: 200 }] }],
    ['cure self', 'nethack-3.6', { does: [{ heal: '3d6' }] }],
    [
      'cone of cold',
      'dnethack-classic',
      { shape: 'ray', does: [{ damage: '(level/2+1)d6', element: 'cold' }] },
    ],
  ])("of a monster's %s in %s", async (spell, rules, invented) => {
    const stock = monsterWith(rules, [spell, 'open wounds']);
    const copy = monsterWith(rules, ['copy', 'open wounds'], [{ name: 'copy', ...invented }]);
    for (const properties of HEROES) {
      const asked = {
        ask: 'threat',
        monster: { name: 'lich' },
        hero: { hp: 60, ac: 3, properties },
        rounds: 4,
      };
      const [theirs, ours] = [
        await figuresOf({ ...asked, pack: stock }),
        await figuresOf({ ...asked, pack: copy }),
      ];
      for (const key of ['death', 'meanDamage']) expect(ours[key]).toBeCloseTo(theirs[key], 12);
      for (const [key, chance] of Object.entries(theirs.afflictions))
        expect(ours.afflictions[key]).toBeCloseTo(chance, 12);
    }
  });

  const RAY = '(level/2+1)d6';
  const copyOf = (spell, rules, invented) =>
    packOf(rules, { spells: [{ name: 'copy', extends: spell, ...invented }] });

  test.each([
    ['magic missile', { shape: 'ray', does: [{ damage: RAY, element: 'magic' }] }],
    ['cone of cold', { shape: 'ray', does: [{ damage: RAY, element: 'cold' }] }],
    ['fireball', { shape: 'ball', does: [{ damage: '12d6', element: 'fire' }] }],
    ['sleep', { shape: 'ray', does: [{ afflict: 'asleep', turns: '(level/2+1)d25' }] }],
  ])("of the hero's %s", async (spell, invented) => {
    const pack = copyOf(spell, 'nethack-3.6', invented);
    for (const name of ['troll', 'lich', 'red dragon', 'gray dragon']) {
      const asked = { ask: 'strike', pack, hero: WIZARD, monster: { name } };
      expect(await figuresOf({ ...asked, spell: 'copy' })).toEqual({
        ...(await figuresOf({ ...asked, spell })),
        spell: 'copy',
      });
    }
  });

  test.each(['nethack-3.6', 'fiqhack-4.3.0', 'dnethack-3.25'])(
    'and the same seeded fights in %s',
    async (rules) => {
      const pack = copyOf('cone of cold', rules, { shape: 'ray', does: [{ damage: RAY, element: 'cold' }] });
      const fight = async (name) => {
        const hero = { ...WIZARD, spells: [name] };
        const plan = { steps: [{ type: 'cast', name }] };
        const asked = {
          ask: 'fight',
          pack,
          hero,
          monster: { name: 'troll' },
          distance: 5,
          plan,
          trials: 30,
          seed: 1,
        };
        const { death, win, meanDamage, meanTurns } = await figuresOf(asked);
        return { death, win, meanDamage, meanTurns };
      };
      const theirs = await fight('cone of cold');
      expect(theirs.win).toBeGreaterThan(0);
      expect(await fight('copy')).toEqual(theirs);
    },
  );
});

test('a strike counts each thing that a spell does', async () => {
  const does = [{ damage: 5 }, { afflict: 'stunned', turns: 2 }, { afflict: 'confused', turns: 2 }];
  const pack = packOf('nethack-3.6', { spells: [{ name: 'sleep', does }] });
  const at = (hp) =>
    figuresOf({
      ask: 'strike',
      pack,
      hero: { ...WIZARD, int: 12 },
      spell: 'sleep',
      monster: { name: 'troll', hp },
    });
  expect(await at(9)).toMatchObject({ damage: { 5: 1 }, effects: { stunned: 1, confused: 1 } });
  expect([(await at(5)).kill, (await at(5)).effects]).toEqual([1, {}]);
});

describe('a copy keeps', () => {
  test('what an invented original does, until it is given an effect', async () => {
    const spells = [
      { name: 'sleep', does: [{ heal: 5 }] },
      { name: 'nap', extends: 'sleep' },
      { name: 'doze', extends: 'sleep', effect: 'sleep' },
    ];
    const [nap, doze] = (await tablesWith('nethack-3.6', { spells })).spells.slice(-2);
    expect([nap.does, nap.effect, nap.direction]).toEqual([[{ heal: 5 }], undefined, 'none']);
    expect([doze.does, doze.effect, doze.direction]).toEqual([undefined, 'sleep', 'ray']);
  });

  test.each([
    ['nethack-3.6', 'Wizard of Yendor'],
    ['dnethack-classic', 'Asmodeus'],
    ['dnethack-3.25', 'Demogorgon'],
  ])('the lists and rules that go by name: %s, %s', async (rules, original) => {
    const monsters = [
      { name: 'twin', extends: 'double' },
      { name: 'double', extends: original },
    ];
    const asked = {
      ask: 'threat',
      pack: packOf(rules, { monsters }),
      hero: { hp: 80 },
      rounds: 2,
      trials: 300,
    };
    const of = async (name) => (await figuresOf({ ...asked, monster: { name, id: 1 } })).deathByCause;
    expect(await of('twin')).toEqual(await of(original));
  });

  test('the exact odds of a spell that wears the hero down', async () => {
    const threatOf = async (spell) => {
      const monsterSpells = [{ name: 'wilt', extends: 'weaken stats' }];
      const pack = packOf('dnethack-3.25', { monsterSpells, monsters: [{ name: 'lich', spells: [spell] }] });
      const hero = { hp: 12, dex: 4, int: 4, wis: 4, cha: 4, con: 4 };
      return (await figuresOf({ ask: 'threat', pack, hero, monster: { name: 'lich' }, rounds: 3 })).damage;
    };
    expect(await threatOf('wilt')).toEqual(await threatOf('weaken stats'));
  });

  test("FIQHack's roster", async () => {
    const { rosters } = await tablesWith('fiqhack', { monsters: [{ name: 'bull', extends: 'minotaur' }] });
    expect(named(rosters, 'bull')).toEqual({ ...named(rosters, 'minotaur'), name: 'bull' });
  });

  test("a role's own rules", async () => {
    const pack = packOf('nethack-3.6', { roles: [{ name: 'sage', extends: 'wizard' }] });
    const { hunger } = await figuresOf({
      ask: 'cast',
      pack,
      hero: { ...WIZARD, role: 'sage' },
      spell: 'sleep',
    });
    expect(hunger).toBe(0);
  });
});

describe('a fault says what would be right', () => {
  const spell = (does, more) => ({ monsterSpells: [{ name: 'x', does, ...more }] });
  // biome-ignore format: a table
  test.each([
    ['nethack', spell([{ damage: 'lots' }]), /does\[0\].damage must be a number, or dice like 4d6/],
    ['nethack', spell([{ damage: '999d999' }]), /can come to 998,001, and the limit is 1,000/],
    ['nethack', spell([{ damage: '10d10' }, { damage: '10d10' }]), /8,281 ways together, and the limit is 5,000/],
    ['nethack', spell([{ damage: '(level)d21' }]), /can come to 1,050 at level 50/],
    ['nethack', spell([{ damage: '0d6' }]), /1 or more/],
    ['nethack', spell([{ damage: 1, element: 'colt' }]), /no element 'colt'.*cold/],
    ['nethack', spell([{ damage: 1, heal: 1 }]), /has both damage and heal/],
    ['nethack', spell([{ element: 'cold' }]), /needs damage, afflict, heal or summon/],
    ['nethack', spell([{ afflict: 'stunned' }]), /needs turns beside afflict/],
    ['nethack', spell([{ heal: 1, unless: 'speed' }]), /unless goes only with damage or afflict/],
    ['nethack', spell([{ summon: 'newt', count: '2d6' }]), /can come to 12, and the limit is 10/],
    ['nethack', spell(Array(7).fill({ heal: 1 })), /from 1 to 6 entries/],
    ['nethack', spell([{ heal: 1 }], { shape: 'ray' }), /shape needs damage or afflict/],
    ['nethack', spell([{ heal: 1 }], { effect: 'stun' }), /effect cannot stand beside 'does'/],
    ['nethack', spell([{ heal: 1 }], { slots: [3] }), /needs list/],
    ['nethack', { items: [{ name: 'x', class: 'scroll', does: [{ heal: 1 }] }] }, /only a wand or a potion/],
    ['nethack', { monsters: [{ name: 'lich', kit: ['wand of frie'] }] }, /kit\[0\].*wand of fire/],
    ['fiqhack', spell([{ heal: 1 }]), /put these under 'spells'/],
    ['fiqhack', { monsters: [{ name: 'jackal', spells: ['sleep'] }] }, /of no use to an animal/],
    ['tome', spell([{ afflict: 'blinded', turns: 3 }]), /afflict is not for ToME/],
    ['tome', spell([{ damage: '(level)d2' }]), /cannot have more dice with level/],
    ['tome', spell([{ heal: 1 }, { heal: 1 }]), /does one thing/],
  ])('%s %#', async (rules, tables, message) => {
    expect(await messagesOf(packOf(rules, tables))).toEqual([expect.stringMatching(message)]);
  });

  test('and names its line', async () => {
    const { faults } = await checkPack(winter.replace('turns: 1d4', 'turns: soon'));
    const line = 1 + winter.split('\n').findIndex((text) => text.includes('turns: 1d4'));
    expect(faults).toMatchObject([{ line, path: 'items[0].does[1].turns' }]);
  });
});

describe("in another game's own creatures", () => {
  test('the embedded caster casts its own list', async () => {
    const caster = makeCaster(await loadRuleset('nethack', winter), 'ice witch');
    const told = [];
    const target = {
      has: () => false,
      hurt: (...hurt) => told.push(hurt) > 0,
      afflict: (...affliction) => told.push(affliction),
      summonNamed: (...summons) => told.push(summons),
    };
    for (const script of [
      '#1, 20 in 110: no, 4d6=13',
      '#4, 20 in 110: no, 2d6=7',
      '#5, 20 in 110: no, 1d2=2',
    ]) {
      caster.cooldown = 0;
      underScript(`one of 6: ${script}`, (dice) => castAt(dice, caster, target));
    }
    expect(told).toEqual([
      [13, 'frost lance'],
      ['blinded', 12, 'add'],
      ['winter wolf cub', 2],
    ]);
  });

  test("and the hero's spell strikes", async () => {
    const ruleset = await loadRuleset('nethack', winter);
    const causes = [];
    const foe = {
      species: speciesNamed(ruleset, 'troll'),
      ac: 30,
      hurt: (_, cause) => causes.push(cause) > 0,
    };
    strike(seededDice(1), ruleset, WIZARD, 'ember lash', foe);
    expect(causes).toEqual(['ember lash']);
  });
});
