import { describe, expect, test } from 'vitest';
import { grant } from '../../../src/games/tome/fight/boons.ts';
import { elementAtMonster } from '../../../src/games/tome/fight/element-at-monster.ts';
import { hurtHero, wound } from '../../../src/games/tome/fight/hero-harm.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { DAMAGING, HINDERING } from '../../../src/games/tome/schools/attacks.ts';
import { spellsLinger } from '../../../src/games/tome/schools/cast-command.ts';
import { launchAll, SPELL_EFFECTS } from '../../../src/games/tome/schools/effects.ts';
import { scaleOf } from '../../../src/games/tome/schools/levels.ts';
import { isRepelled, retort } from '../../../src/games/tome/schools/shields.ts';
import { slayMultiplier } from '../../../src/games/tome/slays.ts';
import { timersOf } from '../../support/scripted.ts';
import { lost, scene, table, timed } from './scene.ts';

// The expected figures are those of the spells in lib/scpt. At level 50, each growth is its whole figure.

function work(fight, name, level, at = fight.monsters()[0]) {
  const effect = SPELL_EFFECTS.get(name);
  const cast = { rules: tome23, fight, name, at, level: scaleOf(100 * level) };
  if (effect.attacks) launchAll(cast, effect.attacks);
  (effect.work ?? effect.sing)?.(cast);
  return timersOf(fight.hero);
}
const spell = (name, level, more = {}) => ({ does: (fight) => work(fight, name, level), ...more });
const shield = (ac, kind?, count?, sides?) => ({
  ac,
  boons: { shielded: kind ? { retort: { kind, count, sides } } : {} },
});
const having = (...properties) => ({ properties: new Set(properties) });

// biome-ignore format: a table
describe('a protective spell', () => table(undefined, [
  ['stone skin', spell('stone skin', 50), '1d10=4', { result: { shielded: 114 }, hero: shield(60, 'bash', 7, 8) }],
  ['stone skin hits back from level 25', spell('stone skin', 25), '1d10=4', { hero: shield(35, 'bash', 4, 5) }],
  ['fiery shield', spell('fiery shield', 50), '1d20=4', { result: { shielded: 84 }, hero: shield(10, 'great fire', 15, 12) }],
  ['fiery shield is plain fire at level 7', spell('fiery shield', 7), '1d20=4', { hero: shield(10, 'fire', 6, 6) }],
  ['and great fire at 8', spell('fiery shield', 8), '1d20=4', { hero: shield(10, 'great fire', 6, 6) }],
  ['armor of fear', spell('armor of fear', 50), '1d10=4', { result: { shielded: 114 }, hero: shield(10, 'fear', 8, 25) }],
  ['doom shield', spell('doom shield', 50), '1d10=4', { result: { shielded: 124 }, hero: shield(-200, 'bash', 15, 25) }],
  ['wind shield', spell('wind shield', 50), '1d20=4', { result: { shielded: 64, 'protected from evil': 64 }, hero: shield(30, 'bash', 3, 7) }],
  ['wind shield has no armour at level 9', spell('wind shield', 9), '1d20=4', { hero: { ac: 0 } }],
  ['and some at 10', spell('wind shield', 10), '1d20=4', { hero: { ac: 6 } }],
  ['elemental shield skips a ward that holds', spell('elemental shield', 50, { is: timed('warded against cold') }), '1d10=1, 1d10=2, 1d10=3', {
    result: { 'warded against fire': 66, 'warded against cold': 9, 'warded against lightning': 67, 'warded against acid': 68 },
    hero: having('fire opposition', 'shock opposition', 'acid opposition'),
  }],
  ['poison blood', spell('poison blood', 50), '1d30=4, 1d30=5', { result: { 'warded against poison': 54, venomous: 55 }, hero: having('poison opposition') }],
  ['poison blood spares the weapon at level 14', spell('poison blood', 14), '1d30=4', { result: { 'warded against poison': 36 } }],
  ['disruption shield', spell('disruption shield', 4), '1d5=2', { result: { 'shielded by mana': 6 }, hero: { ac: 0 } }],
  ['is a globe from level 5', spell('disruption shield', 5), '1d5=2', { result: { invulnerable: 6 }, hero: { ac: 100 } }],
  ['that lasts longer', spell('disruption shield', 50), '1d5=2', { result: { invulnerable: 15 } }],
  ['essence of speed', spell('essence of speed', 50), '1d10=4', { result: { hasted: 64 }, hero: { speed: 25 } }],
  ['invisibility', spell('invisibility', 50), '1d20=4', { result: { invisible: 69 }, hero: { boons: { invisible: { power: 70 } } } }],
  ['regeneration', spell('regeneration', 50), '1d10=4', { result: { regenerating: 59 }, hero: { boons: { regenerating: { power: 1000 } } } }],
  ['wings of winds', spell('wings of winds', 50), '1d10=4', { result: { levitating: 34 }, hero: having('levitation') }],
  ['wraithform', spell('wraithform', 50), '1d30=4', { result: { wraithlike: 64 }, hero: { ac: 50, ...having('reflection', 'wraith form') } }],
  ['demon cloak', spell('demon cloak', 50), '1d5=4', { result: { reflecting: 24 }, hero: having('reflection') }],
  ["ent's potion adds to heroism", spell("ent's potion", 50, { is: timed('heroic') }), '1d25=4', { result: { heroic: 78 }, hero: { maxHp: 510, hp: 500, weapon: { toHit: 12 } } }],
  ['it ends fear from level 5', spell("ent's potion", 5, { is: timed('afraid') }), '', { hero: { timers: [] } }],
  ['and not before', spell("ent's potion", 4, { is: timed('afraid') }), '', { result: { afraid: 9 } }],
  ["manwe's blessing", spell("manwe's blessing", 50), '1d40=4', { result: { blessed: 104, holy: 104 }, hero: { ac: -5, luck: 5, maxHp: 540, weapon: { toHit: 46 }, ...having('fear resistance', 'hold life') } }],
  ['only blesses at level 9', spell("manwe's blessing", 9), '1d40=4', { hero: { ac: 5, maxHp: 500, weapon: { toHit: 10 } } }],
  ['divine aim', spell('divine aim', 50), '1d10=4', { result: { 'sure of aim': 54 }, hero: { weapon: { toHit: 15, toDam: 15 } }, note: /critical/ }],
  ['see the music', spell('see the music', 50, { is: timed('blinded') }), '1d20=4', { hero: { timers: [{ turns: 114 }], ...having('see invisible') } }],
  ['sense hidden', spell('sense hidden', 50), '1d20=4', { result: { 'seeing the invisible': 54 } }],
  ['sense monsters', spell('sense monsters', 50), '1d10=4', { result: { telepathic: 34 } }],
  ['heroic ballad', spell('heroic ballad(ii)', 25), '', { result: { heroic: 5, berserk: 5, 'sure of aim': 5, 'warded against chaos': 5 } }],
  ['hobbit melodies', spell('hobbit melodies(iii)', 50), '', { result: { hasted: 5 }, hero: { ac: 60, speed: 17 } }],
]));

const HURT = { is: { hp: 100 } };
const AILING = { poisoned: 21, cut: 30, stunned: 8 };

// biome-ignore format: a table
describe('a spell that heals or cures', () => table(undefined, [
  ['healing', spell('healing', 50, HURT), '', { hero: { hp: 350 } }],
  ['flow of life', spell('flow of life(ii)', 50, HURT), '', { hero: { hp: 207 } }],
  ['recovery halves poison', spell('recovery', 4, { is: AILING }), '', { hero: { poisoned: 10, cut: 30 } }],
  ['and from level 5 ends it, and cuts', spell('recovery', 5, { is: AILING }), '', { hero: { poisoned: 0, cut: 0, stunned: 8 } }],
  ['disperse magic leaves confusion at level 4', spell('disperse magic', 4, { is: timed('confused') }), '', { result: { confused: 9 } }],
  ['and ends it at 5', spell('disperse magic', 5, { is: timed('confused') }), '', { hero: { timers: [] } }],
  ['it ends slowing at 10', spell('disperse magic', 10, { is: { ...timed('slowed'), ...AILING, speed: -10 } }), '', { hero: { speed: 0, cut: 30 } }],
  ['and cuts and stuns at 15', spell('disperse magic', 15, { is: AILING }), '', { hero: { poisoned: 21, cut: 0, stunned: 0 } }],
  ['ambarkanta leaves the level', spell('ambarkanta(iv)', 1), '', { hero: { gone: true, hp: 500 } }],
]));

// biome-ignore format: a table
test.each([
  ['confuse', 14, [['bolt', 52, 0]]], ['confuse', 15, [['ball', 55, 3]]], ['confuse', 35, [['all in sight', 115, 0]]],
  ['stun', 19, [['bolt', 67, 0]]], ['stun', 50, [['ball', 160, 3]]],
  ['slow monster', 19, [['bolt', 100, 0]]], ['slow monster', 20, [['ball', 104, 1]]],
  ['teleport away', 9, [['beam', 100]]], ['teleport away', 10, [['ball', 100, 4]]], ['teleport away', 20, [['all in sight', 100]]],
  ['banishment', 14, [['all in sight', 84]]], ['banishment', 50, [['all in sight', 200], ['all in sight', 140]]],
  ['blow(i)', 50, [['burst', { count: 12, sides: 44 }, 13]]],
])('%s at level %i', (name, level, expected) => {
  const attacks = (HINDERING.get(name) ?? DAMAGING.get(name))(scaleOf(100 * level));
  expect(attacks.map(({ shape, amount, radius }) => [shape, amount, radius].filter((one) => one !== undefined))).toEqual(expected);
});

const dose = (element, amount, foe = {}) => ({
  foe,
  does: (fight, { monster }) => elementAtMonster(tome23, fight, monster, { element, amount }),
});

// project_m in spells1.c. The monster is of level 20, as is the hero.
// biome-ignore format: a table
describe("a school's element", () => table(undefined, [
  ['confusing', dose('bewilderment', 40), '9 in 30: no, 3d20=30', { foe: { confused: 31, hp: 200 } }],
  ['is saved against', dose('bewilderment', 40), '9 in 30: yes', { foe: { confused: 0 } }],
  ['stunning', dose('stun', 40), '9 in 30: no, 5d40=60', { foe: { stunned: 61 } }],
  ['stasis holds even the sleepless', dose('stasis', 40, { flags: ['no sleep'] }), '9 in 30: no', { foe: { asleep: 500 } }],
  ['but no unique', dose('stasis', 40, { flags: ['unique'] }), '', { foe: { asleep: 0 } }],
  ['unbreathing may poison', dose('unbreathing', 40), '15 in 100: yes, 1d11=3', { foe: { hp: 160, poisoned: 13 } }],
  ['holy fire leaves a good pet be', dose('holy fire', 40, { side: 'hero', flags: ['good'] }), '', { foe: { hp: 200, side: 'hero' } }],
  ['nothing harms a death orb', dose('mana', 40, { flags: ['death orb'] }), '', { foe: { hp: 200 }, told: /immune/ }],
]));

const under = (boon, does, more = {}) => ({
  ...more,
  does(fight, made) {
    grant(
      fight,
      boon.kind ? 'shielded' : boon,
      9,
      boon.kind ? { retort: { count: 3, sides: 10, ...boon } } : undefined,
    );
    return does(fight, made.monster);
  },
});
const hit = (damage) => (fight) => hurtHero(fight, damage, 'a test');

// take_hit in spells1.c, and make_attack_normal in melee1.c.
// biome-ignore format: a table
describe('a shield', () => table(undefined, [
  ['the globe stops twelve hits in thirteen', under('invulnerable', hit(50)), '1 in 13: no', { hero: { hp: 500 } }],
  ['and not the other', under('invulnerable', hit(50)), '1 in 13: yes', { hero: { hp: 450 } }],
  ['mana pays double', under('shielded by mana', hit(20), { is: { mana: 50 } }), '', { hero: { hp: 500, mana: 10 } }],
  ['until it is gone', under('shielded by mana', hit(40), { is: { mana: 51 } }), '', { hero: { hp: 485, mana: 0 } }],
  ['evil is repelled', under('protected from evil', isRepelled, { foe: { flags: ['evil'] } }), '69 in 100: yes', { result: true }],
  ['unless of a higher level', under('protected from evil', isRepelled, { foe: { flags: ['evil'], level: 21 } }), '', { result: false }],
  ['and nothing else is', under('protected from evil', isRepelled), '', { result: false }],
  ['plain fire spares the immune', under({ kind: 'fire' }, retort, { foe: { flags: ['immune to fire'] } }), '', { foe: { hp: 200 } }],
  ['great fire does not', under({ kind: 'great fire' }, retort, { foe: { flags: ['immune to fire'] } }), '3d10=12', { foe: { hp: 188 } }],
  ['fear must beat the level', under({ kind: 'fear' }, retort), '3d10=20', { foe: { afraid: 0, hp: 200 } }],
  ['and then lasts as many turns as its dice', under({ kind: 'fear' }, retort), '3d10=21', { foe: { afraid: 3 } }],
  ['an Ent is never stunned', { hero: { race: 'Ent' }, does: (fight) => wound(tome23, fight, 'stunned', 20) }, '', { hero: { stunned: 0 } }],
  ['nor a spectre cut', { hero: { race: 'spectre human' }, does: (fight) => wound(tome23, fight, 'cut', 20) }, '', { hero: { cut: 0 } }],
]));

test('a boon takes back only what it gave', async () => {
  const { hero, run, upkeep } = await scene({}, { properties: ['reflection'] });
  run('', (fight) => {
    for (const [boon, turns] of [
      ['heroic', 1],
      ['berserk', 2],
      ['reflecting', 1],
    ])
      grant(fight, boon, turns);
    hero.hp = hero.maxHp;
  });
  upkeep();
  expect(hero).toMatchObject({ maxHp: 530, hp: 530, ...having('reflection', 'fear resistance') });
  upkeep();
  expect(hero).toMatchObject({ maxHp: 500, hp: 500, ac: 0, weapon: { toHit: 0 }, ...having('reflection') });
});

// Int 18 gives 6 points, and a least failure of 6%.
const mage = (spells, skills, more = {}) => ({ int: 18, maxMana: 100, spells, skills, ...more });
const cast = (name, type = 'cast') => ({
  type,
  name,
  ...(/thrust|cloud|geyser/.test(name) && { direction: 'east' }),
});

describe('casting', () => {
  const THRUSTER = mage(['manathrust', 'remove curses', 'disruption shield'], { mana: 10 });

  test('a failure costs as much as a success', async () => {
    const { hero, monster, command } = await scene({ east: 4 }, THRUSTER);
    command(cast('manathrust'), '6 in 100: yes');
    command(cast('manathrust'), '6 in 100: no, 13d5=40');
    expect([hero.mana, lost(monster)]).toEqual([90, 40]);
  });

  test('a mage staff saves a fifth of the action', async () => {
    const { hero, command } = await scene({}, { ...THRUSTER, wielding: 'mage staff' });
    const before = hero.movement;
    command(cast('manathrust'), '6 in 100: yes');
    expect(hero.movement - before).toBe(20);
  });

  test('each point of mana that is lacking adds 15', async () => {
    const { hero, command } = await scene({}, { ...THRUSTER, energy: 3 });
    expect(() => command(cast('manathrust'))).toThrow(/too little mana/);
    command(cast('manathrust', 'overexert'), '30 in 100: yes');
    expect(hero.mana).toBe(0);
  });

  test('what cannot be cast says why', async () => {
    const { hero, command } = await scene({}, THRUSTER);
    expect(() => command(cast('disruption shield'))).toThrow(/to level 1/);
    expect(() => command(cast('remove curses'))).toThrow(/not modelled/);
    for (const condition of ['blinded', 'confused']) {
      Object.assign(hero, timed(condition));
      expect(() => command(cast('manathrust'))).toThrow(condition);
    }
  });

  test('a spell or a blow ends the globe', async () => {
    const { hero, run, command } = await scene({}, THRUSTER);
    for (const [order, script] of [
      [cast('manathrust'), '6 in 100: yes'],
      [{ type: 'attack', direction: 'east' }, '10 in 100: yes, 1 in 2: no'],
    ]) {
      run('', (fight) => grant(fight, 'invulnerable', 5));
      command(order, script);
      expect([hero.ac, hero.timers]).toEqual([0, []]);
    }
  });

  test("a god's spell is paid in piety, even blind", async () => {
    const priest = mage(
      ['see the music'],
      { prayer: 10 },
      { wis: 18, god: 'eru', piety: 500, conditions: ['blinded'] },
    );
    const { hero, command } = await scene({}, priest);
    command(cast('see the music'), '6 in 100: yes');
    expect([hero.piety, hero.mana]).toEqual([490, 100]);
  });

  test('a song works each turn until its mana is lacking', async () => {
    const bard = mage(['harp'], { music: 16 }, { cha: 18, energy: 25, currentHp: 100 });
    const { hero, command, upkeep } = await scene({}, bard, { setting: { healing: false } });
    command(cast('flow of life(ii)'), '6 in 100: no');
    for (let turn = 0; turn < 3; turn++) upkeep();
    expect([hero.hp, hero.song]).toEqual([154, undefined]);
  });

  test('teleportation is quicker with each level', async () => {
    const { hero, run } = await scene({}, {}, { setting: { moves: false } });
    const before = hero.movement;
    run('', (fight) => work(fight, 'teleportation', 5));
    expect(hero.movement - before).toBe(-20);
  });

  test('stone prison walls in the hero, and names what could come through', async () => {
    const { fight, hero, monster, run } = await scene({ east: 3, flags: ['passes walls'] });
    run('', () => work(fight, 'stone prison', 1));
    expect(fight.board.around(hero, 2).filter((square) => fight.board.isWall(square))).toHaveLength(8);
    expect([fight.board.isWall(hero), fight.board.hasLine(hero, monster)]).toEqual([false, false]);
    expect([...fight.leftOut]).toContain('a monster that comes through a stone prison');
  });

  test("genocide takes the nearest foe's kin, but no unique", async () => {
    const { fight, hero, monsters, run } = await scene({ flags: ['unique'] }, {}, { others: [2, 3, 4] });
    monsters[3].glyph = 'q';
    run('2d4=5', () => work(fight, 'genocide', 1));
    expect([monsters.map(({ gone }) => gone), lost(hero)]).toEqual([[false, true, true, false], 5]);
  });

  test('a geyser may go on through a monster', async () => {
    const { monsters, run } = await scene({ east: 2 }, {}, { others: [4] });
    run('2d10=9, 34 in 100: no, 2d10=5, 34 in 100: yes', (fight) =>
      [1, 2].map(() => work(fight, 'geyser', 10)),
    );
    expect(monsters.map(lost)).toEqual([14, 5]);
  });
});

describe('a lasting spell', () => {
  const turns = (count) => (fight) => Array.from({ length: count }, () => spellsLinger(tome23, fight));

  test('weakens with distance only as it is cast, and ends', async () => {
    const { hero, monster, run } = await scene({ east: 2 });
    run('', (fight) => work(fight, 'vapor', 5));
    expect(lost(monster)).toBe(2);
    run('', turns(7));
    expect([lost(monster), hero.lasting]).toEqual([27, []]);
  });

  test('takes the squares of an older one', async () => {
    const { monster, run } = await scene({ east: 2 });
    run('', (fight) => [work(fight, 'vapor', 5), work(fight, 'firewall', 1), turns(1)(fight)]);
    expect(lost(monster)).toBe(2 + 43 + 43);
  });

  test('a storm follows the hero, a turn behind', async () => {
    const { hero, monster, run } = await scene({ east: 5 });
    run('', (fight) => [work(fight, 'ice storm', 1), fight.move(hero, { x: 9, y: 4 }), turns(1)(fight)]);
    expect(lost(monster)).toBe(0);
    run('', turns(1));
    expect(lost(monster)).toBe(84);
  });

  test('thunder picks one foe, and spares pets', async () => {
    const { monsters, run } = await scene({ east: 2, side: 'hero' }, {}, { others: [4, 6] });
    run('1d10=3, 6d11=31, one of 2: #2, 50 in 80: no', (fight) => [
      work(fight, 'thunderstorm', 1),
      turns(1)(fight),
    ]);
    expect(monsters.map(lost)).toEqual([0, 0, 30]);
  });
});

// tot_dam_aux in cmd1.c.
// biome-ignore format: a table
test.each([
  [['slay evil'], ['evil'], 2], [['slay evil'], ['orc'], 1], [['slay evil', 'slay orc'], ['evil', 'orc'], 3],
  [['kill dragon'], ['dragon'], 5], [['fire brand'], [], 3], [['fire brand'], ['hurt by fire'], 6], [['fire brand'], ['immune to fire'], 1],
])('%j against %j multiplies by %i', (slays, flags, times) => expect(slayMultiplier(slays, { flags })).toBe(times));

test('a slay multiplies the dice, and not the bonus', async () => {
  const armed = { weapon: { dice: 2, sides: 5, toDam: 4 }, slays: ['slay orc'] };
  const { monster, command } = await scene({ flags: ['orc'] }, armed);
  command({ type: 'attack', direction: 'east' }, '10 in 100: no, 2d5=7');
  expect(lost(monster)).toBe(25);
});
