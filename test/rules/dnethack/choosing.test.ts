import { describe, expect, test } from 'vitest';
import { bendCooldown } from '../../../src/games/dnethack/monster-magic/cooldown.ts';
import { armorClassOf } from '../../../src/games/dnethack/monster-magic/facts.ts';
import { keyClasses } from '../../../src/games/dnethack/monster-magic/keys.ts';
import { drawOwn } from '../../../src/games/dnethack/monster-magic/own-lists.ts';
import { uselessnessOf } from '../../../src/games/dnethack/monster-magic/useless.ts';
import { dnethack323 } from '../../../src/games/dnethack/versions/3.23.ts';
import { dnethackClassic } from '../../../src/games/dnethack/versions/classic.ts';
import { setUp, underScript } from '../../support/scripted.ts';
import { casterIn, map, rules } from './scene.ts';

function caster(name, ...given) {
  const states = new Set(given);
  const species = dnethackClassic.tables.monsters.find((one) => one.name === name);
  return { species, states, is: (state) => states.has(state), become: (state) => states.add(state) };
}

// spell_would_be_useless in mcastu.c.
describe('useless spells', () => {
  const isUseless = (spell, by, has = [], stats = {}) =>
    underScript('', (dice) =>
      uselessnessOf(spell)(dice, by, {
        has: (quality) => has.includes(quality),
        suffers: (affliction) => has.includes(affliction),
        stat: (name) => ({ str: 17, energy: 5, ...stats })[name],
      }),
    );
  const lich = caster('lich');
  const SUMMONSES = ['summon monsters', 'summon insects', 'summon sphere', 'summon angel', 'raise dead'];

  // biome-ignore format: a table
  test.each([
    ['turn to stone', 'stoning resistance'], ['turn to stone', 'stoning'], ['acid rain', 'stoning'],
    ['web', 'Sting'], ['web', 'bad ground for a web'], ['web', 'webbed'], ['web', 'inPit'],
    ['earthquake', 'off the ground'], ['earthquake', 'inPit'], ['nightmare', 'hallucinating'], ['strangle', 'strangled'],
  ])('%s, against %s', (spell, quality) => {
    expect([isUseless(spell, lich), isUseless(spell, lich, [quality])]).toEqual([false, true]);
  });

  // biome-ignore format: a table
  test.each([
    ...SUMMONSES.flatMap((spell) => [[spell, 'peaceful'], [spell, 'out of sight']]),
    ...['lightning bolt', 'sleep', 'magic missile', 'cone of cold'].map((spell) => [spell, 'out of line']),
    ['summon angel', 'in gehennom'], ['aggravate monsters', 'peaceful'],
  ])('%s, from one who is %s', (spell, state) => {
    expect([isUseless(spell, lich), isUseless(spell, caster('lich', state))]).toEqual([false, true]);
  });

  // biome-ignore format: a table
  test.each(Object.entries({
    'magic resistance': ['magic missile', 'destroy armor', 'paralyze', 'confusion', 'stun', 'drain energy'],
    reflection: ['magic missile', 'sleep', 'cone of cold', 'lightning bolt'],
    'free action': ['stun', 'paralyze'], 'fire resistance': ['fire pillar'], 'cold resistance': ['cone of cold'],
    'sleep resistance': ['sleep'], 'shock resistance': ['lightning bolt'], 'acid resistance': ['acid rain'],
    'drain resistance': ['drain life'], 'sickness resistance': ['plague'],
  }))('only a prince knows of %s', (defence, spells) => {
    const all = dnethackClassic.tables.monsterSpells.map(({ name }) => name);
    const avoided = (by) => all.filter((spell) => isUseless(spell, by, [defence]) && !isUseless(spell, by));
    expect(avoided(caster('Orcus')).sort()).toEqual(spells.sort());
    expect(avoided(lich)).toEqual([]);
  });

  const wizard = (...states) => caster('Wizard of Yendor', ...states);
  // biome-ignore format: a table
  test.each([
    ['web', true, lich, [], { str: 18 }], ['drain energy', false, lich], ['drain energy', true, lich, [], { energy: 4 }],
    ['destroy weapon', true, lich], ['destroy weapon', false, lich, ['wielded item']],
    ['make visible', true, lich], ['make visible', false, lich, ['intrinsic invisibility']],
    ['make visible', true, caster('Archon'), ['intrinsic invisibility']],
    ['clone wizard', true, lich], ['clone wizard', false, wizard()], ['clone wizard', true, wizard('cloned')],
    ['clone wizard', true, wizard('peaceful')], ['darkness', true, wizard()], ['darkness', false, lich], ['psi bolt', false, wizard()],
  ].map(([spell, useless, ...rest]) => [spell, useless, rest]))('%s, case %#: %s', (spell, useless, rest) => {
    expect(isUseless(spell, ...rest)).toBe(useless);
  });

  // biome-ignore format: a table
  test.each([
    ['off the ground', {}, false], ['off the ground', { properties: ['levitation'] }, true],
    ['wielded item', {}, false], ['wielded item', { wielding: 'dagger' }, true], ['bad ground for a web', {}, false],
  ])('a hero has %s with %j: %s', async (quality, hero, has) => {
    const { fight, monster } = await setUp({ rules, hero: { level: 5, hp: 9, ...hero }, monsters: [{ name: 'lich' }] });
    expect(fight.rules.targetOf(fight, fight.hero, monster).has(quality)).toBe(has);
  });
});

// mattacku in mhitu.c. A cast that begins sets a cooldown of 2.
// biome-ignore format: a table
test.each([
  ['lich', 1, '', false, 1], ['lich', 0, '', true, 2], ['quinon', 1, '', true, 0],
  ['Demogorgon', 1, '2 in 3: yes', true, 2], ['Demogorgon', 1, '2 in 3: no', false, 1], ['Demogorgon', 0, '', true, 2],
  ['elder priest', 1, '1 in 2: yes', true, 2], ['alhoon', 1, '1 in 2: no', false, 1],
  ["Graz'zt", 0, '', true, 4], ["Graz'zt", 1, '', false, 1], ['Asmodeus', 1, '1 in 3: no', true, 2],
])('%s with a cooldown of %i, and "%s"', (name, cooldown, script, casts, after) => {
  const by = { ...caster(name), cooldown };
  const begin = () => (by.cooldown > 0 ? undefined : Object.assign(by, { cooldown: 2 }));
  expect(underScript(script, (dice) => bendCooldown(dice, by, begin)) !== undefined).toBe(casts);
  expect([by.cooldown, by.states.size]).toEqual([after, 0]);
});

test('Asmodeus may stop attacking', () => {
  const by = { ...caster('Asmodeus'), cooldown: 0 };
  const twice = (dice) => [1, 2].map(() => bendCooldown(dice, by, () => 'cast'));
  expect(underScript('1 in 3: yes', twice)).toEqual(['cast', undefined]);
});

// choose_magic_special in mcastu.c.
// biome-ignore format: a table
test.each([
  [14, undefined, '0..5=1', 'low'], [15, undefined, '0..5=2', 'high'], [14, 4, '0..5=5', 'low'], [1, undefined, '', 'low'],
])('a ladder at level %i, wrapping at %s, with "%s"', (level, wrap, script, spell) => {
  const rungs = [[0, 'low'], [2, 'high']].map(([from, name]) => ({ from, spells: { [name]: 1 }, general: {} }));
  const list = { roll: { subtract: 2, divide: 2, wrap }, rungs };
  expect(underScript(script, (dice) => drawOwn(dice, list, level)).spell).toBe(spell);
});

// biome-ignore format: a table
test.each([
  ['classic', ['mage'], 10], ['classic', ['cleric'], 960], ['3.23', ['cleric'], 1920],
])('in %s, the ids of %j fall into %i classes', (version, kinds, classes) => {
  const { tables } = version === 'classic' ? dnethackClassic : dnethack323;
  expect(keyClasses({ mage: tables.mageLists, cleric: tables.clericBlocks }, kinds).size).toBe(classes);
});

test('a psionic list tells ids apart only by what divides them', () => {
  const psionic = { slots: ['psi bolt', { modulus: 3 }], peacefulSlots: [{ modulus: 5 }] };
  expect(keyClasses({ psionic }, ['psionic']).outcomes()).toEqual([1, 3, 5, 15]);
});

// biome-ignore format: a table
test.each([
  [rules, 'lich', 5, 'wizard'], [rules, 'arch-lich', 1, 'negative energy'], ['dnethack-spoiler', 'lich', 5, 'negative energy'],
  ['dnethack-spoiler', 'abbot', 1, 'constructive'], ['dnethack-spoiler', 'abbot', 2, 'destructive'],
])('in %s, %s with id %i holds the %s list', async (rules, name, id, list) => {
  const scene = await setUp({ rules, ...map('@.'), hero: { level: 5, hp: 9 }, monsters: [{ name, id }] });
  const { fight, game, monster } = scene;
  expect(game.status(fight, monster).fields.List).toBe(list);
  monster.side = 'peaceful';
  const kind = name === 'abbot' ? 'cleric' : 'mage';
  expect(fight.rules.casting.listOf(casterIn(scene), kind).name).toBe(name === 'abbot' ? 'peaceful cleric' : 'wizard');
});

test('Dexterity counts towards armour class, rounding towards zero', () => {
  expect([3, 9, 10, 12, 13, 18].map((dex) => armorClassOf(dex, { worn: [] }))).toEqual([
    14, 11, 10, 10, 9, 7,
  ]);
});

// biome-ignore format: a table
test.each([[rules, 1], ['dnethack-spoiler', 10]])('in %s, a lich has %i kinds of id', async (rules, size) => {
  const { fight, monster } = await setUp({ rules, hero: { level: 5, hp: 9 }, monsters: [{ name: 'lich' }] });
  expect(fight.rules.casting.ids(monster.species, ['mage']).size).toBe(size);
});
