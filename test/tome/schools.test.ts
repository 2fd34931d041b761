import { describe, expect, test } from 'vitest';
import { tome23 } from '../../src/games/tome/index.ts';
import { SPELL_EFFECTS } from '../../src/games/tome/schools/effects.ts';
import { ask, openEncounter } from '../../src/index.ts';
import { testCases } from '../support/cases.ts';
import { setUp } from '../support/scripted.ts';

const rules = 'tome';
const MAGE = { role: 'mage', level: 20, int: 20, wis: 10, skills: { magic: 20, mana: 19.5, fire: 8.6 } };
const castOf = (hero, spell = 'manathrust') =>
  ask({ ask: 'cast', rules, hero: { ...MAGE, ...hero }, spell, explain: true });

testCases('tome-cast');
testCases('tome-strike', { every: 2 });

test('each school spell has an effect in a fight, or is named in the answer', async () => {
  const { spells, schools } = tome23.tables;
  const skills = Object.fromEntries(schools.map(({ skill }) => [skill, 50]));
  expect([...SPELL_EFFECTS.keys()].filter((name) => !spells.some((spell) => spell.name === name))).toEqual(
    [],
  );
  for (const { name, schools: own } of spells) {
    const god = schools.find((school) => school.name === own[0]).god;
    const caster = {
      level: 50,
      int: 40,
      wis: 40,
      cha: 40,
      maxMana: 900,
      piety: 900,
      god,
      skills,
      wielding: 'mage staff',
    };
    const hero = { ...caster, hp: 900, currentHp: 400, spells: [name], properties: ['perfect casting'] };
    const monsters = [{ name: 'Stone troll', hp: 9000, level: 1 }];
    if (!SPELL_EFFECTS.has(name)) {
      const { notModelled } = await ask({
        ask: 'fight',
        rules,
        hero,
        monster: monsters[0],
        plan: { attack: true },
        turns: 1,
        trials: 1,
        protections: false,
      });
      expect(notModelled).toContain(`any use of ${name}`);
      continue;
    }
    const { fight, game, monster } = await setUp({ rules: 'tome-2.3', hero, monsters });
    Object.assign(fight.hero, {
      cut: 1001,
      song: name.startsWith('stop') ? 'song of the sun(i)' : undefined,
    });
    const state = () =>
      JSON.stringify([{ ...fight.hero, mana: 0, piety: 0, movement: 0 }, monster, fight.board.changed]);
    const before = state();
    for (let tries = 0; tries < 20 && state() === before; tries++) {
      Object.assign(fight.hero, { mana: 900, piety: 900 });
      game.commands.cast.perform(fight, { name, at: monster, heading: { dx: 1, dy: 0 } });
    }
    expect(state(), name).not.toBe(before);
  }
});

describe('cast', () => {
  test('the terms add up to the figures', async () => {
    const { explanation, spellLevel, failPercent, maxMana } = await castOf({
      stun: 60,
      wearing: ['gauntlets'],
    });
    expect(explanation.totals).toEqual({ 'spell level': spellLevel, failure: failPercent, mana: maxMana });
  });

  // calc_mana in xtra1.c: 80 for Magic, 15 for Int and level, and 1; then half again for the class.
  test.each([
    [{}, 144],
    [{ race: 'hermit human' }, 172],
    [{ race: 'barbarian dwarf' }, 72],
    [{ race: 'zombie' }, 100],
    [{ race: 'skeleton' }, 100],
    [{ race: 'spectre' }, 150],
    [{ wearing: ['Set of Leather Gloves [1,+2]'] }, 108],
    [{ wearing: ['gauntlets of free action'] }, 144],
  ])('%j has %i mana', async (hero, mana) => expect((await castOf(hero)).maxMana).toBe(mana));

  test('a weapon of unknown kind counts against a follower of Eru', async () => {
    const { explanation, assumed } = await castOf({ god: 'Eru Iluvatar', wielding: 'Ringil' });
    expect(assumed).toContain("'Ringil' has an edge");
    expect(explanation.itemCosts).toEqual([{ item: 'Ringil', points: 20 }]);
  });

  test.each([
    [{ skills: { manna: 3 } }, /no skill 'manna'.*'mana'/],
    [{ skills: { mana: 51 } }, /hero.skills.mana/],
    [{ skills: { mana: 'expert' } }, /is a number in ToME/],
    [{ god: 'Offler' }, /no god 'Offler'/],
    [{ role: 'valkyrie' }, /no class 'valkyrie'/],
  ])('%j is refused', (hero, message) => expect(castOf(hero)).rejects.toThrow(message));
});

test('spells lists a book first, with what can be cast at its head', async () => {
  const hero = { ...MAGE, spells: ['Tome of Magical Energy'] };
  const { spells } = await ask({ ask: 'spells', rules, hero, before: { ...hero, skills: { mana: 9 } } });
  expect(spells).toHaveLength(108);
  expect(spells.slice(0, 5)).toMatchObject([
    {
      name: 'manathrust',
      known: true,
      spellLevel: 19,
      damage: { element: 'mana', mean: 99 },
      before: { spellLevel: 9 },
    },
    { name: 'remove curses', castable: true },
    { name: 'elemental shield', castable: false, spellLevel: 0 },
    { name: 'disruption shield', known: true },
    { name: 'globe of light', known: false, castable: true },
  ]);
});

test('failure gives the curve over the skill', async () => {
  const { bySkill } = await ask({ ask: 'failure', rules, hero: MAGE, spell: 'fireflash', curves: true });
  expect(bySkill.skills).toEqual(['fire']);
  expect(bySkill.failPercents.slice(8, 11)).toEqual([null, 29, 26]);
});

describe('strike', () => {
  const strike = (spell, monster, more = {}) =>
    ask({ ask: 'strike', rules, hero: MAGE, spell, monster, ...more });

  test('says why nothing happens', async () => {
    expect((await strike('manathrust', { name: 'Death orb' })).spared).toEqual({ immune: 1 });
    expect((await strike('globe of light', { name: 'Cave orc' }, { distance: 5 })).spared).toEqual({
      'out of reach': 1,
    });
  });

  test('refuses a spell that is out of reach, or no attack', async () => {
    await expect(strike('fireflash', { name: 'Cave orc' })).rejects.toThrow(/needs 10 in fire/);
    await expect(strike('identify', { name: 'Cave orc' })).rejects.toThrow(/does not cover/);
  });
});

describe('advise', () => {
  const hero = {
    ...MAGE,
    spells: ['manathrust', 'fireflash'],
    skillGains: { mana: 0.9, fire: 0.7, magic: 0.9 },
  };

  test('puts a spell gained first, and counts what the point adds to Magic', async () => {
    const { nextPoints } = await ask({
      ask: 'advise',
      rules,
      hero: { ...hero, skills: { ...hero.skills, magic: 20.1 } },
    });
    expect(nextPoints).toMatchObject([
      {
        skill: 'fire',
        points: 2,
        from: 8.6,
        to: 10,
        manaGained: 1,
        spells: [{ name: 'fireflash', failPercent: 29 }],
      },
      { skill: 'mana', points: 1, to: 20.4, manaGained: 0, spells: [{ name: 'manathrust', spellLevel: 20 }] },
      { skill: 'magic', points: 1, manaGained: 6, spells: [] },
    ]);
  });

  test('a skill may be only four above the level', async () => {
    const { routes } = await ask({
      ask: 'advise',
      rules,
      hero: { ...hero, level: 5 },
      spell: 'fireflash',
      maxFailPercent: 20,
    });
    expect(routes).toEqual([
      { spell: 'fireflash', goal: 'target', points: { fire: 7 }, levelNeeded: 9, failPercent: 20 },
    ]);
  });

  test('a skill with no gain cannot be trained', async () => {
    const { routes } = await ask({ ask: 'advise', rules, hero, spell: 'healing' });
    expect(routes).toEqual([{ spell: 'healing', goal: 'castable', points: null }]);
  });
});

test('a change of gear moves the mana that was given', async () => {
  const hero = {
    ...MAGE,
    maxMana: 200,
    energy: 200,
    wearing: ['cesti', 'robe'],
    wielding: 'dagger',
    slays: ['slay orc'],
  };
  const dressed = await ask({
    ask: 'dress',
    rules,
    hero,
    remove: ['hands'],
    wear: ['filthy rag'],
    wield: 'mace',
  });
  expect(dressed.hero).toEqual({
    ...MAGE,
    maxMana: 236,
    energy: 236,
    wearing: ['filthy rag'],
    wielding: 'mace',
  });
});

test('a fight with a cloud and a shield goes on the same from its save', async () => {
  const hero = {
    ...MAGE,
    int: 40,
    hp: 900,
    skills: { sorcery: 30, magic: 50 },
    spells: ['vapor', 'stone skin'],
    properties: ['perfect casting'],
  };
  const fight = await openEncounter({
    rules,
    hero,
    monsters: [{ name: 'Stone troll', hp: 900 }],
    distance: 2,
  });
  for (const name of hero.spells) fight.act({ type: 'cast', name });
  const saved = JSON.parse(JSON.stringify(fight.snapshot()));
  const copy = await openEncounter(saved.scenario);
  copy.restore(saved);
  for (const one of [fight, copy]) for (let turn = 0; turn < 6; turn++) one.act({ type: 'wait' });
  expect(copy.view()).toEqual(fight.view());
  expect(JSON.stringify(fight.view().hero)).toContain('shielded');
});
