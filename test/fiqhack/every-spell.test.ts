import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { playUntilChoice } from '../../src/engine/turns.ts';
import { fiqhack430, fiqhackDev } from '../../src/games/fiqhack/index.ts';
import { setUp } from '../support/scripted.ts';

/** No path of find_item or find_item_single in muse.c leads to these. Charging's is closed by a slip. */
// biome-ignore format: a list
const NEVER = [
  'charging', 'phase', 'light', 'confuse monster', 'wizard lock', 'cause fear', 'clairvoyance', 'detect unseen',
  'levitation', 'restore ability', 'detect treasure', 'magic mapping', 'astral eyesight',
];
/** It is cast only at a lock (find_unlocker), and no fight has one. */
const AT_LOCKS = 'knock';

const HURT = { foe: { hpPercent: 10 } };
const pet = (name) => ({ others: [{ name, side: 'hero', hp: 999, at: { x: 5, y: 2 } }] });

/** What a spell needs besides a hero in sight. */
const OCCASIONS = {
  dig: HURT,
  healing: HURT,
  'extra healing': HURT,
  'teleport away': HURT,
  'cure blindness': { suffers: 'blinded' },
  'cure sickness': { suffers: 'sick' },
  'stone to flesh': pet('stone golem'),
  'turn undead': pet('human zombie'),
  'charm monster': pet('brown mold'),
  'remove curse': { foe: { wearing: ['cursed robe'] } },
  identify: { foe: { carrying: ['dagger'] } },
  jumping: { foe: { at: { x: 14, y: 2 } }, moves: true },
};
/** All that could tempt it at once. */
const TEMPTED = { foe: { hpPercent: 30, carrying: ['wand of striking (0:0)'] }, suffers: 'confused' };

/** The spells that a master of every school casts in 60 turns, knowing only these. */
async function cast(rules, spells, { foe, others = [], suffers, moves = false } = {}) {
  const { fight, monster } = await setUp({
    rules,
    room: ['#'.repeat(17), ...Array(3).fill(`#${'.'.repeat(15)}#`), '#'.repeat(17)],
    setting: { moves, melee: false, summons: false },
    hero: { level: 20, hp: 9_000, at: { x: 2, y: 2 }, properties: ['death resistance'] },
    monsters: [
      { name: 'wizard', level: 30, hp: 900, energy: 999, spells, at: { x: 6, y: 2 }, ...foe },
      ...others,
    ],
  });
  monster.repertoire = monster.repertoire.map((known) => ({ ...known, success: 100, cost: 5 }));
  if (suffers) fight.setTimer(monster, suffers, 20);
  const seen = new Set();
  fight.dice = seededDice(1);
  fight.emit = ({ type, spell }) => type === 'cast' && seen.add(spell);
  while (!fight.outcome && seen.size === 0) playUntilChoice(fight, 60);
  return [...seen];
}

describe.each([
  [fiqhack430, [...NEVER, 'jumping']],
  [fiqhackDev, NEVER],
])('in $0.id', ({ id, tables }, never) => {
  const names = tables.spells.map(({ name }) => name).filter((name) => name !== AT_LOCKS);

  test.each(names.filter((name) => !never.includes(name)))('%s is cast in some fight', async (name) => {
    expect(await cast(id, [name], OCCASIONS[name])).toEqual([name]);
  });

  test('so is double trouble', async () => {
    expect(await cast(id, [], { foe: { name: 'Wizard of Yendor' } })).toEqual(['double trouble']);
  });

  test('the rest are never cast, as in the game', async () => {
    for (const occasion of [{}, TEMPTED, OCCASIONS.jumping])
      expect(await cast(id, [...never, AT_LOCKS], occasion)).toEqual([]);
  });
});
