import { describe } from 'vitest';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { crackWhip, cureWithHorn, flashCamera, soundBugle } from '../../src/games/hack/items/tools.ts';
import { seduce } from '../../src/games/hack/melee/seduction.ts';
import { covets, stealItem, stealTreasure } from '../../src/games/hack/melee/theft.ts';
import { having, rulesOf } from '../support/rule.ts';
import { calling, checking, giving, lying, under } from '../support/tactics.ts';

/** Where a teleport lands, and what that changes. */
const [AWAY, GONE] = ['0..30=1, 0..2=1', { x: -15 }];
const wearing = (...items) => ({ hero: { wearing: items } });

// steal and stealamulet in steal.c.
describe('a theft', () => {
  const rule = rulesOf({ monster: 'wood nymph', ...calling(stealItem) });
  const monkey = { monster: 'monkey' };

  rule('of nothing ends the visit', {}, '', giving(true));
  rule(
    'favours what is worn',
    { hero: { wearing: ['small shield'], carrying: ['mace', '9 gold pieces'] } },
    '1 of 6: mace',
    { items: 'mace stolen', ...giving(true) },
  );
  rule('and above all adornment', wearing('ring of adornment', 'helmet'), '', {
    items: 'ring of adornment stolen',
  });
  rule(
    'takes the gloves over a ring',
    wearing('ring of adornment', 'leather gloves'),
    '5 of 10: ring of adornment',
    { ac: 1, paralyzed: 1, foe: { waiting: 1 }, items: 'leather gloves stolen' },
  );
  rule('and the cloak over a suit', wearing('ring mail', 'leather cloak'), '', {
    ac: 1,
    items: 'leather cloak stolen',
    ...giving(true),
  });
  for (const [item, turns, bared] of [
    ['plate mail', 5, { ac: 7, magicCancellation: -2 }],
    ['leather armor', 3, { ac: 2, magicCancellation: -1 }],
    ['elven mithril-coat', 1, { ac: 5, magicCancellation: -2 }],
    ['low boots', 2, { ac: 1 }],
  ])
    rule(`${item} takes ${turns} turns`, wearing(item), '', {
      ...bared,
      paralyzed: turns,
      foe: { waiting: turns },
      items: `${item} stolen`,
      ...giving(false),
    });
  rule(
    'a monkey seldom manages those',
    { ...monkey, ...wearing('helmet') },
    '9 in 10: yes, 1 in 2: no',
    giving(false),
  );
  rule('but is quick when it does', { ...monkey, ...wearing('helmet') }, '9 in 10: no', {
    ac: 1,
    items: 'helmet stolen',
    ...giving(true),
  });
  rule(
    'and never what is cursed',
    { ...monkey, ...wearing('cursed small shield') },
    '1 in 2: yes',
    giving(true),
  );
  rule(
    'the Wizard strips the hero for a treasure',
    {
      monster: 'Wizard of Yendor',
      hero: { carrying: ['Book of the Dead', 'Bell of Opening'] },
      ...calling(stealTreasure),
    },
    AWAY,
    { foe: GONE, items: 'Bell of Opening stolen' },
  );

  const WANTED = ['Amulet of Yendor', 'Book of the Dead', 'Candelabrum of Invocation', 'Orb of Fate'];
  for (const [monster, ...wanted] of [
    ['Wizard of Yendor', ...WANTED],
    ['Ixoth', WANTED[3]],
    ['arch-lich', WANTED[1]],
    ['Vlad the Impaler', WANTED[2]],
    ['Asmodeus', WANTED[0]],
  ])
    rule(
      `what ${monster} covets`,
      {
        monster,
        ...calling(({ rules }, { species }) =>
          WANTED.filter((name) => covets(species, itemOf(rules, name, ''))),
        ),
      },
      '',
      giving(wanted),
    );
});

// hitmu in mhitu.c. At level 15 a monster cannot miss.
describe('a blow in the natural setting', () => {
  const rule = rulesOf({ setting: { natural: true }, monster: { name: 'gnome', level: 15, carrying: [] } });
  const by = (effect, more) => ({ attacks: `claw ${effect} 1d4`, ...more });
  const cancelled = { foeIs: { cancelled: true } };

  rule(
    'a thief makes off with gold',
    by('steal gold', { hero: { carrying: ['9 gold pieces'] } }),
    `1d4=2, ${AWAY}`,
    { hp: -2, foe: { ...GONE, fleeing: true }, items: 'gold piece stolen' },
  );
  rule('and stays if there is none', by('steal gold'), '1d4=2', { hp: -2 });
  rule('a cancelled one may only leave', by('steal item', cancelled), `1d4=2, 2 in 3: yes, ${AWAY}`, {
    hp: -2,
    foe: GONE,
  });
  rule('a xan pricks a bare leg', by('wound legs'), '1d4=2', { hp: -2 });
  rule('unless cancelled', by('wound legs', cancelled), '1d4=2', {});
  rule('low boots half the time', by('wound legs', wearing('low boots')), '1d4=2, 1 in 2: yes', { hp: -2 });
  rule('and others seldom', by('wound legs', wearing('high boots')), '1d4=2, 1 in 5: no', {});
  rule('magic resistance stops a polymorph', by('polymorph', having('magic resistance')), '1d4=2', {
    hp: -2,
    spared: 'magic resistance',
  });
  rule('which takes the place of the harm', by('polymorph'), '1d4=2, 7 in 20: yes, 1d30=9, 1d2=2', {
    hp: -9,
    foe: { cooldown: 2 },
  });
  rule('and needs a rest', by('polymorph', { foeIs: { cooldown: 1 } }), '1d4=2', { hp: -2 });
});

// doseduce in mhitu.c: it goes ill if 0..34 is above Charisma and Intelligence, of which 32 count.
describe('a seduction', () => {
  const rule = rulesOf({ monster: 'succubus', hero: { energy: 20, maxEnergy: 30 }, ...calling(seduce) });
  const ill = (at, rolls = '') => ['10 in 35: yes', `one of 5: #${at}`, rolls, '1 in 25: no', AWAY];

  rule('may take energy', {}, ill(1, '1d10=4'), { energy: -20, maxEnergy: -4, foe: GONE });
  rule('less with half physical damage', having('half physical damage'), ill(1, '1d5=4'), {
    energy: -20,
    maxEnergy: -4,
    foe: GONE,
  });
  rule('Constitution', {}, ill(2), { con: -1, foe: GONE });
  rule('Wisdom', {}, ill(3), { wis: -1, foe: GONE });
  rule('a level', having('drain resistance'), ill(4), { spared: 'drain resistance', foe: GONE });
  rule('or hit points', {}, ill(5, '6..15=9'), { hp: -9, foe: GONE });
  rule(
    'or leave the demon spent',
    { hero: { cha: 18, int: 18 } },
    `2 in 35: no, 1d100=40, 1 in 25: yes, ${AWAY}`,
    { foe: { ...GONE, cooldown: 40, cancelled: true } },
  );
  rule(
    'a cloak that stays on guards the suit and shirt',
    wearing('leather cloak', 'ring mail', 'T-shirt', 'helmet'),
    `12 in 20: yes, 12 in 20: no, ${AWAY}`,
    { ac: 1, items: 'helmet taken off', foe: GONE },
  );
  rule('a spent demon does nothing', { foeIs: { cooldown: 1 } }, '', {});
  rule('nor any to a sleeper', under({ asleep: 1 }), '', {});
});

// use_misc and use_defensive in muse.c, and awaken_soldiers in music.c.
describe("a monster's tool", () => {
  const rule = rulesOf();
  const uses = (use, tool, given) => ({
    monster: { name: 'soldier', carrying: [tool] },
    ...calling((fight, monster) => use(fight, monster, monster.gear.carried[0])),
    ...given,
  });
  const whips = (given) => uses(crackWhip, 'bullwhip', { hero: { wielding: 'silver saber' }, ...given });
  const yanked = { items: 'silver saber yanked away' };

  rule(
    'a whip may slip',
    whips(),
    '0..3=0',
    checking(({ events }) => events.map(({ type }) => type), ['used']),
  );
  rule('pull the weapon to its own feet', whips(), '0..3=1', { ...yanked, ...lying('1 at 16') });
  rule("or the hero's", whips(), '0..3=2', { ...yanked, ...lying('1 at 15') });
  rule('or snatch it', whips(), '0..3=3', { ...yanked, ...lying() });
  rule('unless it hates silver', whips({ monster: { name: 'balrog', carrying: ['bullwhip'] } }), '0..3=3', {
    ...yanked,
    ...lying('1 at 15'),
  });
  rule(
    'a horn gives back sight first',
    uses(cureWithHorn, 'unicorn horn', { foeIs: { timers: { blinded: 9, stunned: 9 } } }),
    '',
    { foe: { blinded: null } },
  );
  rule(
    'and then a clear head',
    uses(cureWithHorn, 'unicorn horn', { foeIs: { confused: true, timers: { stunned: 9 } } }),
    '',
    { foe: { confused: false, stunned: null } },
  );
  rule(
    'a bugle turns soldiers hostile',
    uses(soundBugle, 'bugle', { foeIs: { side: 'peaceful' }, others: [{ name: 'guard', side: 'peaceful' }] }),
    '',
    { foe: { side: 'hostile' } },
  );
  rule('a camera spends a charge', uses(flashCamera, 'expensive camera (0:9)'), '1d51=7', {
    blinded: 7,
    ...checking(({ monster }) => monster.gear.carried[0].charges, 8),
  });
});
