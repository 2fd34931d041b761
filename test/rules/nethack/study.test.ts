import { expect, test } from 'vitest';
import { HALL } from '../../support/rule.ts';
import { setUp, timersOf } from '../../support/scripted.ts';

// study_book and learn in spell.c. The book of magic missile takes 2 turns.
const name = 'magic missile';

async function reader({ book = 'blessed', hero = {}, ...more } = {}) {
  const scene = await setUp({
    ...{ rules: 'nethack-3.6', room: HALL, distance: 12, monsters: [{ name: 'jackal' }], ...more },
    hero: {
      role: 'wizard',
      level: 10,
      int: 10,
      hp: 50,
      maxEnergy: 9,
      carrying: [`${book} spellbook of ${name}`],
      ...hero,
    },
  });
  const stepOf = ([line]) => line?.replace(`studied ${name} `, '');
  return {
    ...scene,
    entry: () => scene.game.commands.read.describe(scene.fight, name),
    open: (script) => stepOf(scene.command({ type: 'read', name }, script)),
    readOn: (script = '') => stepOf(scene.run(script, (fight) => scene.game.occupied(fight, fight.hero))),
    tookAction: () => scene.result,
  };
}

test('the menu gives the time and the risk of a book', async () => {
  const { entry, open } = await reader({ book: 'uncursed' });
  expect(entry()).toEqual({
    name,
    aim: 'none',
    cost: '4 actions',
    failPercent: 25,
    detail: 'level 2, uncursed',
  });
  expect(open('75 in 100: yes')).toBe('begun');
});

test.each([
  ['3.6', { memory: { [name]: 2_000 } }, false],
  ['3.6', { memory: { [name]: 2_001 } }, true],
  ['5.0', { spells: [name] }, false],
  ['3.6', { conditions: ['blind'] }, true],
])('in %s a hero with %j is kept from reading: %s', async (version, hero, isBlocked) => {
  const { entry } = await reader({ rules: `nethack-${version}`, hero });
  expect(entry().blocked !== undefined).toBe(isBlocked);
});

test('each action of a reading is taken, and the spell lasts 20,000 turns', async () => {
  const { open, readOn, tookAction, hero } = await reader({ hero: { memory: { [name]: 5 } } });
  open();
  const steps = Array.from({ length: 4 }, () => [readOn(), tookAction()]);
  expect(steps).toEqual([
    [undefined, true],
    [undefined, true],
    ['refreshed', true],
    [undefined, false],
  ]);
  expect(hero.mind.memory).toEqual({ [name]: 20_001 });
});

test('a book is blank after four readings', async () => {
  const { open, readOn } = await reader({ rules: 'nethack-5.0' });
  const ends = Array.from({ length: 5 }, () => [open(), readOn(), readOn(), readOn()].at(-1));
  expect(ends).toEqual(['learnt', 'refreshed', 'refreshed', 'refreshed', expect.stringMatching(/blank/)]);
});

test('an interrupted reading is taken up where it stopped, at no risk', async () => {
  const { open, readOn, tookAction, entry, hero } = await reader({ book: 'uncursed' });
  open('75 in 100: yes');
  readOn();
  hero.hp--;
  expect([readOn(), tookAction(), readOn(), tookAction()]).toEqual(['interrupted', false, undefined, false]);
  expect(entry()).toMatchObject({ cost: '3 actions', failPercent: 0, detail: 'level 2, partly read' });
  expect([open(), readOn(), readOn()]).toEqual(['resumed', undefined, 'learnt']);
});

test('a wound counts from the last action, and not from the first', async () => {
  const { open, readOn, hero } = await reader({ hero: { currentHp: 20 } });
  open();
  hero.hp = 30;
  readOn();
  hero.hp = 29;
  expect(readOn()).toBe('interrupted');
});

test('lenses save an action half of the time', async () => {
  const { open, readOn } = await reader({ hero: { wearing: ['lenses'] } });
  expect([open(), readOn('1 in 2: yes'), readOn()]).toEqual(['begun', undefined, 'learnt']);
});

test.each([
  ['comes within 9 squares', 9, {}, 'interrupted'],
  ['stays 10 away', 10, {}, undefined],
  ['is peaceful', 9, { side: 'peaceful' }, undefined],
  ['is unseen', 9, { invisible: true }, undefined],
])('a reader, when a monster %s', async (_, away, state, step) => {
  const { open, readOn, fight, hero, monster } = await reader();
  open();
  fight.move(Object.assign(monster, state), { x: hero.x + away, y: hero.y });
  expect(readOn()).toBe(step);
});

test.each([
  [1, 'interrupted'],
  [2, undefined],
])('a foe that was %i away from the start: %s', async (distance, step) => {
  const { open, readOn } = await reader({ distance });
  expect([open(), readOn()]).toEqual(['begun', step]);
});

test('sleep stops a reader', async () => {
  const { open, readOn, fight, hero } = await reader();
  open();
  fight.setTimer(hero, 'asleep', 5);
  expect(readOn()).toBe('interrupted');
});

test('confusion ends a reading, and holds the reader for the rest of it', async () => {
  const { open, readOn, entry, fight, hero } = await reader();
  open();
  readOn();
  fight.setTimer(hero, 'confused', 1);
  expect(entry().failPercent).toBe(100);
  expect([readOn('1 in 3: no'), timersOf(hero), hero.mind.memory]).toEqual([
    'muddled',
    { confused: 1, paralyzed: 1 },
    {},
  ]);
});
