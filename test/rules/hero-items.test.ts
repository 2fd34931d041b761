import { describe } from 'vitest';
import { commanding, rulesOf } from '../support/rule.ts';

const using = (type, name, timers = {}) => ({
  hero: { carrying: [name] },
  heroIs: { timers },
  does: commanding({ type, name }),
});

describe("the hero's items", () => {
  const rule = rulesOf();
  rule('acid burns, and ends stoning', using('quaff', 'potion of acid', { stoning: 4 }), '1d8=3', {
    hp: -3,
    stoning: null,
  });
  rule('holy water cures', using('quaff', 'potion of holy water', { sick: 9 }), '', { sick: null });
  rule('a horn cures', using('apply', 'unicorn horn', { stunned: 9 }), '2d2=3, 0..2=1', { stunned: null });
  rule('genocide names the foe', using('read', 'scroll of genocide'), '', { foe: { dead: true } });
  rule('or a confused reader', using('read', 'scroll of genocide', { confused: 5 }), '', { dead: true });
});
