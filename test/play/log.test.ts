import { expect, test } from 'vitest';
import { openEncounter } from '../../src/index.ts';
import { logOf } from '../../src/present/events/log.ts';

const WIZARD = { role: 'wizard', level: 20, hp: 400, maxEnergy: 400, int: 20, wis: 20, ac: 10 };
const WAIT = { type: 'wait' };

const open = (scenario) => openEncounter({ rules: 'nethack-3.6', hero: WIZARD, ...scenario });
const told = (events) => logOf(events).map(({ text }) => text);

test('a wound has its cause, unless that is just the blow before it', () => {
  const [hero, ant] = [
    { id: 0, name: 'hero' },
    { id: 1, name: 'soldier ant' },
  ];
  const events = [
    { type: 'attacked', actor: ant, target: hero, attack: 'sting', hit: true },
    { type: 'hurt', actor: hero, amount: 9, cause: 'poison' },
    { type: 'hurt', actor: hero, amount: 4, cause: 'soldier ant' },
    { type: 'attacked', actor: hero, target: ant, attack: 'weapon', hit: false },
    { type: 'hurt', actor: hero, amount: 1, cause: 'soldier ant' },
  ];
  expect(told(events.map((event) => ({ ...event, turn: 1 })))).toEqual([
    'The soldier ant stings you.',
    'You lose 9 hit points (poison).',
    'You lose 4 hit points.',
    'You miss the soldier ant.',
    'You lose 1 hit point (soldier ant).',
  ]);
});

test('a ray that ends before its target says so, and one that arrives or is off the line does not', async () => {
  // A ray goes 7 to 13 squares.
  for (const [distance, direction, isShort] of [
    [14, 'east', true],
    [7, 'east', false],
    [14, 'west', false],
  ]) {
    const hero = { ...WIZARD, spells: ['magic missile'] };
    const fight = await open({ hero, distance, monsters: [{ name: 'yellow mold' }] });
    const log = told(fight.act({ type: 'cast', name: 'magic missile', direction }));
    expect(log.includes('The magic missile falls short of the yellow mold.')).toBe(isShort);
  }
});

test('hit points that go with a level are told', async () => {
  const fight = await open({ distance: 1, monsters: [{ name: 'wraith' }] });
  let fallen = 0;
  while (fallen === 0 && !fight.outcome) {
    const before = fight.view().hero.hp;
    const events = fight.act(WAIT);
    const sum = (part) => events.reduce((total, event) => total + (part(event) || 0), 0);
    fallen = sum(({ what, by }) => what === 'hit points' && -by);
    expect(fallen + sum(({ type, amount }) => type === 'hurt' && amount)).toBeGreaterThanOrEqual(
      before - fight.view().hero.hp,
    );
    if (fallen > 0) expect(told(events)).toContain(`Your hit points fall by ${fallen}.`);
  }
  expect(fallen).toBeGreaterThan(0);
});

test('all that a maintained protection gains is told', async () => {
  const hero = { ...WIZARD, role: 'priest', spells: ['protection'] };
  const fight = await open({ rules: 'fiqhack-4.3.0', hero, monsters: [{ name: 'yellow mold' }] });
  const events = [{ type: 'maintain', name: 'protection' }, WAIT, WAIT, WAIT].flatMap((one) =>
    fight.act(one),
  );
  const gains = events.filter(({ what, actor }) => what === 'armour class' && actor.id === 0);
  expect(gains.length).toBeGreaterThan(1);
  expect(gains.reduce((ac, { by }) => ac + by, WIZARD.ac)).toBe(Number(fight.view().hero.fields.AC));
});
