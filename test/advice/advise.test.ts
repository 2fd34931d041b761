import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertiesOf, spellcasterOf, spellNamed } from '../../src/games/hack/casting/spellcaster.ts';
import { changeGear } from '../../src/games/hack/embedding/family.ts';
import { gearOf, protectionOf } from '../../src/games/hack/items/gear.ts';
import { ask, loadRuleset, rulesetsAnswering } from '../../src/index.ts';
import { loadoutSentence, prospectSentences } from '../../src/present/advice.ts';
import { answerOrError, testCases } from '../support/cases.ts';
import { seeded } from '../support/odds.ts';

testCases('nethack-advise');

const wizard = { role: 'wizard', level: 7, int: 16, wis: 11, skills: { attack: 'basic' } };
const advise = (hero, more = {}) =>
  ask({ ask: 'advise', rules: 'nethack-5.0', hero: { ...wizard, ...hero }, spell: 'magic missile', ...more });
const cast = async (hero, spell, rules = 'nethack-5.0') =>
  (await ask({ ask: 'cast', rules, hero, spell })).failPercent;

// biome-ignore format: a line for each slot
const ITEMS = {
  suit: ['plate mail', 'leather armor', 'gray dragon scale mail', 'silver dragon scales', 'elven mithril-coat'],
  cloak: ['robe', 'cloak of magic resistance', 'cloak of protection'],
  shirt: ['hawaiian shirt'],
  helmet: ['helm of brilliance', 'helm of brilliance', 'dwarvish iron helm', 'elven leather helm', 'dunce cap'],
  gloves: ['gauntlets of power', 'leather gloves'],
  boots: ['iron shoes', 'high boots'],
  shield: ['small shield', 'elven shield', 'large shield', 'shield of reflection'],
  amulet: ['amulet of reflection'],
  ring: ['ring of protection', 'ring of protection', 'ring of free action'],
  weapon: ['quarterstaff', 'quarterstaff', 'sceptre of might', 'two-handed sword'],
};

const anItem = fc
  .record({
    which: fc.constantFrom(
      ...Object.entries(ITEMS).flatMap(([slot, names]) => names.map((name) => ({ slot, name }))),
    ),
    plus: fc.integer({ min: -2, max: 4 }),
    cursed: fc.constantFrom(false, false, false, false, true),
    used: fc.boolean(),
  })
  .map(({ which, plus, cursed, used }) => ({
    ...which,
    cursed,
    used,
    text: `${cursed ? 'cursed ' : ''}${plus < 0 ? '' : '+'}${plus} ${which.name}`,
  }));

const isTwoHanded = (item) => item.name === 'quarterstaff' || item.name === 'two-handed sword';
const inSlot = (items, slot) => items.filter((item) => item.slot === slot);
const fits = (items) =>
  items.every(({ slot }) => inSlot(items, slot).length <= (slot === 'ring' ? 2 : 1)) &&
  !(items.some(isTwoHanded) && inSlot(items, 'shield').length > 0);

/** The game's rules on curses, written out plainly. */
function canChange(from, to) {
  const cursed = (slot) => inSlot(from, slot).some((item) => item.cursed);
  const bothHands = cursed('weapon') && from.some(isTwoHanded);
  const blocked = {
    suit: cursed('cloak') || bothHands,
    shirt: cursed('cloak') || cursed('suit') || bothHands,
    gloves: cursed('weapon'),
    ring: cursed('gloves') || cursed('weapon'),
  };
  const off = from.filter((item) => !to.includes(item));
  const on = to.filter((item) => !from.includes(item));
  return !off.some((item) => item.cursed) && ![...off, ...on].some(({ slot }) => blocked[slot]);
}

const texts = (items) => items.map((item) => item.text);
const gearFields = (used, all) => ({
  wearing: texts(used.filter(({ slot }) => slot !== 'weapon')),
  wielding: inSlot(used, 'weapon')[0]?.text,
  carrying: texts(all.filter((item) => !used.includes(item))),
});

function figuresOf(ruleset, hero, spells, keep) {
  const caster = spellcasterOf(ruleset, hero);
  return {
    failPercent: Math.max(...spells.map((spell) => ruleset.failPercent(caster, spellNamed(ruleset, spell)))),
    protection: gearOf(ruleset, hero).worn.reduce((sum, piece) => sum + protectionOf(piece), 0),
    keeps: keep.every((property) => propertiesOf(hero, caster.gear).has(property)),
  };
}

function bruteForce(ruleset, hero, items, now, spells, keep) {
  const subsets = items.reduce(
    (sets, item) => sets.flatMap((set) => [set, [...set, item]]).filter(fits),
    [[]],
  );
  const all = subsets
    .filter((used) => canChange(now, used))
    .map((used) => {
      const changes = { remove: texts(now), wear: gearFields(used, items).wearing };
      const dressed = { ...changeGear(ruleset, hero, changes), ...gearFields(used, items) };
      return figuresOf(ruleset, dressed, spells, keep);
    })
    .filter(({ keeps }) => keeps)
    .sort((a, b) => a.failPercent - b.failPercent || b.protection - a.protection);
  return all
    .filter((one, at) => all.slice(0, at).every((better) => better.protection < one.protection))
    .map(({ failPercent, protection }) => ({ failPercent, protection }));
}

const aCase = fc.record({
  rules: fc.constantFrom(...rulesetsAnswering('advise').filter((id) => id !== 'nethack-3.2')),
  role: fc.constantFrom('wizard', 'priest', 'knight', 'healer', 'monk'),
  level: fc.integer({ min: 4, max: 22 }),
  mind: fc.integer({ min: 10, max: 18 }),
  items: fc.array(anItem, { minLength: 5, maxLength: 9 }),
  spells: fc.subarray(['force bolt', 'magic missile', 'healing', 'remove curse', 'sleep'], { minLength: 1 }),
  keep: fc.subarray(['magic resistance', 'reflection', 'free action'], { maxLength: 2 }),
  keepsAny: fc.boolean(),
});

test('the loadouts are those of brute force, and their steps lead to them', async () => {
  const property = fc.asyncProperty(aCase, async ({ rules, role, level, mind, items, spells, ...rest }) => {
    const ruleset = await loadRuleset(rules);
    const keep = rest.keepsAny ? rest.keep : [];
    const now = [];
    for (const item of items) if (item.used && fits([...now, item])) now.push(item);
    const hero = { role, level, int: mind, wis: mind, ...gearFields(now, items) };
    const wanted = bruteForce(ruleset, hero, items, now, spells, keep);
    const answer = await answerOrError({ ask: 'advise', rules, hero, spells, keep });
    if (wanted.length === 0) return void expect(answer.error.code).toBe('impossible');
    expect(answer.loadouts).toMatchObject(wanted);
    for (const { steps, failPercent, protection, wearing } of answer.loadouts) {
      const itemsOf = (pattern) =>
        steps
          .filter(({ action }) => pattern.test(action))
          .map(({ item }) => item.replace(/^[+-]/, 'uncursed $&'));
      const changes = { remove: itemsOf(/off|away/), wear: itemsOf(/ on/), wield: itemsOf(/wield/)[0] };
      const dressed = changeGear(ruleset, hero, changes);
      expect(changes.remove.filter((item) => item.startsWith('cursed'))).toEqual([]);
      expect(dressed.wearing.toSorted()).toEqual(wearing.toSorted());
      expect(figuresOf(ruleset, dressed, spells, keep)).toEqual({ failPercent, protection, keeps: true });
    }
  });
  await fc.assert(property, seeded(150));
});

test('one piece to take off is told in one sentence', async () => {
  const advice = await advise({ wearing: ['+0 gauntlets of power'], level: 3, int: 18 }, { spell: 'sleep' });
  const [best] = advice.loadouts;
  expect(loadoutSentence(best, advice)).toBe(
    `Take off the gauntlets of power: ${advice.failPercent}% to ${best.failPercent}%, at a cost of 1 armour point.`,
  );
  expect(best.failPercent).toBeLessThan(advice.failPercent);
});

test('a cloak comes off to change the suit under it, and what is lost is told', async () => {
  const { loadouts } = await advise({
    wearing: ['plate mail', 'elven cloak'],
    carrying: ['red dragon scales'],
  });
  expect(loadouts[0]).toMatchObject({
    steps: [
      { action: 'take off', item: 'elven cloak' },
      { action: 'take off', item: 'plate mail' },
      { action: 'put on', item: 'red dragon scales' },
      { action: 'put back on', item: 'elven cloak' },
    ],
    gained: ['fire resistance', 'infravision'],
    lost: [],
    magicCancellation: 1,
    magicCancellationChange: -1,
  });
});

test('of two equal pieces the harmless one goes on, and a harmful one is warned of', async () => {
  const putOn = async (carrying) => (await advise({ carrying })).loadouts.at(-1);
  expect((await putOn(['helm of opposite alignment', 'helmet'])).wearing).toEqual(['helmet']);
  expect((await putOn(['fumble boots', 'cursed low boots', 'elven boots'])).wearing).toEqual(['elven boots']);
  expect((await putOn(['helm of opposite alignment'])).cautions.join()).toMatch(/changes your alignment/);
});

test('the level, skill and attribute needed are each the least that meets the target', async () => {
  const hero = { ...wizard, level: 15, int: 14, wearing: ['small shield'] };
  const advice = await advise(hero, { maxFailPercent: 15, spell: 'fireball' });
  const { levelNeeded, skillNeeded, attributeNeeded } = advice;
  const meets = async (change) => (await cast({ ...hero, ...change }, 'fireball')) <= 15;
  expect(skillNeeded).toEqual({ attack: 'skilled' });
  expect([await meets({ skills: skillNeeded }), await meets({})]).toEqual([true, false]);
  expect([await meets({ level: levelNeeded }), await meets({ level: levelNeeded - 1 })]).toEqual([
    true,
    false,
  ]);
  const { value } = attributeNeeded;
  expect([await meets({ int: value }), await meets({ int: value - 1 })]).toEqual([true, false]);
  expect(prospectSentences(advice)[0]).toContain(
    `at level ${levelNeeded}, or when skilled in attack, or with Int ${value}`,
  );
});

test("a role's best is reached as told, and a restricted school cannot be trained", async () => {
  const hero = { role: 'barbarian', level: 5, int: 10, skills: {} };
  const { bestEver, skillNeeded } = await advise(hero, { spell: 'identify', rules: 'nethack-3.6' });
  const { level, attribute, items, skills, failPercent } = bestEver;
  expect([skillNeeded, skills, items]).toEqual([null, { divination: 'unskilled' }, ['robe']]);
  const reached = (change) => cast({ ...hero, wearing: items, ...change }, 'identify', 'nethack-3.6');
  expect(await reached({ level, int: attribute.value })).toBe(failPercent);
  expect(await reached({ level: 30, int: 25 })).toBe(failPercent);
});

test.each([
  [{ wearing: ['plate mail', 'small shield'], int: 11 }, 'fireball', []],
  [{ wearing: ['cursed plate mail'] }, 'sleep', []],
  [{ wearing: ['cloak of magic resistance'], role: 'valkyrie', wis: 14 }, 'healing', ['magic resistance']],
  [{ wearing: ['gray dragon scale mail', 'helmet'] }, 'force bolt', []],
])('no item helps more than the one named (%#)', async (hero, spell, keep) => {
  const bestWith = async (item) => {
    const { loadouts, recommended } = await advise({ ...hero, carrying: [item] }, { spell, keep });
    return loadouts[recommended ?? 0];
  };
  const { bestItem } = await advise(hero, { spell, keep });
  const { records } = await ask({ ask: 'list', rules: 'nethack-5.0', table: 'armor' });
  const tried = await Promise.all(
    ['quarterstaff', '+3 helm of brilliance', ...records.map(({ name }) => name)].map(bestWith),
  );
  const [{ failPercent, protection }] = tried.sort(
    (a, b) => a.failPercent - b.failPercent || b.protection - a.protection,
  );
  expect(bestItem).toMatchObject({ failPercent, protection });
  expect(await bestWith(bestItem.item)).toMatchObject({ failPercent, protection });
});

test.each([
  [{ keep: ['magic resistence'] }, /did you mean 'magic resistance'/],
  [{ keep: ['reflection'] }, /no way to dress .* gives reflection/],
  [{ spells: ['sleep'] }, /spell or spells, not both/],
  [{ spell: undefined }, /name a spell/],
  [{ maxFailPercent: 101 }, /from 0 to 100/],
])('%j is refused', async (more, message) => {
  await expect(advise({}, more)).rejects.toThrow(message);
});
