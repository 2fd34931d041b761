import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { useItem } from '../../../src/games/fiqhack/fight/items/using.ts';
import { castSpell } from '../../../src/games/fiqhack/fight/spells/casting.ts';
import { decide } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { timersOf } from '../../support/scripted.ts';
import { SELF, scene } from './scene.ts';

// spelleffects, maintenance_pw_drain and cast_protection in dev's spell.c, and create_critters in its makemon.c.

async function caster(fields) {
  const made = await scene(
    { name: 'lich', level: 11, east: 3, ...fields },
    { depth: 10 },
    { rules: 'fiqhack-dev' },
  );
  const { monster, fight } = made;
  monster.energy = monster.maxEnergy = 90;
  const casts = (known = monster.repertoire[0]) =>
    castSpell(fight, monster, { known, heading: SELF, at: monster });
  fight.dice = seededDice(1);
  return Object.assign(made, { casts });
}

describe('a cast', () => {
  test('is never rolled, and costs more for a low success', async () => {
    const { run, casts, monster } = await caster({ spells: ['detect monsters'] });
    run('', () => casts({ ...monster.repertoire[0], rank: 0, success: 10, cost: 50 }));
    expect(monster.energy).toBe(40);
  });

  test('costs the confused neither energy nor time', async () => {
    const { casts, monster } = await caster({ spells: ['invisibility'] });
    monster.confused = true;
    expect([casts(), monster.energy, monster.timers]).toEqual([false, 90, []]);
  });

  test('of protection is not thought of in a suit', async () => {
    const choice = async (wearing) => {
      const { fight, monster } = await caster({ spells: ['protection'], wearing });
      monster.repertoire = [{ ...monster.repertoire[0], success: 100 }];
      return decide(fight, monster)?.known.spell.name;
    };
    expect([await choice(['robe']), await choice(['leather armor'])]).toEqual(['protection', undefined]);
  });
});

describe('a maintained spell', () => {
  // A lich of level 11 regains 4 * 11 + 2 * 18 in 100 turns.
  test.each([
    ['speed monster', 80 - 5 * 6],
    ['protection', 80 - 10 * 6],
  ])('%s, at a cost of 6, leaves %i of regeneration', async (name, gain) => {
    const { monster, fight, upkeep, spell } = await caster({ spells: [name] });
    Object.assign(monster, { energy: 0, maintained: [spell(name)], ward: 30 });
    monster.repertoire = [{ ...monster.repertoire[0], cost: 6 }];
    fight.setTimer(monster, 'protected', 999);
    for (fight.turn = 0; fight.turn < 100; fight.turn++) upkeep([], monster);
    expect(monster.energy).toBe(gain);
  });

  test('is lost when the upkeep overdraws', async () => {
    const { monster, upkeep, spell } = await caster({ spells: ['speed monster'] });
    Object.assign(monster, { energy: 0, maintained: [spell('speed monster')] });
    monster.repertoire = [{ ...monster.repertoire[0], cost: 40 }];
    upkeep([], monster);
    expect([monster.energy, monster.maintained]).toEqual([0, []]);
  });
});

describe('what is summoned', () => {
  test.each([
    [0, 5],
    [3, 20],
  ])('by a spell of rank %i stands square to the hero for %i turns', async (rank, turns) => {
    const { casts, monster, fight, game, hero } = await caster({ spells: ['summoning'] });
    casts({ ...monster.repertoire[0], rank, cost: 0 });
    const [, follower, ...more] = fight.monsters();
    expect([Math.hypot(follower.x - hero.x, follower.y - hero.y), more]).toEqual([1, []]);
    for (let turn = 1; turn < turns; turn++) fight.runTimers(follower);
    expect(follower.gone).toBe(false);
    game.upkeep(fight, follower);
    expect(follower).toMatchObject({ gone: true, hp: 0 });
  });

  test.each([
    ['scroll of summoning', 10, 'hostile'],
    ['blessed scroll of summoning', 20, 'hostile'],
    ['cursed scroll of summoning', 100, 'peaceful'],
    ['wand of summoning (0:3)', 16, 'hostile'],
    ['bag of tricks (0:3)', 50, 'hostile'],
  ])("by a captain's %s stays %i turns, %s", async (item, turns, side) => {
    const { monster, fight } = await caster({ name: 'captain', carrying: [item] });
    useItem(fight, monster, { item: monster.gear.carried[0], aimed: false, heading: SELF, at: monster });
    const follower = fight.monsters()[1];
    expect([timersOf(follower).summoned, follower.side]).toEqual([turns, side]);
  });

  test('does not outlast its summoner', async () => {
    const { casts, monster, fight } = await caster({ spells: ['summoning'] });
    fight.setTimer(monster, 'summoned', 3);
    casts({ ...monster.repertoire[0], cost: 0 });
    expect(timersOf(fight.monsters()[1]).summoned).toBe(3);
  });

  test("the Wizard's double comes after 2d6 turns", async () => {
    const { casts, monster, fight, run } = await caster({ name: 'Wizard of Yendor', level: 30 });
    run('2d6=2', () => casts());
    fight.dice = seededDice(1);
    const counts = [1, 2].map(() => fight.runTimers(monster) ?? fight.monsters().length);
    expect(counts).toEqual([1, 2]);
  });
});
