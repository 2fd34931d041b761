import { expect } from 'vitest';
import { layDown } from '../../src/games/hack/fight/level.ts';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { rulesOf } from '../support/rule.ts';

// m_move in monmove.c. The hero is at 15,1 in a corridor, and the monster to the east.
const rule = rulesOf({ distance: 3, attacks: 'bite physical 1d1' });
const [nearer, further] = [{ foe: { x: -1 } }, { foe: { x: 1 } }];
const fleeing = (distance, monster = 'jackal') => ({
  distance,
  monster,
  foeIs: { fleeing: true, maxHp: 101 },
});

rule('a monster closes in', {}, '', nearer);
rule('and does not strike in the same action', { distance: 2 }, '', nearer);
rule('one that flees backs off', fleeing(3), '', further);
rule('but turns round at four squares', fleeing(4), '', nearer);
rule('though not at five', fleeing(5), '', further);
rule('unless it is a soldier', fleeing(5, 'soldier'), '', nearer);
rule('a bat flits about 1 time in 3', { monster: 'bat' }, '1 in 3: yes, one of 2: 19,1', further);
rule('a confused monster wanders', { foeIs: { confused: true } }, '1 in 50: no, one of 2: 19,1', further);
const retracing = {
  first: ({ fight, monster }) => Object.assign(monster, { track: [fight.board.indexOf({ x: 17, y: 1 })] }),
};
rule('it avoids the square that it came from', retracing, '1 in 8: no', further);
rule('mostly', retracing, '1 in 8: yes', nearer);

const archer = {
  monster: { name: 'kobold', wielding: 'bow', carrying: ['arrow'] },
  attacks: 'weapon physical 1d1',
};
rule('an archer shoots as it comes', archer, '18 in 20: no', { ...nearer, spared: 'missed' });
rule('in 5.0 it backs off', { ...archer, rules: 'nethack-5.0' }, '1 in 88: no, 16 in 20: no', {
  ...further,
  spared: 'missed',
});

const lying = (name, x) => ({
  first: ({ fight }) => layDown(fight, { x, y: 1 }, itemOf(fight.rules, name, '')),
});
const orc = { monster: 'hill orc', distance: 9 };
rule('an orc goes back for a weapon, and takes it', { ...orc, ...lying('dagger', 25) }, '', {
  ...further,
  items: 'dagger picked up',
  also: ({ fight }) => expect(fight.level.items).toEqual([]),
});
rule('not while it is lined up with the hero', { ...orc, distance: 3, ...lying('dagger', 19) }, '', nearer);
rule('a jackal has no use for one', { distance: 9, ...lying('dagger', 25) }, '', nearer);
rule('a boulder bars its way', lying('boulder', 17), '', further);
rule(
  "but not a giant's, which lifts it",
  { monster: 'hill giant', distance: 9, ...lying('boulder', 23) },
  '',
  { ...nearer, items: 'boulder picked up' },
);

// set_apparxy in monmove.c, and mattacku in mhitu.c.
const fooled = {
  distance: 2,
  hero: { properties: ['displacement'] },
  foeIs: { guessX: 0 },
  setting: { moves: false },
};
rule(
  'one that strikes at a displaced image stops there',
  { ...fooled, attacks: ['bite physical 1d1', 'gaze confuse 0d0'] },
  '1 in 4: no, one of 4: 16,1',
  {},
);
rule(
  'a sphere bursts on the image',
  { ...fooled, monster: 'flaming sphere', attacks: 'explode fire 4d6' },
  '1 in 4: no, one of 4: 16,1',
  { foe: { dead: true } },
);
