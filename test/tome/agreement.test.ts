import * as v from 'valibot';
import { expect, test } from 'vitest';
import { attackHero, rebel } from '../../src/games/tome/fight/blows-at-hero.ts';
import { hurtHero } from '../../src/games/tome/fight/hero-harm.ts';
import { tome23 } from '../../src/games/tome/index.ts';
import { monsterSchema } from '../../src/games/tome/monster-schema.ts';
import { ask } from '../../src/index.ts';
import { casesOf } from '../support/cases.ts';
import { fitsCount } from '../support/odds.ts';
import { game, ofType, post, rehearse } from './arena.ts';

// Sampling the engine agrees with the exact questions, over the reference cases' queries.

const TRIALS = Number(process.env.TOME_TRIALS ?? 60);
const HP = 10_000;

const queriesOf = (name) => casesOf(name).filter((one) => !one.expect.$refused);

/** Lists each figure of the engine's that does not fit the exact one. */
function auditor() {
  const misfits = [];
  const pool = { excess: 0, variance: 0 };
  const chance = (what, exact, seen) => {
    const count = seen.filter(Boolean).length;
    if (!fitsCount(exact, count, seen.length))
      misfits.push(`${what}: ${count} of ${seen.length}, not ${exact}`);
  };
  // Bernstein's bound, at one failure in a hundred million.
  const mean = (what, exact, seen, range) => {
    const got = seen.reduce((sum, one) => sum + one, 0) / seen.length;
    const spread = Math.sqrt(seen.reduce((sum, one) => sum + (one - exact) ** 2, 0) / seen.length);
    pool.excess += (got - exact) / Math.max(1, range);
    pool.variance += (spread / Math.max(1, range)) ** 2 / seen.length;
    if (Math.abs(got - exact) > 6 * (spread / Math.sqrt(seen.length) + range / seen.length) + 1e-9)
      misfits.push(`${what}: a mean of ${got}, not ${exact}`);
  };
  // Pooled over every query, a bias shows that is too small for any one.
  const verdict = () => (Math.abs(pool.excess) > 5 * Math.sqrt(pool.variance) ? [...misfits, pool] : misfits);
  return { verdict, chance, mean };
}

const rangeOf = (dice) => dice.split('d').reduce((count, sides) => count * Math.max(1, sides));

/** The events of each blow of a round, without the blast of a monster that dies of its own. */
function byBlow(events, striker) {
  const blows = [];
  for (const event of events) {
    if (event.type === 'projected') break;
    if (event.type === 'attacked') blows.push({ hit: event.hit, by: event.actor.id, events: [] });
    else blows.at(-1)?.events.push(event);
  }
  return blows.filter(({ by }) => by === striker);
}

function sumOf(blows, type, id) {
  const events = ofType(
    blows.flatMap((blow) => blow?.events ?? []),
    type,
  );
  return events.reduce((sum, { actor, amount }) => sum + (actor.id === id ? amount : 0), 0);
}

test('with melee', async () => {
  const { verdict, chance, mean } = auditor();
  for (const { id, query } of queriesOf('tome-melee')) {
    const exact = await ask(query);
    const hero = { ...query.hero, hp: HP, sanity: HP, savingThrow: 100 };
    const rounds = rehearse(hero, v.parse(monsterSchema, query.monster), TRIALS, (arena, foe, events) => {
      if (query.rebelling) rebel(tome23, arena, { race: { ...foe.race, level: foe.level } });
      else attackHero(tome23, arena, foe);
      return { blows: byBlow(events, query.rebelling ? -1 : 1), sanity: HP - arena.hero.sanity };
    });
    for (const [at, blow] of exact.blows.entries()) {
      const made = rounds.map(({ blows }) => blows[at]);
      const left = (condition) =>
        made.map((one) => one?.events.some((event) => event.condition === condition));
      chance(
        `${id} blow ${at} lands`,
        blow.hit,
        made.map((one) => one?.hit),
      );
      chance(`${id} blow ${at} cuts`, blow.cut, left('cut'));
      chance(`${id} blow ${at} stuns`, blow.stun, left('stunned'));
    }
    const lost = rounds.map(({ blows }) => sumOf(blows, 'hurt', 0));
    mean(`${id} damage`, exact.meanDamage, lost, exact.maxDamage);
    for (const damage of new Set([0, ...lost]))
      chance(
        `${id} damage of ${damage}`,
        exact.damage[damage] ?? 0,
        lost.map((one) => one === damage),
      );
    const most = Math.max(0, ...exact.blows.map(({ dice }) => rangeOf(dice)));
    mean(
      `${id} sanity`,
      exact.meanSanityLoss,
      rounds.map(({ sanity }) => sanity),
      most,
    );
  }
  expect(verdict()).toEqual([]);
});

function auditBlows({ chance, mean }, { id, query }, exact, hero, striker) {
  const target = post(undefined, { ac: query.target?.ac ?? 0, hp: 100_000 });
  const rounds = rehearse(hero, target, TRIALS, (arena, foe, events) => {
    foe.hp /= 2;
    game.attack(arena, foe);
    return byBlow(events, striker);
  });
  if (rounds.some((blows) => blows.length !== exact.blows.length)) throw new Error(`${id} makes other blows`);
  for (const [at, blow] of exact.blows.entries()) {
    const made = rounds.map((blows) => blows[at]);
    const dealt = made.map((one) => sumOf([one], 'hurt', 1) - sumOf([one], 'healed', 1));
    chance(
      `${id} blow ${at} lands`,
      blow.hit,
      made.map(({ hit }) => hit),
    );
    mean(
      `${id} blow ${at}`,
      blow.harmful ? blow.meanDamage : 0,
      dealt,
      rangeOf(blow.dice) + Math.abs(hero.toDam ?? 0),
    );
  }
}

const bodyQueries = (mode) => queriesOf('tome-body').filter(({ query }) => query.mode === mode);

test('with body, for a possessor', async () => {
  const audit = auditor();
  for (const one of bodyQueries('possessor')) {
    const exact = await ask(one.query);
    const { name, index } = one.query.monster;
    const hero = { ...one.query.hero, body: { name, index } };
    const [made] = rehearse(hero, post(), 1, (arena) => arena.hero);
    const { maxHp, ac, speed, properties } = exact;
    expect(made).toMatchObject({
      maxHp,
      ac,
      speed,
      int: 10 + exact.intChange,
      properties: new Set(properties),
    });
    if (exact.attack !== 'weapon') auditBlows(audit, one, exact, hero, 0);
  }
  expect(audit.verdict()).toEqual([]);
});

test('with body, for a symbiote', async () => {
  const audit = auditor();
  for (const one of bodyQueries('symbiote')) {
    const { id, query } = one;
    const exact = await ask(query);
    const hero = { ...query.hero, hp: HP, symbiote: { ...query.monster, hasRebelled: query.hasRebelled } };
    if (!exact.wearable) {
      expect(() => rehearse(hero, post(), 1, () => 0)).toThrow(/cannot be worn/);
      continue;
    }
    auditBlows(audit, one, exact, hero, -1);
    const turns = rehearse(hero, post(), TRIALS, (arena, _, events) => {
      const { maxHp } = arena.hero.symbiote;
      hurtHero(arena, query.damage ?? 1, 'a test');
      const after = {
        maxHp,
        lost: HP - arena.hero.hp,
        died: !arena.hero.symbiote,
        absorbed: events[0].type === 'absorbed',
      };
      game.upkeep(arena, arena.hero);
      return { ...after, rebelled: ofType(events, 'rebelled').length > 0 };
    });
    const each = (field) => turns.map((turn) => turn[field]);
    audit.chance(`${id} absorbs`, exact.absorbChance, each('absorbed'));
    audit.chance(
      `${id} rebels`,
      exact.rebelChance,
      turns.filter(({ died }) => !died).map(({ rebelled }) => rebelled),
    );
    if (query.monster.hp === undefined)
      audit.mean(`${id} hit points`, exact.hp.mean, each('maxHp'), exact.hp.max);
    if (query.damage === undefined) continue;
    audit.chance(`${id} dies`, exact.symbioteDies, each('died'));
    audit.chance(
      `${id} spares the hero`,
      exact.heroDamage[0] ?? 0,
      each('lost').map((lost) => lost === 0),
    );
  }
  expect(audit.verdict()).toEqual([]);
});

test.each([
  [0, 0],
  [10, -10],
  [30, 10],
  [-20, 45],
  [70, -45],
])('with speed, for a hero at %i and a monster at %i', async (speed, against) => {
  const exact = await ask({ ask: 'speed', speed, against });
  const monster = post(undefined, { speed: against });
  const fight = await ask({ ask: 'fight', rules: 'tome', hero: { speed }, monster, turns: 1000, trials: 5 });
  expect(fight.meanHeroActions).toBe(exact.energy * 100);
  expect(fight.meanHeroActions / fight.meanActions).toBeCloseTo(exact.ratio, 9);
});
