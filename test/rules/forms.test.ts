import { expect, test } from 'vitest';
import { becomeMonster, polymorphHero } from '../../src/games/hack/forms/hero-form.ts';
import { changeForm } from '../../src/games/hack/forms/monster-form.ts';
import { ask } from '../../src/index.ts';
import { HALL } from '../support/rule.ts';
import { setUp } from '../support/scripted.ts';

// newcham, decide_to_shapeshift and mondead in mon.c; were.c; polyself.c; steal.c; AD_WRAP in mhitu.c.

const HERO = { role: 'tourist', level: 10, depth: 10, hp: 100, str: 12, dex: 12, con: 12, int: 12, cha: 12 };

/** Given hit points keep a shapeshifter in its own shape, and given gear takes the place of a kit. */
async function scene(name, { hero = {}, monster = {}, ...more } = {}) {
  const made = await setUp({
    ...{ rules: 'nethack-3.6', room: HALL, setting: { natural: true }, ...more },
    hero: { ...HERO, ...hero },
    monsters: [{ name, hp: 60, level: 15, carrying: [], ...monster }],
  });
  const species = (called) => made.fight.rules.tables.monsters.find((one) => one.name === called);
  const strikesWith = (type, effect, dice = 0, sides = 0) => {
    made.monster.species = { ...made.monster.species, attacks: [{ type, effect, dice, sides }] };
  };
  return { ...made, species, strikesWith };
}

const names = (items) => items.map((one) => (one.item ?? one).name);

test('a new form has its own level and hit points, of which it keeps its share, and sheds what it cannot wear', async () => {
  const gear = { wearing: ['ring mail', 'helmet'], wielding: 'mace' };
  const { fight, monster, run, species } = await scene('soldier', { monster: gear });
  monster.hp = 30;
  run('7d8=41', () => changeForm(fight, monster, species('wolf')));
  expect(monster).toMatchObject({ name: 'wolf', level: 7, hp: 20, maxHp: 41, ac: 4 });
  expect(names(fight.level.items)).toEqual(['mace', 'helmet']);
});

test('a Rider keeps its form', async () => {
  const { fight, monster, run } = await scene('Death');
  expect(run('', () => changeForm(fight, monster))).toEqual([]);
});

test('a vampire killed as a bat rises whole, once', async () => {
  const { fight, monster, run, species } = await scene('vampire');
  run('1 in 4: no, 7d8=20', () => changeForm(fight, monster));
  expect(monster.name).toBe('vampire bat');
  run('10d8=45', () => fight.hurt(monster, 99, 'test'));
  expect(monster).toMatchObject({ species: species('vampire'), hp: 45, gone: false, trueForm: undefined });
  run('', () => fight.hurt(monster, 99, 'test'));
  expect(monster.gone).toBe(true);
});

test('a vampire is made in another shape, unless the hero is protected', async () => {
  const made = (properties) =>
    scene('vampire', { monster: { hp: undefined, carrying: undefined }, hero: { properties } });
  expect((await made([])).monster.name).toMatch(/bat|fog/);
  expect((await made(['protection from shape changers'])).monster.name).toBe('vampire');
});

test('a 5.0 chameleon rests between changes', async () => {
  const { monster, upkeep } = await scene('chameleon', { rules: 'nethack-5.0' });
  upkeep('1 in 6: no', monster);
  monster.cooldown = 2;
  expect(upkeep('', monster)).toEqual([]);
});

test('a were is met as a human, and a change heals a quarter of its wounds', async () => {
  const { monster, upkeep } = await scene('werewolf');
  monster.hp = 19;
  expect(monster.glyph).toBe('@');
  upkeep('1 in 50: yes', monster);
  expect(monster).toMatchObject({ glyph: 'd', hp: 30, ac: 4 });
});

test('its bite infects one time in four, and the hero lets go of silver', async () => {
  const { hero, monster, upkeep, act, fight } = await scene('werejackal', {
    hero: { wielding: 'silver saber' },
  });
  upkeep('1 in 50: yes', monster);
  act('1 in 30: no, 1 in 10: no, 1d4=2, 1 in 4: yes, 1d10=5');
  expect(hero).toMatchObject({ hp: 93, wereForm: monster.species, gear: { wielded: undefined } });
  expect(names(fight.level.items)).toEqual(['silver saber']);
});

test("the hero's form bursts armour, and gives the hero back when its hit points are gone", async () => {
  const gear = { wearing: ['ring mail', 'helmet'], wielding: 'mace' };
  const { fight, hero, run, species } = await scene('newt', { hero: gear });
  run('500..999=600, 5d8=20', () => becomeMonster(fight, species('werewolf')));
  expect(hero).toMatchObject({ hp: 20, ac: 4, weapon: { dice: 2, sides: 6 } });
  expect(names(fight.level.items)).toEqual(['mace', 'helmet']);
  run('', () => fight.hurt(hero, 500, 'test'));
  expect(hero).toMatchObject({ hp: 100, ac: 10, form: undefined, weapon: undefined, gone: false });
});

test('stoning kills in any form', async () => {
  const { fight, hero, run, species } = await scene('newt');
  run('500..999=600, 5d8=20', () => becomeMonster(fight, species('wolf')));
  run('', () => fight.kill(hero, 'stoning'));
  expect(hero.gone).toBe(true);
});

test('polymorph may be a shock to a weak Constitution, and does nothing to the unchanging', async () => {
  const { fight, hero, run } = await scene('newt');
  run('7 in 20: yes, 1d30=9', () => polymorphHero(fight));
  expect(hero).toMatchObject({ hp: 91, form: undefined });
  const fixed = await scene('newt', { hero: { properties: ['unchanging'] } });
  expect(fixed.run('', () => polymorphHero(fixed.fight))).toEqual(['hero unharmed polymorph unchanging']);
});

test.each([
  ['in a pool', '}', [], true],
  ['in a pool, against magical breathing', '}', ['magical breathing'], false],
  ['on land', '.', [], false],
])('a second wrap %s', async (_title, square, properties, drowns) => {
  const room = ['####', `#@${square}#`, '####'];
  const { hero, monster, act, strikesWith, fight } = await scene('python', { room, hero: { properties } });
  strikesWith('touch', 'wrap');
  hero.heldBy = monster.id;
  act('');
  expect(fight.causeOfDeath).toBe(drowns ? 'drowning' : '');
});

test('an eel is met in a pool, and on a dry map it cannot drown', async () => {
  const query = { ask: 'fight', rules: 'nethack-5.0', setting: 'natural', turns: 30, trials: 200, seed: 1 };
  const cast = { hero: { ...HERO, hp: 900 }, monster: { name: 'giant eel' } };
  expect((await ask({ ...query, ...cast })).deathByCause.drowning).toBeGreaterThan(0.3);
  expect((await ask({ ...query, ...cast, room: HALL })).death).toBe(0);
});

test('a nymph waits while a suit comes off', async () => {
  const { hero, monster, act, strikesWith } = await scene('wood nymph', {
    room: ['####', '#@.#', '####'],
    setting: { natural: true, moves: false },
    hero: { wearing: ['ring mail'] },
  });
  strikesWith('claw', 'steal item');
  act('');
  expect(names(monster.gear.carried)).toEqual(['ring mail']);
  expect(hero).toMatchObject({ ac: 10, timers: [{ name: 'paralyzed', turns: 5 }] });
  expect(monster.fleeing).toBe(false);
});

test('a monkey cannot take a cursed weapon, and runs off with another', async () => {
  for (const [wielding, script, kept] of [
    ['cursed mace', '1 in 2: no', true],
    ['mace', '', false],
  ]) {
    const { hero, monster, act, strikesWith } = await scene('monkey', { hero: { wielding } });
    strikesWith('claw', 'steal item');
    act(script);
    expect([hero.gear.wielded !== undefined, monster.fleeing]).toEqual([kept, !kept]);
  }
});

test('one blow in twenty takes a quest artifact, and what it gave', async () => {
  const { hero, act, strikesWith } = await scene('jackal', {
    hero: { carrying: ['Orb of Detection', 'dagger'] },
  });
  strikesWith('claw', 'steal amulet');
  act('1 in 20: yes');
  expect(names(hero.gear.carried)).toEqual(['dagger']);
  expect(hero.properties.has('magic resistance')).toBe(false);
});

test('a troll rises where it fell, on the turn that was drawn', async () => {
  const { fight, hero, monster, run, upkeep } = await scene('troll');
  run('1 in 37: no, 1 in 37: yes', () => fight.kill(monster, 'test'));
  fight.turn = 3;
  expect(upkeep('', hero)).toEqual([]);
  fight.turn = 4;
  upkeep('7d8=30', hero);
  expect(fight.monsters()).toMatchObject([{ name: 'troll', hp: 30, x: monster.x }]);
});
