import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dnethack325 as ruleset } from '../../src/games/dnethack/index.ts';
import {
  gearOf,
  itemOf,
  protectionOf,
  redress,
  spellcasterOf,
  spellNamed,
} from '../../src/games/hack/index.ts';
import { ask } from '../../src/index.ts';
import { seeded } from '../support/odds.ts';

// biome-ignore format: a line for each slot
const ITEMS = [
  'plate mail', 'droven chain mail', 'iron droven chain mail', 'healer uniform', 'iron waistcloth', 'platinum dragon plate',
  'robe', "grandmaster's robe", 'smoky violet faceless robe', 'mithril cloak', 'iron t-shirt',
  'circlet', 'helm of telepathy', 'helm of brilliance', 'stormhelm', 'mitre of holiness', 'orcish helm', 'top hat',
  'bone gauntlets', 'gauntlets of power', 'godhands', 'shoes', 'amulet of nullify magic', 'kidney belt',
  'buckler', 'elven shield', 'bone elven shield', 'iron buckler',
  'khakkhara', 'athame', 'long sword', 'scalpel', 'luck blade', "velka's rapier", 'iron spoon of liberation', 'wand of fire',
];

const aCase = fc.record({
  role: fc.constantFrom('wizard', 'madman', 'binder', 'monk', 'healer', 'kensei', 'troubadour', 'priest'),
  level: fc.integer({ min: 6, max: 20 }),
  mind: fc.array(fc.integer({ min: 10, max: 18 }), { minLength: 3, maxLength: 3 }),
  items: fc.array(fc.tuple(fc.nat(3), fc.constantFrom(...ITEMS), fc.boolean()), {
    minLength: 5,
    maxLength: 8,
  }),
  spells: fc.subarray(['force bolt', 'extra healing', 'sleep', 'stone to flesh', 'remove curse'], {
    minLength: 1,
  }),
});

const placeOf = ({ armor }) => armor?.slot ?? 'hand';
const clash = (a, b) =>
  placeOf(a) === placeOf(b) || (a.type?.powers?.includes('two-handed') && placeOf(b) === 'shield');
const hasRoom = (set, item) => set.every((other) => !clash(item, other) && !clash(other, item));
const gearWith = (used, all) => ({
  worn: used.filter(({ armor }) => armor),
  wielded: used.find(({ armor }) => !armor),
  carried: all.filter((item) => !used.includes(item)),
});

test('the loadouts are those of brute force', async () => {
  const property = fc.asyncProperty(aCase, async ({ role, level, mind: [int, wis, cha], items, spells }) => {
    const all = items.map(([plus, name]) => itemOf(ruleset, `+${plus} ${name}`, ''));
    const used = [];
    for (const [at, item] of all.entries()) if (items[at][2] && hasRoom(used, item)) used.push(item);
    const now = gearWith(used, all);
    const hero = redress(ruleset, { role, level, int, wis, cha, alignment: 'neutral' }, now, now);

    let sets = [[]];
    for (const item of all)
      sets = sets.flatMap((set) => (hasRoom(set, item) ? [set, [...set, item]] : [set]));
    const outfits = sets
      .map((set) => redress(ruleset, hero, now, gearWith(set, all)))
      .map((dressed) => ({
        failPercent: Math.max(
          ...spells.map((spell) =>
            ruleset.failPercent(spellcasterOf(ruleset, dressed), spellNamed(ruleset, spell)),
          ),
        ),
        protection: gearOf(ruleset, dressed).worn.reduce((sum, piece) => sum + protectionOf(piece), 0),
      }))
      .sort((a, b) => a.failPercent - b.failPercent || b.protection - a.protection);
    const unbeaten = outfits.filter((one, at) =>
      outfits.slice(0, at).every((better) => better.protection < one.protection),
    );
    const { loadouts } = await ask({ ask: 'advise', rules: ruleset.id, hero, spells, maxFailPercent: 100 });
    expect(loadouts).toMatchObject(unbeaten);
  });
  await fc.assert(property, seeded(200));
});
