import { expect, test } from 'vitest';
import { find, lookUp } from '../../src/base/names.ts';
import { nethack36, nethack50 } from '../../src/games/nethack/index.ts';

const search = { kind: 'monster', path: 'monster.name', rules: 'nethack-3.6' };
const { monsters, armor, roles } = nethack36.tables;

test.each([
  ['ARCH LICH', 'arch-lich'],
  ['  the wizard of yendor ', 'Wizard of Yendor'],
  ['master liches', 'master lich'],
  ['dwarves', 'dwarf'],
  ['kobold mummies', 'kobold mummy'],
  ['kobold zombies', 'kobold zombie'],
  ['fire vortices', 'fire vortex'],
  ['incubi', 'incubus'],
  ['grey dragon', 'gray dragon'],
  ['high priest(ess)', 'high priest'],
  ['high cleric', 'high priest'],
  ['gnome ruler', 'gnome king'],
])('%j is the %s', (typed, name) => {
  expect(find(monsters, typed, search).name).toBe(name);
});

test('other spellings, genders and versions are understood', () => {
  expect(lookUp(armor, 'leather armour').name).toBe('leather armor');
  expect(lookUp(armor, 'kabuto').name).toBe('helmet');
  expect(lookUp(roles, 'Cavewomen').name).toBe('caveman');
  expect(lookUp(nethack50.tables.monsters, 'high priestess').name).toBe('high cleric');
});

test('every name in every table finds itself', () => {
  for (const table of Object.values(nethack50.tables).filter((records) => records[0]?.name)) {
    for (const { name } of table) expect(lookUp(table, name.toUpperCase()).name).toBe(name);
  }
});

test('a near miss is suggested, never taken', () => {
  expect(() => find(monsters, 'arch lych', search)).toThrow(
    "no monster 'arch lych' in nethack-3.6; did you mean 'arch-lich'?",
  );
});

test('an ambiguous name is refused with the choices', () => {
  expect(() => find(monsters, 'amorous demon', search)).toThrow("could be 'incubus' or 'succubus'");
});

test('a message repeats no control code and no long text', () => {
  expect(() => find(monsters, `\u001b[2J${'x'.repeat(500)}`, search)).toThrow(
    /^no monster '\ufffd\[2Jx{56}\.\.\.' in/,
  );
});

test.each(['__proto__', 'constructor', '', ' '])('%j is just an unknown name', (name) => {
  expect(lookUp(monsters, name)).toBeUndefined();
});
