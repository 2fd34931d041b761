import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { applySpell, dnethack325, dnethackClassic, makeCaster } from '../../src/games/dnethack/index.ts';
import { castingAttacks, castingOf, listKindOf } from '../../src/games/hack/index.ts';
import { ask } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';

const rules = 'dnethack-3.25';
const hero = { hp: 60, level: 12 };
const threat = (monster, more = {}) => ask({ ask: 'threat', rules, hero, monster, rounds: 1, ...more });

describe('each spell of each list', () => {
  const spellsIn = (value) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, part]) => [key, ...spellsIn(part)])
      : [value];

  /** Whether some cast, of a few, tells its target or its caster to do anything. */
  function hasEffect(ruleset, name) {
    let acted = false;
    const act = () => (acted = true);
    const dice = seededDice(1);
    const ally = { is: () => true, heal: act, become: act };
    const methods = ['hurt', 'afflict', 'wound', 'drain', 'harmGear', 'summon', 'upheave', 'rid', 'reduce'];
    const target = {
      has: (quality) => ['wielded item', 'breakable weapon'].includes(quality),
      ...Object.fromEntries(methods.map((method) => [method, act])),
    };
    const caster = {
      ...makeCaster(ruleset, 'lich', { level: 30, is: (state) => state === 'hurt', heal: act, become: act }),
      allies: () => [ally],
      recover: act,
    };
    // Classic's summon devil brings something only to a neutral caster.
    caster.species = { ...caster.species, alignment: 0 };
    for (let tries = 0; tries < 200 && !acted; tries++) applySpell(dice, caster, target, name);
    return acted;
  }

  test.each([dnethackClassic, dnethack325])('in $id has an effect, or is named as left out', (ruleset) => {
    const { mageLists, clericBlocks, otherLists, ownLists, monsters } = ruleset.tables;
    const { spells, fixed } = castingOf(ruleset);
    const listed = new Set(spellsIn([mageLists, clericBlocks, otherLists, ownLists]));
    const drawn = [...spells.values()].filter(({ name }) => listed.has(name));
    const isNamed = ({ name, caveats = [] }) =>
      caveats.some(({ note, leftOut }) => leftOut && note.includes(name));
    expect(drawn.length).toBe(spells.size);
    expect(drawn.filter((spell) => !hasEffect(ruleset, spell.name) && !isNamed(spell))).toEqual([]);
    const unlisted = monsters.flatMap(castingAttacks).filter((attack) => !listKindOf(attack));
    expect(unlisted.filter(({ effect }) => !fixed.has(effect))).toEqual([]);
  });

  test('that is left out is named by threat and by fight, and marked where it can kill', async () => {
    const monster = { name: 'Voice-In-Screams' };
    const fight = await ask({
      ask: 'fight',
      rules,
      hero: { hp: 900, level: 12, ac: 0 },
      monster,
      trials: 20,
    });
    for (const answer of [await threat(monster), fight]) {
      expect(answer.notModelled.join()).toMatch(/bear trap/);
      expect(answer.deadlyLeftOut).toContain('bear trap');
    }
  });
});

test('sanity, insight and spirits are assumed only where they would change the answer', async () => {
  const assumed = async (monster) => (await threat(monster)).assumed.join().match(/sanity|insight|spirit/g);
  expect(await assumed({ name: 'kobold shaman' })).toBeNull();
  expect(await assumed({ kind: 'psionic', level: 8, id: 5 })).toEqual(['sanity']);
  expect(await assumed({ kind: 'psionic', level: 8, id: 1 })).toBeNull();
  expect(await assumed({ kind: 'mage', level: 22, id: 1 })).toEqual(['spirit']);
  expect(await threat({ name: 'Center of All' })).toMatchObject({
    assumed: expect.arrayContaining([expect.stringMatching(/insight/)]),
    deadlyLeftOut: expect.arrayContaining(['the spells of Center of All']),
  });
});

test('a species whose choice we cannot follow is refused by threat, and named in a fight', async () => {
  const query = { rules, hero: { ...hero, ac: 0 }, monster: { name: 'priest of Ib' } };
  expect((await answerOrError({ ask: 'threat', ...query })).error.code).toBe('unsupported');
  const { deadlyLeftOut } = await ask({ ask: 'fight', ...query, trials: 2 });
  expect(deadlyLeftOut).toContain('the spells of priest of Ib');
});

describe('the spells seen', () => {
  test('narrow threat to the lists that hold them', async () => {
    const monster = { kind: 'mage', level: 13 };
    const [seen, known] = [await threat(monster, { seen: ['web'] }), await threat({ ...monster, id: 5 })];
    expect(seen.meanDamage).toBeCloseTo(known.meanDamage, 12);
    expect((await threat(monster, { seen: ['haste self'] })).firstSpell['haste self']).toBeUndefined();
  });

  test('narrow a fight too', async () => {
    const monster = { kind: 'mage', level: 13, seen: ['web'] };
    const { afflictions } = await ask({ ask: 'fight', rules, hero: { ...hero, ac: 0 }, monster, trials: 60 });
    expect(afflictions.levelDrained).toBeGreaterThan(0.45);
    expect(afflictions.luckDrained ?? 0).toBe(0);
  });

  test.each([
    ['dwarf cleric', 'mass cure far'],
    ['Light-elf', 'recover'],
    ['aligned priest', 'cure self'],
  ])('may be any that a %s can ever cast, such as %s', async (name, spell) => {
    const { canCast } = await ask({
      ask: 'pick',
      rules,
      monster: { name, id: 1 },
      raw: false,
      seen: [spell],
    });
    expect(canCast).toContain(spell);
  });

  test('raise a level that was left open, and are refused if no level would do', async () => {
    expect((await threat({ name: 'lich' }, { seen: ['summon monsters'] })).monster.level).toBe(16);
    const query = { rules, hero: { ...hero, ac: 0 }, trials: 2 };
    const fight = (seen) => answerOrError({ ask: 'fight', ...query, monster: { name: 'lich', seen } });
    expect((await fight(['summon monsters'])).assumed.join()).toMatch(/highest level/);
    expect((await fight(['plague'])).error).toMatchObject({ code: 'impossible', path: 'monster.seen[0]' });
  });
});

test('a bare dnethack is classic, and mentions the newer rules', async () => {
  const pick = (name) => ask({ ask: 'pick', rules: name, monster: { name: 'lich' } });
  expect(await pick('dnethack')).toMatchObject({
    rules: 'dnethack-classic',
    assumed: expect.arrayContaining([expect.stringMatching(/dnethack-3\.25/)]),
  });
  expect((await pick(rules)).assumed.join()).not.toMatch(/old rules/);
});

test('compare and table show what changed in each list', async () => {
  const { rows } = await ask({ ask: 'table', name: 'list-changes' });
  expect(rows).toContainEqual(['the cleric list', 'ice storm, tremor', 'earthquake']);
  expect(rows).toContainEqual(['Ixoth', 'fire pillar', 'nightmare']);
  const compared = await ask({ ask: 'compare', rules: 'dnethack', against: [rules], tables: ['ownLists'] });
  expect(compared.rows).toContainEqual(
    expect.objectContaining({ path: ['ownLists', 'titan', 'lightning ray'], values: [null, '25%'] }),
  );
});

// biome-ignore format: a table
test.each([
  [{ kind: 'mage', level: 18, id: 5 }, { con: 18, dex: 4, hp: 40, level: 20 }, 3],
  [{ name: 'Demogorgon', id: 5 }, { con: 17, str: 4, hp: 150 }, 2],
  [{ kind: 'psionic', level: 4, id: 7 }, { int: 3, hp: 30 }, 3],
])('against %j, the exact answer agrees with rolled trials', async (monster, given, rounds) => {
  const query = { hero: { ...hero, ...given }, rounds };
  const [exact, rolled] = [await threat(monster, query), await threat(monster, { ...query, trials: 20_000 })];
  expect(exact.method).toBe('exact');
  expect(Math.abs(exact.meanDamage - rolled.meanDamage)).toBeLessThan(5 * rolled.standardErrors.meanDamage);
  expect(exact.afflictions.statDrained ?? 0).toBeCloseTo(rolled.afflictions.statDrained ?? 0, 1);
});

test('drained Constitution costs an unwounded hero its share of the hit points', async () => {
  const { damage } = await threat({ name: 'duergar debilitator' }, { hero: { hp: 200, level: 20, con: 18 } });
  expect(Object.keys(damage)).toEqual(['0', '5', '10', '15', '20']);
});
