import { describe } from 'vitest';
import { isBornDozing, sleepsOn } from '../../src/games/hack/kits/birth.ts';
import { moveMonster } from '../../src/games/hack/minds/moving.ts';
import { having, rulesOf } from '../support/rule.ts';
import { calling, giving, V5 } from '../support/tactics.ts';

const AWAY = '0..30=1, 0..2=1';
const rule = rulesOf({ distance: 5 });

// m_move in monmove.c.
describe('a way of moving', () => {
  const moves = (monster, given) => ({ monster, ...calling(moveMonster), ...given });

  rule('a tengu may blink to the hero', moves('tengu'), '1 in 5: yes, 1 in 2: no, one of 2: 16,1', {
    foe: { x: -4 },
  });
  rule('and only away below 7 hit points', moves('tengu', { foeIs: { hp: 6 } }), `1 in 5: yes, ${AWAY}`, {
    foe: { x: -19 },
  });
  rule('a cancelled one walks', moves('tengu', { foeIs: { cancelled: true } }), '', { foe: { x: -1 } });
  rule('a unicorn with no square out of line may teleport', moves('black unicorn'), `1 in 2: no, ${AWAY}`, {
    foe: { x: -19 },
    ...giving('moved'),
  });
  rule('or stand', moves('black unicorn'), '1 in 2: yes', giving('cornered'));
  rule(
    'one that cannot see the hero mostly wanders',
    moves('jackal', { distance: 6, heroIs: { invisible: true } }),
    '10 in 11: yes, one of 2: 22,1',
    { foe: { x: 1 } },
  );
  rule('within six squares', moves('jackal', { distance: 7, heroIs: { invisible: true } }), '', {
    foe: { x: -1 },
  });
  rule(
    'none moves while another has the hero inside',
    moves('jackal', { heroIs: { gulpsLeft: 5 } }),
    '',
    giving('moved'),
  );
});

// tactics in wizard.c.
describe('a covetous monster', () => {
  const ROOM = ['##############', '#@..........<#', '##############'];
  const covetous = (hp, given) => ({
    room: ROOM,
    monster: 'Vlad the Impaler',
    attacks: [],
    foeIs: { hp },
    ...given,
  });
  const holding = { hero: { carrying: ['Candelabrum of Invocation'] } };

  rule('comes 1 time in 5', covetous(100), '1 in 5: yes', { foe: { x: -4 } });
  rule('or in 33 if it flees', covetous(100, { foeIs: { fleeing: true } }), '1 in 25: no, 1 in 33: no', {});
  rule('and always for what it wants', covetous(67, holding), '', { foe: { x: -4 } });
  rule('below two thirds it heals on the stairs', covetous(66, holding), '1d8=5', { foe: { x: 6, hp: 5 } });
  rule('if it lacks 8', covetous(92), '1d8=5', { foe: { x: 6, hp: 5 } });
  rule('and no less', covetous(93), '1 in 5: no', { foe: { x: 6 } });
});

// m_balks_at_approaching in 5.0's monmove.c.
describe('in 5.0 a monster keeps its distance', () => {
  const balks = (monster, distance, given) => ({
    ...V5,
    monster,
    distance,
    ...calling((fight, one) => fight.rules.keepDistance(fight, one)),
    ...given,
  });
  const armed = (wielding, ...carrying) => ({ name: 'soldier', wielding, carrying });

  for (const [title, given, approach] of [
    ['with a bow and arrows', balks(armed('bow', '5 arrows'), 4), 'away'],
    ['within five squares', balks(armed('bow', '5 arrows'), 5)],
    ['from a hero that it sees', balks(armed('bow', '5 arrows'), 4, { heroIs: { invisible: true } })],
    ['not with an empty bow', balks(armed('bow', 'dagger'), 4)],
    ['with a polearm in reach', balks(armed('glaive'), 2), 'away'],
    ['and not beyond', balks(armed('glaive'), 3)],
    ['circling with an aklys', balks(armed('aklys'), 3), 'circles'],
    ['with its breath ready', balks('red dragon', 3), 'away'],
    ['not while it is spent', balks('red dragon', 3, { foeIs: { cooldown: 1, hp: 33 } })],
    ['unless below a third', balks('red dragon', 3, { foeIs: { cooldown: 1, hp: 32 } }), 'away'],
  ])
    rule(title, given, '', giving(approach));
});

// makemon in makemon.c, and disturb in monmove.c.
describe('a monster that is made asleep', () => {
  const born = (monster) => ({ monster, ...calling(({ dice }, { species }) => isBornDozing(dice, species)) });
  const dozes = (given) => ({ foeIs: { dozing: true }, ...calling(sleepsOn), ...given });
  const wakes = { foe: { dozing: false } };

  rule('a leprechaun always', born('leprechaun'), '', giving(true));
  rule('a nymph mostly', born('wood nymph'), '4 in 5: yes', giving(true));
  rule('or a jabberwock', born('jabberwock'), '4 in 5: no', giving(false));
  rule('seldom wakes', dozes(), '1 in 350: yes', wakes);
  rule('sooner if aggravated', dozes(having('aggravate monster')), '1 in 50: no', giving(true));
  rule('never for the stealthy', dozes(having('stealth')), '', giving(true));
  rule('at once if hurt', dozes({ foeIs: { dozing: true, hp: 99 } }), '', wakes);
});
