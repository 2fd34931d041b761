import { expect, test } from 'vitest';
import { chain } from '../../src/chance/index.ts';
import { ask } from '../../src/index.ts';
import { answerOrError } from '../support/cases.ts';

const pick = (rules, monster, more = {}) => ask({ ask: 'pick', rules, monster, ...more });

test("3.6's draw has the odds of the game's own loop", async () => {
  const step = (slot, dice) => (slot <= 24 ? slot : dice.chance(1, 25) ? 0 : dice.below(slot));
  const slots = chain({
    start: -1,
    step: (slot, dice) => (slot < 0 ? dice.below(49) : step(slot, dice)),
  }).after(30);
  const { spells } = await pick('nethack-3.6', { kind: 'mage', level: 49 });
  expect(spells['psi bolt']).toBeCloseTo(slots.chanceOf(0), 14);
  expect(spells['touch of death']).toBeCloseTo(slots.atLeast(20), 14);
});

test('an arch-lich draws clone wizard, but never casts it', async () => {
  expect((await pick('nethack-3.6', { name: 'arch-lich' })).spells['clone wizard']).toBeCloseTo(0.08);
  const cast = await pick('nethack-3.6', { name: 'arch-lich' }, { raw: false });
  expect(cast.spells).not.toHaveProperty('clone wizard');
  expect(cast.discarded.sort()).toEqual(['clone wizard', 'cure self']);
  const seen = { ask: 'pick', rules: 'nethack-3.6', monster: { name: 'arch-lich' }, seen: ['clone wizard'] };
  expect((await answerOrError({ ...seen, raw: false })).error.code).toBe('impossible');
  expect(await answerOrError(seen)).not.toHaveProperty('error');
});

test('what was really cast weighs each list by what it discards', async () => {
  // At level 4, unhurt, stun is 1 of the 3 useful slots of the wizard and negative lists, and 1 of the fourth's 4.
  const { list } = await pick('dnethack-classic', { kind: 'mage', level: 4 }, { raw: false, seen: ['stun'] });
  const total = 0.5 / 3 + 0.2 / 3 + 0.1 / 4;
  expect(list.fourth).toBeCloseTo(0.1 / 4 / total, 12);
});

test('a spell that was seen shows the state of the caster', async () => {
  const after = async (seen) => (await pick('nethack-3.4', { name: 'lich' }, { raw: false, seen })).spells;
  expect(await after(['haste self'])).not.toHaveProperty('haste self');
  expect(await after(['cure self'])).toHaveProperty('cure self');
});

test('a thousand sightings do not underflow', async () => {
  const { list } = await pick(
    'dnethack-3.23',
    { kind: 'mage', level: 24 },
    { seen: Array(1000).fill('drain life') },
  );
  expect(list['negative energy']).toBeCloseTo(2 / 3, 9);
});

test("a cleric's id orders its blocks", async () => {
  const { slots, list } = await pick('dnethack-classic', { kind: 'cleric', level: 18, id: 17 });
  expect(list).toEqual({ constructive: 1 });
  expect(slots.slice(2, 5)).toEqual(['paralyze', 'blindness', 'confusion']);
});
