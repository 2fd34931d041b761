import { expect, test } from 'vitest';
import { nethack36, nethack50, speciesNamed } from '../../src/games/nethack/index.ts';
import { ask } from '../../src/index.ts';

test.each([
  ['killed by a soldier ant, while helpless', 'soldier ant'],
  ['Petrified by a chickatrice (with the Amulet).', 'chickatrice'],
  ['drowned in a pool of water by an electric eel', 'electric eel'],
  ['an invisible hallucinogen-distorted guardian naga', 'guardian naga'],
  ['the invisible Wizard of Yendor', 'Wizard of Yendor'],
  ['the Wizard of Yendor disguised as a newt', 'Wizard of Yendor'],
  ['a kitten called the ghost of Demogorgon', 'kitten'],
  ['the ghost of Ann', 'ghost'],
  ["Ann's ghost", 'ghost'],
  ['invisible Ms. Tirebolu; the shopkeeper', 'shopkeeper'],
  ['Izchak, the shopkeeper', 'shopkeeper'],
  ['the high priestess of Moloch', 'high priest'],
  ['a priest of Huan Ti', 'aligned priest'],
  ['a renegade Angel of The Lady', 'Angel'],
  ['a fire elemental of Thoth', 'fire elemental'],
  ['a doppelganger in arch-lich form', 'arch-lich'],
  ['a sandestin imitating the Minion of Huhetotl', 'Minion of Huhetotl'],
  ['a vampire lord in bat form', 'vampire bat'],
  ['Vlad the Impaler in wolf form', 'wolf'],
])('%j is %s', (written, name) => {
  for (const ruleset of [nethack36, nethack50])
    expect(speciesNamed(ruleset, written)).toBe(speciesNamed(ruleset, name));
});

test.each(['Wizard of Yendr', 'the wizard of Oz', 'killed by a wand of death', 'invisible'])(
  '%j is no monster',
  (name) => {
    expect(() => speciesNamed(nethack36, name)).toThrow(/^no monster/);
  },
);

test.each([
  { ask: 'threat', rules: 'nethack-3.4', rounds: 1 },
  { ask: 'threat', rules: 'dnethack', rounds: 1 },
  { ask: 'strike', rules: 'nethack', spell: 'force bolt' },
  ...['nethack', 'fiqhack', 'dnethack'].map((rules) => ({ ask: 'fight', rules, turns: 1, trials: 5 })),
])('$ask in $rules says what it lost', async (query) => {
  const hero = { role: 'wizard', level: 12, hp: 100, ac: 0, int: 18, wis: 10 };
  const { assumed } = await ask({ ...query, hero, monster: { name: 'an invisible lich' } });
  expect(assumed).toContain("'an invisible lich' is taken as lich, without its invisibility");
});
