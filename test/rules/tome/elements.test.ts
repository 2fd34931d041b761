import { expect, test } from 'vitest';
import { impactOf } from '../../../src/games/tome/elements.ts';
import { underScript } from '../../support/scripted.ts';

const RESISTS = '1d6=4';

// project_m in spells1.c: 100 of an element, from a hero of level 20 at a monster of level 31.
test.each([
  ['fire', [], '', { damage: 100 }],
  ['fire', ['hurt by fire'], '', { damage: 300 }],
  ['acid', ['immune to acid'], '', { damage: 11 }],
  ['plasma', ['resists plasma'], RESISTS, { damage: 30 }],
  ['nexus', ['resists nexus'], RESISTS, { damage: 30 }],
  ['disenchantment', ['resists disenchantment'], RESISTS, { damage: 30 }],
  ['time', ['breathe time'], RESISTS, { damage: 30 }],
  ['darkness', ['orc'], RESISTS, { damage: 20 }],
  ['darkness', ['hurt by light'], RESISTS, { damage: 20 }],
  ['light', ['breathe light'], RESISTS, { damage: 20 }],
  ['light', ['hurt by light'], '', { damage: 200 }],
  ['poison', [], '25 in 100: yes, 1d11=5', { damage: 100, poison: 15 }],
  ['poison', ['hurt by poison'], '25 in 100: yes, 1d11=5', { damage: 300, poison: 30 }],
  ['poison', ['immune to poison'], '', { damage: 11 }],
  ['ice', [], '33 in 100: yes, 1d15=5, 1d15=7', { damage: 100, cut: 15, stun: 8 }],
  ['ice', ['hurt by cold'], '33 in 100: yes, 1d15=5, 1d15=7', { damage: 300, cut: 30, stun: 8 }],
  ['ice', ['immune to cold'], '1d15=7', { damage: 11, stun: 8 }],
  ['nuke', [], '1 in 3: yes', { damage: 100, polymorphs: true }],
  ['nuke', ['unique'], '1 in 3: yes', { damage: 100 }],
  ['nuke', ['immune to poison'], RESISTS, { damage: 30 }],
  ['nether', ['undead'], '', {}],
  ['nether', ['evil'], '', { damage: 50 }],
  ['nether', ['resists nether', 'evil'], RESISTS, { damage: 30 }],
  ['water', ['resists water'], RESISTS, { damage: 30 }],
  ['chaos', [], '1d11=5', { damage: 100, polymorphs: true, confusion: 10 }],
  ['chaos', ['demon'], `1 in 3: yes, ${RESISTS}, 1d11=5`, { damage: 30, confusion: 10 }],
  ['chaos', ['breathe chaos'], `${RESISTS}, 1d11=5`, { damage: 30 }],
  ['shards', [], '33 in 100: yes, 1d15=5', { damage: 100, cut: 15 }],
  ['shards', ['breathe force'], '33 in 100: yes, 1d15=5', { damage: 100 }],
  ['rocket', [], '12 in 100: yes, 1d15=5', { damage: 100, cut: 15 }],
  ['rocket', ['breathe shards'], '', { damage: 50 }],
  ['sound', [], '50 in 80: yes, 1d15=5', { damage: 100, stun: 15 }],
  ['sound', ['breathe sound'], RESISTS, { damage: 20 }],
  ['confusion', [], '1d15=5', { damage: 100, confusion: 15 }],
  ['confusion', ['no confusion'], '', { damage: 50 }],
  ['confusion', ['breathe confusion'], RESISTS, { damage: 20 }],
  ['force', [], '', { damage: 100, pushes: true }],
  ['inertia', [], '20 in 90: no', { damage: 100, slows: true }],
  ['gravity', [], '20 in 90: yes', { damage: 100, teleport: 10 }],
  [
    'gravity',
    ['resists teleport'],
    '20 in 90: no, 30 in 100: yes, 20 in 90: no, 5d100=50',
    { damage: 100, slows: true, stun: 51 },
  ],
  ['disintegration', ['hurt by rock remover'], '', { damage: 200 }],
  ['disintegration', ['unique'], '0..40=6, 0..19=5', { damage: 12 }],
  ['disintegration', ['unique'], '0..40=5, 0..19=5', { damage: 100 }],
  ['slow', [], '20 in 90: no', { slows: true }],
  ['slow', ['unique'], '', {}],
  ['sleep', [], '20 in 90: no', { sleep: 500 }],
  ['sleep', [], '20 in 90: yes', {}],
  ['fear', [], '20 in 90: no, 3d50=70', { fear: 71 }],
  ['fear', ['no fear'], '', {}],
  ['teleport', [], '', { teleport: 100 }],
  ['teleport', ['resists teleport', 'unique'], '', {}],
  ['raise dead', [], '', { damage: -100 }],
  ['weak darkness', [], '', {}],
  ['mana', [], '', { damage: 100 }],
  ['plasma', [], '', { damage: 100 }],
  ['darkness', [], '', { damage: 100 }],
  ['darkness', ['breathe dark'], RESISTS, { damage: 20 }],
  ['light', [], '', { damage: 100 }],
  ['nether', [], '', { damage: 100 }],
  ['water', [], '', { damage: 100 }],
  ['poison', [], '25 in 100: no', { damage: 100 }],
  ['poison', ['hurt by light'], '', { damage: 100 }],
  ['shards', [], '33 in 100: no', { damage: 100 }],
  ['shards', ['breathe shards'], RESISTS, { damage: 30 }],
  ['sound', [], '50 in 80: no', { damage: 100 }],
  ['sound', ['breathe force'], '50 in 80: yes, 1d15=5', { damage: 100 }],
  ['ice', ['breathe sound'], '33 in 100: no, 1d15=7', { damage: 100 }],
  ['confusion', ['breathe chaos'], '1d15=5', { damage: 100 }],
  ['chaos', ['no confusion'], '1d11=5', { damage: 100, polymorphs: true }],
  ['force', ['breathe force'], RESISTS, { damage: 30, pushes: true }],
  ['inertia', ['breathe inertia'], RESISTS, { damage: 30 }],
  ['gravity', ['breathe gravity'], RESISTS, { damage: 30 }],
  ['gravity', ['resists teleport', 'unique'], '', { damage: 100 }],
  ['disintegration', [], '', { damage: 100 }],
  ['slow', [], '20 in 90: yes', {}],
  ['sleep', ['no sleep'], '', {}],
  ['fear', [], '20 in 90: yes', {}],
  ['fear', ['unique'], '', {}],
])('%s against %j: %s', (element, traits, rolls, expected) => {
  const race = { name: 'Thing', symbol: 't', flags: traits, spells: traits };
  const hit = { element, amount: 100, race, level: 31, heroLevel: 20 };
  const { reaction: _, ...impact } = underScript(rolls, (dice) => impactOf(dice, hit));
  expect(Object.fromEntries(Object.entries(impact).filter(([, value]) => value))).toEqual(expected);
});

// biome-ignore format: a table
test.each([
  ['sound', { byMonster: true }, '1d15=5', { damage: 100, stun: 15 }],
  ['force', { byMonster: true }, '1d15=5', { damage: 100, stun: 5 }],
  ['ice', { distance: 2 }, '33 in 100: yes, 1d15=6, 1d15=7', { damage: 34, cut: 6, stun: 2 }],
  ['water', { symbol: 'E', name: 'Water spirit' }, '', { damage: 0, reaction: 'immune' }],
  ['water', { symbol: 'E', name: 'Air spirit' }, '', { damage: 100 }],
  ['water', { name: 'Wolf' }, '', { damage: 100 }],
  ['fire', { flags: ['hurt by fire'] }, '', { damage: 300, reaction: 'suffers' }],
  ['fire', {}, '', { damage: 100 }],
  ['disintegration', { flags: ['hurt by rock remover'] }, '', { damage: 200, reaction: 'suffers' }],
  ['disintegration', {}, '', { damage: 100 }],
  ['slow', { amount: 5, level: 12 }, '', { damage: 0, reaction: 'resists' }],
  ['slow', { amount: 5, level: 11 }, '', { damage: 0, slows: true }],
])('%s with %j: %s', (element, given, rolls, expected) => {
  const race = { name: 'Thing', symbol: 't', flags: [], spells: [], ...given };
  const hit = { element, amount: 100, race, level: 31, heroLevel: 20, ...given };
  expect(underScript(rolls, (dice) => impactOf(dice, hit))).toEqual(expected);
});
