import { expect, test } from 'vitest';
import { Notes } from '../../../src/base/notes.ts';
import { readScenario } from '../../../src/engine/setup/scenario.ts';
import { setStage } from '../../../src/engine/setup/stage.ts';
import { skillsOf, speedOf, spellcasterOf } from '../../../src/games/hack/casting/spellcaster.ts';
import { NO_GEAR } from '../../../src/games/hack/items/gear.ts';
import { nethack36 } from '../../../src/games/nethack/index.ts';
import { Refusal } from '../../../src/index.ts';
import { gameOf } from '../../../src/questions/rulesets.ts';

// What is assumed of a caster who is not fully described.
const CASTER = {
  role: 'wizard',
  level: 5,
  hp: 30,
  maxEnergy: 9,
  spells: ['sleep'],
  skills: {},
  nutrition: 900,
};

async function notesOn(hero, rules = nethack36) {
  const scenario = { rules: rules.id, hero: { ...CASTER, ...hero }, monsters: [{ name: 'newt' }] };
  const [game, notes] = [await gameOf(rules, scenario), new Notes()];
  setStage(game, readScenario(game, scenario).lineup, notes);
  return [...notes.assumed, ...notes.notModelled].join('\n');
}

test.each([
  [/nutrition/, { nutrition: undefined }],
  [/every school is unskilled/, { skills: undefined }],
  [/spellbook is unread/, { carrying: ['spellbook of knock'] }],
])('%s is said only of a hero with %j', async (note, hero) => {
  expect(await notesOn(hero)).toMatch(note);
  expect(await notesOn({})).not.toMatch(note);
});

test('what casting leaves out is said only of a hero with spells', async () => {
  expect(await notesOn({})).toMatch(/skill gained by casting/);
  expect(await notesOn({ spells: [] })).not.toMatch(/skill gained by casting/);
});

test("a role of the game's own casts as itself, and its books are all known", async () => {
  expect(await notesOn({ carrying: ['spellbook of knock'] })).not.toMatch(/casts as|no such spell/);
});

test.each([
  { maxEnergy: undefined },
  { nutrition: -1 },
  { nutrition: 2_001 },
  { memory: { sleep: -1 } },
  { memory: { sleep: 20_001 } },
])('a caster with %j is refused', (hero) => expect(notesOn(hero)).rejects.toThrow(Refusal));

test('a caster may be starving or gorged', async () => {
  for (const nutrition of [0, 2_000]) expect(await notesOn({ nutrition })).not.toMatch(/nutrition/);
});

test('only the attribute that a role casts by is needed', () => {
  const caster = (hero) => spellcasterOf(nethack36, { level: 1, ...hero });
  expect(caster({ role: 'wizard', int: 3 })).toMatchObject({ int: 3, wis: 10 });
  expect(caster({ role: 'priest', wis: 25, level: 30 })).toMatchObject({ int: 10, wis: 25 });
  for (const hero of [{ wis: 12 }, { int: 2 }, { int: 26 }, { int: 12, level: 0 }, { int: 12, level: 31 }])
    expect(() => caster({ role: 'wizard', ...hero })).toThrow(Refusal);
});

test('no school goes past expert', () => {
  expect(skillsOf({ skills: { attack: 'master', healing: 'basic', dagger: 'expert' } })).toEqual({
    attack: 'expert',
    healing: 'basic',
  });
});

test("a hero's own speed is fast, and takes nothing from more", () => {
  const heroes = [{}, { properties: ['speed'] }, { properties: ['speed'], speed: 'very fast' }];
  expect(heroes.map((hero) => speedOf(hero, NO_GEAR))).toEqual(['normal', 'fast', 'very fast']);
});
