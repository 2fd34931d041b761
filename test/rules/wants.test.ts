import { describe } from 'vitest';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { wants } from '../../src/games/hack/minds/picking-up.ts';
import { hasUseFor, useOnSelf } from '../../src/games/hack/minds/using-items.ts';
import { having, rulesOf } from '../support/rule.ts';
import { calling, giving, under, V5 } from '../support/tactics.ts';

const rule = rulesOf();
const asking = (monster, name, ask, given) => ({
  monster,
  ...calling((fight, one) => Boolean(ask(one, itemOf(fight.rules, name, ''), fight))),
  ...given,
});

// searches_for_item in muse.c, and m_move in monmove.c.
describe('what a monster wants', () => {
  for (const [monster, item, isWanted] of [
    ['soldier', 'amulet of life saving', true],
    ['lich', 'amulet of life saving', false],
    ['lich', 'amulet of reflection', true],
    ['soldier', 'amulet of ESP', false],
    ['soldier', 'unicorn horn', true],
    ['soldier', 'cursed unicorn horn', false],
    ['soldier', 'potion of blindness', true],
    ['Medusa', 'potion of blindness', false],
    ['soldier', 'bugle', false],
    ['soldier', 'potion of sickness', false],
    ['ape', 'potion of healing', false],
  ])
    rule(
      `${monster} has ${isWanted ? 'a' : 'no'} use for ${item}`,
      asking(monster, item, hasUseFor),
      '',
      giving(isWanted),
    );

  for (const [monster, item, isWanted] of [
    ['hill giant', 'boulder', true],
    ['ogre', 'boulder', false],
    ['ogre', 'ruby', true],
    ['lich', 'ring of hunger', true],
    ['lich', 'ruby', false],
    ['soldier', 'ring of hunger', false],
    ['soldier', 'silver saber', true],
    ['wererat', 'silver saber', false],
    ['gnome', 'ring mail', false],
    ['gnome', 'helmet', true],
  ])
    rule(
      `${monster} ${isWanted ? 'takes' : 'leaves'} ${item}`,
      asking(monster, item, wants),
      '',
      giving(isWanted),
    );
});

// find_defensive in muse.c.
describe('a blind monster', () => {
  const blind = (name, ...carrying) => ({
    monster: { name, carrying },
    foeIs: { timers: { blinded: 9 } },
    ...calling(useOnSelf),
  });
  const sees = { foe: { blinded: null }, ...giving(true) };

  rule('uses its own horn', blind('black unicorn'), '', sees);
  rule('or one that it carries', blind('soldier', 'unicorn horn'), '', sees);
  rule('or drinks healing', blind('soldier', 'potion of healing'), '6d4=9', {
    ...sees,
    foe: { blinded: null, hp: 1, maxHp: 1 },
  });
  rule('but leaves a cursed horn alone', blind('soldier', 'cursed unicorn horn'), '', giving(false));
});

// find_offensive in 5.0's muse.c, and u_catch_thrown_obj in its mthrowu.c.
describe('in 5.0', () => {
  const harries = (given) =>
    asking(
      'soldier',
      'wand of teleportation',
      (one, wand, fight) => fight.rules.items.harries(fight, one, wand),
      { ...V5, ...given },
    );
  const heap = (...names) => ({
    first: ({ fight, hero: { x, y } }) =>
      Object.assign(fight.level, {
        items: names.map((name) => ({ x, y, item: itemOf(fight.rules, name, '') })),
      }),
  });
  const SCROLL = heap('scroll of scare monster');

  rule('a monster leaves alone a hero who stands on nothing', harries(), '', giving(false));
  rule('teleports one off a scroll that scares', harries({ ...SCROLL, monster: 'ogre' }), '', giving(true));
  rule(
    'unless the hero has control',
    harries({ ...SCROLL, monster: 'ogre', ...having('teleport control') }),
    '',
    giving(false),
  );
  rule('off what it wants', harries(heap('mace')), '', giving(true));
  rule(
    'or out of a passage, for its friends',
    harries({ others: ['jackal'], first: ({ fight, monsters }) => fight.move(monsters[1], { x: 17, y: 1 }) }),
    '',
    giving(true),
  );

  const catches = (given) =>
    asking('soldier', 'dagger', (_, item, fight) => fight.rules.arms.heroCatches(fight, item), {
      ...V5,
      ...given,
    });
  rule('a rogue catches more often', catches({ hero: { role: 'rogue' } }), '1 in 68: yes', giving(true));
  rule('nobody when confused', catches(under({ confused: 1 })), '', giving(false));
  rule(
    'or with both hands welded',
    catches({ hero: { wielding: 'cursed two-handed sword' } }),
    '',
    giving(false),
  );
  rule('but with one', catches({ hero: { wielding: 'cursed mace' } }), '1 in 88: no', giving(false));
});
