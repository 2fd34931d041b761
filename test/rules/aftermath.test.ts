import { describe, expect } from 'vitest';
import { doomOf } from '../../src/games/hack/fight/countdowns.ts';
import { fallIntoWater } from '../../src/games/hack/fight/water.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { breatheVapour, shatter } from '../../src/games/hack/items/vapours.ts';
import { casts, having, noting, rulesOf } from '../support/rule.ts';
import { calling, giving, under } from '../support/tactics.ts';

const rule = rulesOf();

// potionhit and potionbreathe in potion.c. A monster saves against a potion as against level 6.
describe('a broken potion', () => {
  const potion = (fight, kind) =>
    itemOf(fight.rules, kind.replace(/^(blessed |cursed )?/, '$1potion of '), '');
  const splashes = (kind, given) => ({
    distance: 2,
    monster: { name: 'gnome king', level: 6 },
    ...calling((fight, monster) => shatter(fight, fight.hero, monster, potion(fight, kind))),
    ...given,
  });
  const whiff = (kind, given) => ({
    ...calling((fight) => breatheVapour(fight, potion(fight, kind))),
    ...given,
  });
  const [WHOLE, FAILS, SAVES] = ['4 in 5: no', '20 in 100: no', '20 in 100: yes'];

  rule('of acid burns a monster', splashes('acid'), `4 in 5: yes, ${FAILS}, 1d8=5`, { foe: { hp: -6 } });
  rule('that fails its save', splashes('acid'), [WHOLE, SAVES], {});
  rule('and does not resist', splashes('acid', { monster: 'acid blob' }), WHOLE, {
    spared: 'acid resistance',
  });
  rule('its glass never kills', splashes('acid', { foeIs: { hp: 1 } }), SAVES, {});
  rule('sleep', splashes('sleeping'), [WHOLE, FAILS, '1d12=5'], { foe: { asleep: 5 } });
  rule('paralysis has no save', splashes('paralysis'), [WHOLE, '1d25=5'], { foe: { paralyzed: 5 } });
  rule('and is not lengthened', splashes('paralysis', { foeIs: { timers: { paralyzed: 1 } } }), WHOLE, {});
  rule('confusion', splashes('confusion'), [WHOLE, FAILS], { foe: { confused: true } });
  rule('blindness', splashes('blindness'), [WHOLE, '64..95=70', FAILS, '0..31=5'], { foe: { blinded: 75 } });
  rule(
    'is shorter on a save, and at most 127',
    splashes('blindness', { foeIs: { timers: { blinded: 99 } } }),
    [WHOLE, '64..95=70', SAVES],
    { foe: { blinded: 127 } },
  );
  rule(
    'a thrower beside it mostly breathes it',
    splashes('confusion', { distance: 1 }),
    [WHOLE, SAVES, '4 in 5: yes, 1d5=2'],
    { confused: 2 },
  );

  for (const [kind, hp, sees] of [
    ['healing', 1],
    ['blessed healing', 1, true],
    ['cursed extra healing', 2],
    ['extra healing', 2, true],
    ['cursed full healing', 3, true],
  ])
    rule(`a whiff of ${kind}`, whiff(kind, { hero: { currentHp: 9 }, ...under({ blinded: 9 }) }), '', {
      hp,
      ...(sees && { blinded: null }),
    });
  rule('one of sickness leaves 1 hit point', whiff('sickness', { hero: { currentHp: 4 } }), '', { hp: -3 });
  rule('one of gain ability is left out', whiff('gain ability'), '', noting(/vapour/));
});

describe('a countdown that outlasts the fight', () => {
  const ends = (timers, carrying = [], given = {}) => ({
    ...under(timers),
    hero: { carrying },
    does: ({ run, game }, script) => run(script, (fight) => doomOf(fight, game.commands.cast)),
    ...given,
  });
  const [lives, dies] = [giving(undefined), { also: ({ result }) => expect(result).toBeTypeOf('string') }];
  const LIZARD = ['lizard corpse'];
  const caster = (name, failPercent) => ({
    hero: casts(name).hero,
    ruleset: { failPercent: () => failPercent },
  });

  rule('kills without a cure', ends({ stoning: 5 }, ['potion of full healing']), '', dies);
  rule('a lizard cures stoning while the hero can move', ends({ stoning: 4 }, LIZARD), '', lives);
  rule('and no later', ends({ stoning: 3 }, LIZARD), '', dies);
  rule('nor a hero who lies helpless', ends({ stoning: 5, paralyzed: 2 }, LIZARD), '', dies);
  rule('nor slime', ends({ sliming: 9 }, [...LIZARD, 'unicorn horn']), '', dies);
  rule('extra healing cures sickness', ends({ sick: 2 }, ['potion of extra healing']), '', lives);
  rule('unless it is cursed', ends({ sick: 2 }, ['cursed potion of extra healing']), '', dies);
  rule('or too late', ends({ sick: 1 }, ['potion of extra healing']), '', dies);
  rule(
    'a horn gets a try each turn',
    ends({ sick: 3 }, ['unicorn horn']),
    '2d2=2, 0..1=0, 2d2=2, 0..1=0',
    dies,
  );
  rule('even in hand', ends({ sick: 3 }, [], { hero: { wielding: 'unicorn horn' } }), '2d2=2, 0..1=1', lives);
  rule('a spell gets one', ends({ sliming: 9 }, [], caster('cure sickness', 30)), '30 in 100: no', lives);
  rule('which may fail', ends({ stoning: 5 }, [], caster('stone to flesh', 30)), '30 in 100: yes', dies);
});

// drown in trap.c.
describe('a fall into water', () => {
  const falls = (given) => ({
    distance: 5,
    ...calling((fight) => fallIntoWater(fight, fight.hero)),
    ...given,
  });

  rule('ends on the bank', falls(), 'one of 2: 14,1', { x: -1, ...noting(/what water does/) });
  rule('or drowns the helpless', falls(under({ paralyzed: 1 })), '', { dead: true });
  for (const property of ['flying', 'levitation', 'water walking', 'magical breathing'])
    rule(`is nothing with ${property}`, falls(having(property)), '', {});
  rule('or to a swimmer', { monster: 'crocodile', ...calling(fallIntoWater) }, '', {});
  rule('another monster climbs out', calling(fallIntoWater), '', { foe: { x: 1 }, ...noting() });
});
