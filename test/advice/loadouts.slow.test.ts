import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propertiesOf, spellcasterOf, spellNamed } from '../../src/games/hack/casting/spellcaster.ts';
import { changeGear } from '../../src/games/hack/embedding/family.ts';
import { gearOf, protectionOf } from '../../src/games/hack/items/gear.ts';
import { ask, loadRuleset, rulesetsAnswering } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';
import { seeded } from '../support/odds.ts';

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
  // The games whose items are NetHack's. The others have tests of their own.
  rules: fc.constantFrom(
    ...rulesetsAnswering('advise').filter((id) => /^(?:nethack-(?!3.2)|fiqhack)/.test(id)),
  ),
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

test('the routes are as soon as brute force finds, and need all that they ask for', async () => {
  let checked = 0;
  const property = fc.asyncProperty(aCase, fc.nat(40), async (one, target) => {
    const { rules, role, level, mind, spells } = one;
    const ruleset = await loadRuleset(rules);
    const items = one.items.slice(0, 4);
    const now = [];
    for (const item of items) if (item.used && fits([...now, item])) now.push(item);
    const hero = { role, level, int: mind, wis: mind, ...gearFields(now, items) };
    const { routes, recommended } = await ask({ ask: 'advise', rules, hero, spells, maxFailPercent: target });
    if (recommended !== null) return void expect(routes).toEqual([]);
    const aids = [
      { slot: 'cloak', name: 'robe', text: '+0 robe' },
      { slot: 'weapon', name: 'quarterstaff', text: '+0 quarterstaff' },
    ].filter((aid) => !items.some(({ name }) => name === aid.name));
    const meets = (find, level, skills) => {
      const all = [...items, ...aids.filter(({ name }) => find.includes(name))];
      const grown = { ...hero, level, skills, ...gearFields(now, all) };
      return bruteForce(ruleset, grown, all, now, spells, [])[0].failPercent <= target;
    };
    const { maxSkills } = spellcasterOf(ruleset, hero).role;
    const every = aids.map(({ name }) => name);
    expect(routes.length > 0).toBe(meets(every, 30, maxSkills));
    expect(routes[0]?.find.length === 0).toBe(meets([], 30, maxSkills));
    for (const route of routes) {
      const { find, skills } = route;
      checked++;
      expect(route.loadout.failPercent).toBeLessThanOrEqual(target);
      expect(meets(find, route.level, skills)).toBe(true);
      const allowed = route === routes.at(-1) ? every : [];
      if (route.level > level) expect(meets(allowed, route.level - 1, maxSkills)).toBe(false);
      for (const item of find)
        expect(
          meets(
            find.filter((other) => other !== item),
            route.level,
            maxSkills,
          ),
        ).toBe(false);
      for (const school of Object.keys(skills))
        expect(meets(find, route.level, { ...skills, [school]: 'unskilled' })).toBe(false);
    }
  });
  await fc.assert(property, seeded(60));
  expect(checked).toBeGreaterThan(15);
});
