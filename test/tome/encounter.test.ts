import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { seededDice } from '../../src/chance/index.ts';
import { tome23 } from '../../src/games/tome/index.ts';
import { isWearable } from '../../src/games/tome/symbiote.ts';
import { ask, openEncounter, resumeEncounter } from '../../src/index.ts';
import { playAtRandom } from '../support/random-play.ts';
import { losses, ofType, open, post, ROOM } from './arena.ts';

const example = (file) => readFileSync(new URL(`../../examples/${file}`, import.meta.url), 'utf8');
const scenario = parse(example('scenarios/tome.yaml'));
const WAIT = { type: 'wait' };
const BESIDE = { x: 3, y: 4 };
const EAST = { type: 'move', direction: 'east' };

function repeat(fight, command, times) {
  return Array.from({ length: times }, () => (fight.outcome ? [] : fight.act(command))).flat();
}

const striker = (effect, dice, more = {}) => ({
  level: 50,
  blows: [{ method: 'touch', effect, dice }],
  hp: 5000,
  at: BESIDE,
  ...more,
});

describe('blows', () => {
  test('a gaze that does no damage kills a hero who lacks free action', async () => {
    const monster = { level: 35, blows: [{ method: 'gaze', effect: 'paralyze', dice: '0d0' }] };
    const query = { ask: 'fight', rules: 'tome', monster, turns: 600, trials: 20 };
    const hero = { level: 20, hp: 100, ac: 20 };
    const bare = await ask({ ...query, hero });
    const free = await ask({ ...query, hero: { ...hero, properties: ['free action'] } });
    expect([bare.death, bare.afflictions.paralyzed]).toEqual([1, 1]);
    expect([free.death, free.meanDamage]).toEqual([0, 0]);
  });

  test('poison takes a point a turn, and wears off by Constitution', async () => {
    const fight = await open({ hp: 500, con: 18 }, [striker('poison', '0d0', { speed: -10 })]);
    const events = repeat(fight, WAIT, 20);
    expect(new Set(ofType(events, 'hurt').map(({ amount, cause }) => `${amount} ${cause}`))).toEqual(
      new Set(['1 poison']),
    );
    expect(fight.view().hero.conditions).toEqual([{ name: expect.stringMatching(/^poisoned \d+/) }]);
  });

  test('enough stun knocks the hero out', async () => {
    const monster = { level: 50, blows: [{ method: 'punch', effect: 'hurt', dice: '50d1' }] };
    const answer = await ask({
      ask: 'fight',
      rules: 'tome',
      hero: { hp: 9999, ac: 0 },
      monster,
      turns: 10,
      trials: 50,
    });
    expect(answer.atEnd.helpless).toBe(1);
    expect(answer.meanHeroActions).toBeLessThan(2);
  });

  test('drained Constitution lowers the most hit points, and lost sanity kills', async () => {
    const drained = await open({ level: 20, hp: 200, con: 20 }, [striker('drain con', '0d0')]);
    repeat(drained, WAIT, 40);
    expect(drained.view().hero.maxHp).toBe(200 - 40 - 50);
    const mad = await open({ sanity: 30 }, [striker('insanity', '20d1')]);
    expect(ofType(repeat(mad, WAIT, 9), 'died')).toMatchObject([{ cause: 'insanity' }]);
  });

  test('a frightened hero strikes no blow, and nor does the symbiote', async () => {
    const fight = await open({ level: 50, savingThrow: 0, symbiote: 'death mold' }, [
      striker('terrify', '0d0'),
    ]);
    repeat(fight, WAIT, 3);
    const events = fight.act(EAST);
    expect(events[0]).toMatchObject({ type: 'hindered', by: 'fear' });
    expect(losses(events)).toEqual({});
  });

  test('an exploder dies of its blow, and its blast falls off', async () => {
    const bomb = striker('hurt', '60d1', { blows: [{ method: 'explode', effect: 'fire', dice: '60d1' }] });
    const fight = await open({ hp: 500, ac: 0 }, [bomb, post({ x: 5, y: 4 })]);
    expect(losses(repeat(fight, WAIT, 3))).toEqual({ 0: 60 + 30, 1: 5001, 2: 20 });
  });

  test('disenchantment wears gear down to +0, and armour class with it', async () => {
    const fight = await open({ ac: 10, wearing: ['+3 cloak'] }, [striker('disenchant', '0d0')]);
    expect(ofType(repeat(fight, WAIT, 150), 'bonusChanged').map(({ to }) => to)).toEqual([2, 1, 0]);
    expect(fight.view().hero.fields.AC).toBe('7');
  });

  test('armour halves acid until it is eaten through', async () => {
    const fight = await open({ hp: 9000, ac: 0, wearing: ['cloak [1,+1]'] }, [striker('acid', '20d1')]);
    const events = [...fight.opening, ...repeat(fight, WAIT, 100)];
    expect(ofType(events, 'hurt').filter(({ amount }) => amount === 10)).toHaveLength(2);
  });

  test('a thief vanishes', async () => {
    const fight = await open({ ac: 0 }, [striker('steal item', '0d0')]);
    expect(ofType(repeat(fight, WAIT, 3), 'moved')[0]).toMatchObject({ actor: { id: 1 }, how: 'teleport' });
  });

  test('an aura burns a hero who strikes, unless immune', async () => {
    const burns = async (properties) => {
      const hero = { level: 50, hp: 900, properties };
      const fight = await open(hero, [{ name: 'fire elemental', hp: 5000, speed: -110, at: BESIDE }]);
      return ofType(repeat(fight, EAST, 3), 'hurt').some(({ actor }) => actor.id === 0);
    };
    expect([await burns([]), await burns(['fire immunity'])]).toEqual([true, false]);
  });

  test('a body that never moves steps by teleporting', async () => {
    const fight = await open({ body: 'floating eye' }, [post({ x: 1, y: 1 })]);
    const [{ how, from, to }] = fight.act(EAST);
    expect([how, to.x >= from.x]).toEqual(['teleport', true]);
  });

  test('the hero lives at 0 hit points', async () => {
    const fight = await open({ hp: 10, ac: 0 }, [striker('hurt', '10d1', { speed: 0 })]);
    while (fight.view().hero.hp > 0) fight.act(WAIT);
    expect(fight.outcome).toBeUndefined();
  });
});

describe('a symbiote', () => {
  const mold = { level: 50, hp: 5000, ac: 0, symbiosis: 50, symbiote: { name: 'death mold', hp: 2000 } };

  test('takes whole hits for the hero', async () => {
    const fight = await open(mold, [striker('hurt', '10d1')]);
    const events = repeat(fight, WAIT, 8);
    const absorbed = ofType(events, 'absorbed').length;
    expect(absorbed).toBeGreaterThan(0);
    expect(fight.view().hero.fields.Symbiote).toBe(`${2000 - 10 * absorbed}/2000`);
    expect(10 * absorbed + losses(events)[0]).toBe(
      10 * ofType(events, 'attacked').filter(({ hit }) => hit).length,
    );
  });

  test('absorbs no more once it has rebelled', async () => {
    const fight = await open({ ...mold, level: 1, symbiosis: 35 }, [striker('hurt', '1d1')]);
    const events = repeat(fight, WAIT, 500);
    const rebellion = events.findIndex(({ type, actor, hit }) => type === 'attacked' && actor.id < 0 && hit);
    expect(ofType(events.slice(0, rebellion), 'absorbed').length).toBeGreaterThan(0);
    expect(ofType(events.slice(rebellion), 'absorbed')).toEqual([]);
  });

  test.each([
    [{ symbiote: 'cave orc' }, /'Cave orc' cannot be worn/],
    [{ symbiote: 'death mould' }, /did you mean 'Death mold'/],
    [{ symbiote: 'death mold', body: 'floating eye' }, /no torso/],
    [{ symbiote: { name: 'death mold', hitPoints: 3 } }, /hero.symbiote.hitPoints is not a known key/],
    [{ carrying: ['scroll of enchant sword'] }, /no scroll 'enchant sword'/],
  ])('%j is refused', async (hero, message) => {
    await expect(open(hero, [post()])).rejects.toThrow(message);
  });
});

describe('a scroll', () => {
  const hero = {
    ac: 10,
    wielding: 'Long Sword (2d5) (-3,+0)',
    wearing: ['Cloak [1,-9]'],
    carrying: ['2 Scrolls of Enchant Weapon To-Hit', 'a scroll of *enchant armor*'],
  };

  test('raises the item and the hero, and is used up', async () => {
    const fight = await open(hero, [post()]);
    const [, raised] = fight.act({ type: 'read', name: 'enchant weapon to-hit' });
    expect(raised).toMatchObject({ item: 'long sword', stat: 'toHit', from: -3, to: -2 });
    const [, { to }] = fight.act({ type: 'read', name: '*enchant armour* on cloak' });
    expect(fight.view().hero.fields.AC).toBe(String(10 + to + 9));
    expect(fight.view().menus).toMatchObject([
      { choices: [{ name: 'enchant weapon to-hit', detail: 'now -2; 1 left' }] },
    ]);
  });

  test('cannot be read blind', async () => {
    const fight = await open(hero, [striker('blind', '0d0')]);
    repeat(fight, WAIT, 3);
    expect(() => fight.act({ type: 'read', name: 'enchant weapon to-hit' })).toThrow(/blinded/);
  });
});

test("a race file's monsters fight, are worn, and survive a save", async () => {
  const races = `${example('r_info.txt')}F:GLOWS\n`;
  const hero = { level: 30, hp: 400, symbiote: 'cellar lichen' };
  const fight = await open(hero, [{ name: 'kiln drake' }], { races });
  repeat(fight, WAIT, 2);
  const resumed = await resumeEncounter(JSON.parse(JSON.stringify(fight.snapshot())));
  const command = { type: 'cast', name: 'acid ball', direction: 'east' };
  expect(resumed.act(command)).toEqual(fight.act(command));
  expect(fight.notModelled).toContainEqual(expect.stringContaining('GLOWS'));
  const query = { ask: 'fight', rules: 'tome', races, hero, monster: { name: 'kiln drake' }, trials: 50 };
  expect((await ask({ ...query, plan: { cast: 'breathe poison', attack: true } })).win).toBeGreaterThan(0.5);
});

test('a stored save still opens, and plays on', async () => {
  const fight = await resumeEncounter(
    JSON.parse(readFileSync(new URL('../formats/save-1-tome.json', import.meta.url), 'utf8')),
  );
  expect(fight.view().hero.fields).toHaveProperty('Symbiote');
  expect(repeat(fight, WAIT, 3).length).toBeGreaterThan(0);
});

describe('random play', () => {
  test.each([1, 2, 3])('of the scenario, with seed %i', async (seed) => {
    expect(ofType(await playAtRandom({ ...scenario, seed }), 'attacked').length).toBeGreaterThan(0);
  });

  test('of random bodies, symbiotes and foes', async () => {
    const dice = seededDice(1);
    const races = tome23.tables.monsters.slice(1);
    const any = (suits = () => true) => ({ index: dice.pick(races.filter(suits)).index });
    for (let seed = 1; seed <= Number(process.env.TOME_FIGHTS ?? 25); seed++) {
      const hero = {
        ...scenario.hero,
        level: dice.between(1, 50),
        symbiosis: dice.between(0, 50),
        maxMana: dice.pick([5, 500]),
        hp: 3000,
        symbiote: any(isWearable),
        body: dice.chance(1, 2) ? any(({ bodyParts }) => bodyParts.torso > 0) : undefined,
      };
      const monsters = [any(), any(), any(), { ...any(), side: dice.pick(['hero', 'peaceful']) }];
      await playAtRandom(
        { rules: 'tome', room: ROOM, seed, hero, monsters, distance: 2, turns: 80 },
        { commands: 40 },
      );
    }
  });
});

test('the scenario assumes little', async () => {
  expect((await openEncounter(scenario)).assumed).toEqual([expect.stringContaining('saving throw')]);
});
