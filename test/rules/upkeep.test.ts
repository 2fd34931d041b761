import { expect } from 'vitest';
import { having, rulesOf } from '../support/rule.ts';

// regen_hp and moveloop in allmain.c; nh_timeout in timeout.c; mon_regen in monmove.c.
const rule = rulesOf({ does: ({ upkeep }, script) => upkeep(script) });
const onTurn = (turn, more) => ({ first: ({ fight }) => Object.assign(fight, { turn }), ...more });
const hurt = (turn, hero, more) => onTurn(turn, { heroIs: { hp: 50 }, hero, ...more });
const timed = (timers, more) => ({ heroIs: { timers, ...more } });

rule('at level 1 a point returns each 15 turns', hurt(15, { level: 1 }), '', { hp: 1 });
rule('at level 9 each 4', hurt(4, { level: 9 }), '', { hp: 1 });
rule('and not between', hurt(3, { level: 9 }), '', {});
rule('from level 10 each 3', hurt(3, {}), '', { hp: 1 });
rule('Constitution above 12 gives a die', hurt(3, { level: 20, con: 13 }), '1d13=7', { hp: 7 });
rule('which the level caps', hurt(3, { level: 14, con: 13 }), '1d13=7', { hp: 5 });
rule('regeneration fills the gaps', hurt(2, { properties: ['regeneration'] }), '', { hp: 1 });
rule(
  '5.0 heals by chance',
  hurt(2, { properties: ['regeneration'] }, { rules: 'nethack-5.0' }),
  '22 in 100: yes',
  { hp: 2 },
);
rule(
  "a wizard's energy returns on (38 - level) / 2",
  onTurn(14, { hero: { role: 'wizard', energy: 0, maxEnergy: 9, int: 18 } }),
  '1d3=2',
  { energy: 2 },
);
rule("another's on two thirds", onTurn(18, { hero: { energy: 0, maxEnergy: 9 } }), '1d2=2', { energy: 2 });
rule('a turn takes a point of food', onTurn(2), '', {
  also: ({ hero }) => expect(hero.mind.nutrition).toBe(899),
});
rule('regeneration takes one on odd turns', onTurn(3, having('regeneration')), '', {
  also: ({ hero }) => expect(hero.mind.nutrition).toBe(898),
});
rule('timers run down', timed({ stunned: 1, blinded: 5 }), '', { stunned: null, blinded: 4 });
for (const end of ['stoning', 'sliming', 'sick', 'strangled'])
  rule(`${end} ends in death`, timed({ [end]: 1 }), '', { dead: true });
rule('stoning first slows', timed({ stoning: 5 }, { fast: true }), '', { stoning: 4, fast: false });
rule('and then stiffens', timed({ stoning: 3 }), '', { stoning: 2, paralyzed: 2 });

const resting = {
  foeIs: { hp: 50, cooldown: 3 },
  does: ({ upkeep, monster }, script) => upkeep(script, monster),
};
rule('a monster heals each 20 turns', onTurn(20, resting), '', { foe: { hp: 1, cooldown: -1 } });
rule('and not between', onTurn(19, resting), '', { foe: { cooldown: -1 } });
rule('unless it regenerates', { ...resting, monster: 'troll' }, '', { foe: { hp: 1, cooldown: -1 } });

// mcalcmove in mon.c, and moveloop.
const gains = (who, points) => ({
  does: (scene, script) => {
    scene.run(script, (_, dice) => scene.game.clock.gain(scene[who], dice));
    expect(scene.result).toBe(points);
  },
});
rule(
  'a hasted monster has 4 thirds of its speed',
  { ...gains('monster', 24), foeIs: { pace: 'fast' } },
  '0..11=3',
  {},
);
rule('the remainder is a chance', { ...gains('monster', 12), foeIs: { pace: 'fast' } }, '0..11=4', {});
rule('a slowed one has 2 thirds', { ...gains('monster', 0), foeIs: { pace: 'slow' } }, '0..11=8', {});
rule(
  'a fast hero gains an action 1 time in 3',
  { ...gains('hero', 24), heroIs: { fast: true } },
  '1 in 3: yes',
  {},
);
rule(
  'a very fast one 2 times in 3',
  { ...gains('hero', 12), ...timed({ 'very fast': 5 }) },
  '2 in 3: no',
  {},
);

// done and savelife in end.c.
const dying = (hero, more) => ({
  hero: { wearing: ['amulet of life saving'], ...hero },
  heroIs: { hp: 1 },
  does: ({ run }, script) => run(script, (fight) => fight.hurt(fight.hero, 5, 'a test')),
  ...more,
});
const saved = { paralyzed: 1, con: -1, items: 'amulet of life saving used up' };
rule('life saving heals in full, and costs Constitution', dying({ hp: 200 }), '', { hp: 199, ...saved });
rule('it leaves a maximum of twice the level', dying({ hp: 12 }), '', { hp: 19, maxHp: 8, ...saved });
rule('5.0 heals by Constitution', dying({ hp: 200 }, { rules: 'nethack-5.0' }), '', { hp: 99, ...saved });
rule('it breaks a hold', dying({}, { heroIs: { hp: 1, heldBy: 1 } }), '', { hp: 99, heldBy: -1, ...saved });
rule('a carried amulet saves nobody', dying({ wearing: [], carrying: ['amulet of life saving'] }), '', {
  dead: true,
});
rule('it ends hunger', dying({ nutrition: 499 }), '', {
  hp: 99,
  ...saved,
  also: ({ hero }) => expect(hero.mind.nutrition).toBe(900),
});
rule(
  'one that is saved between turns loses none',
  { hero: { wearing: ['amulet of life saving'] }, ...timed({ sick: 1 }) },
  '',
  { sick: null, con: -1, items: saved.items },
);

rule('stoning that is nearly done stops sliming', timed({ stoning: 2, sliming: 9 }), '', {
  stoning: 1,
  sliming: null,
});
rule('and sliming stops stoning', timed({ stoning: 4, sliming: 3 }), '', { stoning: null, sliming: 2 });
rule('a healed leg gives back its Dexterity', timed({ limping: 1 }), '', { limping: null, dex: 1 });
