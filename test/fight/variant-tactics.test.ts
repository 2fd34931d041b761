import { describe, expect, test } from 'vitest';
import { ask } from '../../src/index.ts';

const HERO = { role: 'valkyrie', level: 10, hp: 80, ac: 0, str: 18, dex: 14, con: 16, int: 10, wis: 10 };
const ROOM = ['###########', '#<........#', '#..@......#', '#.........#', '###########'];

const fight = (rules, steps, hero = {}, monster = 'minotaur', more = {}) =>
  ask({
    ...{ ask: 'fight', rules, hero: { ...HERO, ...hero }, monster: { name: monster } },
    ...{ plan: { steps }, turns: 10, trials: 200, seed: 1, ...more },
  });
const zap = (name, more = {}) => ({ type: 'zap', name, ...more });
const burning = [{ type: 'engrave', name: 'wand of fire' }];
const FIRE = { carrying: ['wand of fire (0:5)'] };

describe.each(['fiqhack', 'dnethack'])('%s', (rules) => {
  const hurt = { currentHp: 20, energy: 1, maxEnergy: 30 };

  test.each([
    ['quaff', 'potion of full healing'],
    ['quaff', 'potion of gain level'],
    ['quaff', 'potion of gain energy'],
    ['read', 'scroll of fire'],
    ['read', 'scroll of earth'],
    ['read', 'scroll of taming'],
    ['eat', 'lizard corpse'],
    ['drop', 'scroll of scare monster'],
    ['throw', 'dagger'],
    ['fire', 'arrow'],
    ['apply', 'unicorn horn'],
    ['put on', 'ring of free action'],
    ['zap', 'wand of teleportation'],
  ])('%s %s is played, and says what it borrowed only if it is done', async (type, name) => {
    const hero = { ...hurt, carrying: [name], wielding: 'bow' };
    const done = await fight(rules, [{ type, name }], hero, 'jackal', { trials: 10 });
    const idle = await fight(rules, [{ type, name, hpBelow: 1 }], hero, 'jackal', { trials: 10 });
    expect(done.assumed.filter((note) => !idle.assumed.includes(note))).toContainEqual(
      expect.stringContaining('as in NetHack 3.6'),
    );
  });

  test('digging down and the stairs are escapes', async () => {
    const dug = await fight(rules, [zap('wand of digging')], { carrying: ['wand of digging (0:3)'] });
    const fled = await fight(rules, [{ type: 'flee' }], {}, 'jackal', { room: ROOM });
    expect([dug.escaped, fled.escaped]).toEqual([1, 1]);
  });

  test('a nalfeshnee would follow up the stairs', async () => {
    const room = ['####', '#<@#', '#.L#', '####'];
    const monsters = [{ name: 'nalfeshnee', at: 'L' }];
    const answer = await fight(rules, [{ type: 'flee' }], {}, '', {
      room,
      monster: undefined,
      monsters,
      turns: 3,
    });
    expect(answer.escaped).toBeLessThan(0.2);
  });

  test('a prayer heals at a seventh, where 3.6 heals at a sixth', async () => {
    const praying = (rules, currentHp) =>
      fight(rules, [{ type: 'pray' }], { canPray: true, hp: 140, level: 10, con: 3, currentHp }, 'minotaur', {
        turns: 4,
      });
    expect((await praying(rules, 20)).death).toBe(0);
    expect((await praying(rules, 22)).death).toBeGreaterThan(0.5);
    expect((await praying('nethack-3.6', 22)).death).toBe(0);
  });

  test('Elbereth holds in Gehennom, and outlasts an attack', async () => {
    // FIQHack's ogre king may cast from afar.
    const monster = rules === 'fiqhack' ? 'minotaur' : 'ogre king';
    const answer = await fight(rules, [...burning, { type: 'attack' }], { ...FIRE, depth: 40 }, monster);
    expect(answer.meanDamage).toBe(0);
  });

  test("a dwarf's blessed genocide of a bugbear's class is fatal", async () => {
    const reading = (race) =>
      fight(
        rules,
        [{ type: 'read', name: 'scroll of genocide' }],
        { race, carrying: ['blessed scroll of genocide'] },
        'bugbear',
        { trials: 5 },
      );
    expect([(await reading('dwarf')).death, (await reading('human')).death]).toEqual([1, 0]);
  });
});

describe('FIQHack', () => {
  const zapping = (wand, wands, monster = 'minotaur', more = {}) =>
    fight(
      'fiqhack',
      [zap(wand.replace(/^(?:blessed|cursed) /, ''))],
      { carrying: [`${wand} (0:1)`], ...(wands && { skills: { wands } }) },
      monster,
      { turns: 1, ...more },
    );

  test('Elbereth scares a minotaur, and no unique monster', async () => {
    expect((await fight('fiqhack', burning, FIRE)).meanDamage).toBe(0);
    expect((await fight('fiqhack', burning, FIRE, 'Cyclops')).death).toBeGreaterThan(0.5);
  });

  test('a wand of death kills only from basic, which a blessing lends', async () => {
    const unskilled = await zapping('wand of death');
    expect(unskilled.win).toBe(0);
    expect(unskilled.assumed).toContainEqual(expect.stringContaining('unskilled with wands'));
    expect((await zapping('wand of death', 'basic')).win).toBeGreaterThan(0.9);
    expect((await zapping('blessed wand of death')).win).toBeGreaterThan(0.9);
  });

  test('an unskilled ray takes at most two fifths of the hit points', async () => {
    const room = [`#${'#'.repeat(20)}#`, `#@${'.'.repeat(19)}#`, `#${'#'.repeat(20)}#`];
    expect((await zapping('wand of fire', undefined, 'newt', { room })).win).toBe(0);
    expect((await zapping('wand of fire', 'basic', 'newt', { room })).win).toBeGreaterThan(0.9);
  });

  test("a skilled ray bursts on a reflecting neighbour, and so on the hero's own head", async () => {
    const more = { monster: { name: 'brown mold', hp: 500, wearing: ['amulet of reflection'] } };
    const answer = await zapping('wand of death', 'skilled', '', more);
    expect(answer.deathByCause['wand of death']).toBeGreaterThan(0.9);
  });

  test('no spell touches a hero whose prayer is heard', async () => {
    const more = { monster: { name: 'lich', spells: ['force bolt', 'magic missile'] }, turns: 2 };
    expect((await fight('fiqhack', [{ type: 'pray' }], { canPray: true }, '', more)).meanDamage).toBe(0);
    expect((await fight('fiqhack', [{ type: 'wait' }], {}, '', more)).meanDamage).toBeGreaterThan(5);
  });

  test('refuses a cursed wand when unskilled', async () => {
    await expect(zapping('cursed wand of fire', 'unskilled')).rejects.toThrow(/explodes in unskilled hands/);
  });
});

describe('dNetHack', () => {
  test('Elbereth scares only orcs and ogres, unless an elf writes it', async () => {
    const harm = async (race, monster) =>
      (await fight('dnethack', burning, { ...FIRE, race }, monster)).meanDamage;
    expect(await harm('human', 'tiger')).toBeGreaterThan(10);
    expect(await harm('elf', 'tiger')).toBe(0);
    expect(await harm('elf', 'minotaur')).toBeGreaterThan(10);
  });

  test("a wand's last charge writes nothing", async () => {
    await expect(fight('dnethack', burning, { carrying: ['wand of fire (0:1)'] })).rejects.toThrow(
      /last charge/,
    );
  });

  test("a scroll of fire goes by the reader's level, and a curse makes it worse", async () => {
    const burn = async (level, blessing) => {
      const hero = { level, carrying: [`${blessing} scroll of fire`] };
      return (
        await fight('dnethack', [{ type: 'read', name: 'scroll of fire' }], hero, 'brown mold', { turns: 1 })
      ).meanDamage;
    };
    expect(await burn(3, 'uncursed')).toBeLessThan(4);
    expect(await burn(30, 'uncursed')).toBeGreaterThan(25);
    expect(await burn(30, 'cursed')).toBeGreaterThan(44);
  });

  test('a monster that casts nothing has a threat, on borrowed figures', async () => {
    const query = { ask: 'exposure', rules: 'dnethack', hero: HERO, trials: 100 };
    const answer = await ask({ ...query, monster: { name: 'minotaur' } });
    expect(answer.death).toBe(0);
    expect(answer.fight.death).toBeGreaterThan(0.9);
    expect(answer.assumed).toContainEqual(expect.stringContaining('3.4'));
    await expect(ask({ ...query, monster: { name: 'minotaru' } })).rejects.toThrow(/did you mean 'minotaur'/);
  });
});
