import { describe, expect } from 'vitest';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { artifactHit } from '../../src/games/hack/melee/artifacts.ts';
import { commanding, having, rulesOf } from '../support/rule.ts';
import { calling, giving, under, V5 } from '../support/tactics.ts';

// abon and dbon in weapon.c, and find_roll_to_hit and hmon_hitmon in uhitm.c. At level 3 against a jackal's AC 7, 10
// blows in 20 land.
const rank = (level) =>
  Object.fromEntries(
    ['long sword', 'two-handed sword', 'mace', 'dagger', 'bow', 'axe'].map((skill) => [skill, level]),
  );
const rule = rulesOf({
  hero: { role: 'valkyrie', level: 3, wielding: 'long sword', skills: rank('basic') },
  does: commanding({ type: 'attack', direction: 'east' }),
});
const hurts = (damage, more = {}) => ({ foe: { hp: -damage, ...more } });

describe("the hero's blow", () => {
  for (const [str, toHit, damage] of [
    [5, -2, -1],
    [6, -1, 0],
    [7, -1, 0],
    [8, 0, 0],
    [15, 0, 0],
    [16, 0, 1],
    [17, 1, 1],
    [18, 1, 2],
    ['18/01', 1, 3],
    ['18/50', 1, 3],
    ['18/51', 2, 3],
    ['18/75', 2, 3],
    ['18/76', 2, 4],
    ['18/90', 2, 4],
    ['18/91', 2, 5],
    ['18/99', 2, 5],
    ['18/**', 3, 6],
  ])
    rule(`Strength ${str}`, { hero: { str } }, `${10 + toHit} in 20: yes, 1d8=4`, hurts(4 + damage));
  rule('5.0 counts 18/50 as +2', { ...V5, hero: { str: '18/50' } }, '12 in 20: no', {});
  rule(
    'an elf hits an orc more often',
    { monster: 'hill orc', hero: { role: 'ranger', race: 'elf' } },
    '14 in 20: no',
    {},
  );
  rule('a stunned foe is 2 easier', { foeIs: { timers: { stunned: 1 } } }, '12 in 20: no', {});
  rule('a trap is 3 harder', { heroIs: { trap: { in: 'webbed', tries: 3 } } }, '7 in 20: no', {});

  const fists = (role, hero = {}) => ({ hero: { role, wielding: undefined, skills: {}, ...hero } });
  rule('a monk with free hands', fists('monk'), '15 in 20: yes, 1d4=2', hurts(3));
  rule('or with a shield', fists('monk', { wearing: ['small shield'] }), '12 in 20: yes, 1d4=1', hurts(1));
  rule(
    'blessed gloves hurt the undead',
    { ...fists('valkyrie', { wearing: ['blessed leather gloves'] }), monster: 'kobold zombie' },
    '14 in 20: yes, 1d2=1, 1d4=3',
    hurts(4),
  );
  rule('a bow only bashes', { hero: { wielding: '+3 bow' } }, '13 in 20: yes, 1d2=2', hurts(2));
  rule(
    'a silver arrow still sears',
    { hero: { wielding: 'silver arrow' }, monster: 'imp' },
    '5 in 20: yes, 1d2=2, 1d20=9',
    hurts(11),
  );
  rule(
    'plate mail bashes by its weight',
    { hero: { wielding: 'plate mail' } },
    '10 in 20: yes, 1d4=3',
    hurts(3),
  );

  const breaks = (level) => ({
    hero: { wielding: 'two-handed sword', skills: rank(level) },
    monster: { name: 'soldier', wielding: 'spear', wearing: [] },
  });
  rule(
    'a skilled 2 with two hands may shatter a weapon',
    breaks('skilled'),
    '1d20=2, 1d12=4, 50 in 100: no, 3 in 4: yes, 2d3=4',
    { ...hurts(5, { fleeing: 4 }), items: 'spear shattered' },
  );
  rule('which may hold', breaks('skilled'), '1d20=2, 1d12=4, 50 in 100: yes', hurts(5));
  rule('no other roll does', breaks('skilled'), '1d20=15, 1d12=4', hurts(5));
  rule('nor less skill', breaks('basic'), '13 in 20: yes, 1d12=4', hurts(4));

  const rogue = { ...V5, hero: { role: 'rogue', wielding: 'dagger' } };
  rule(
    'in 5.0 a rogue stabs the helpless',
    { ...rogue, foeIs: { timers: { paralyzed: 1 } } },
    '16 in 20: yes, 1 in 10: no, 1d4=2, 1d3=3',
    hurts(5),
  );
  rule(
    'that have a back',
    { ...rogue, monster: 'lichen', foeIs: { fleeing: true } },
    '16 in 20: yes, 1d4=2',
    hurts(2),
  );
  rule(
    'and a mace may knock the tiny back',
    { ...V5, monster: 'newt', hero: { wielding: 'mace' } },
    '11 in 20: yes, 1d6=2, 1 in 6: no',
    hurts(3),
  );
});

// artifact_hit and Mb_hit in artifact.c, for a blow of 5. What is given is the damage still to be dealt.
describe('an artifact', () => {
  const item = (fight, name) => itemOf(fight.rules, name, '');
  const ours = (name, roll, given) => ({
    ...calling((fight, monster) => artifactHit(fight, fight.hero, monster, item(fight, name), 5, roll)),
    ...given,
  });
  const theirs = (name, roll, given) => ({
    ...calling((fight, monster) => artifactHit(fight, monster, fight.hero, item(fight, name), 5, roll)),
    ...given,
  });
  const dead = { foe: { dead: true } };
  const [TSURUGI, VORPAL] = ['Tsurugi of Muramasa', 'Vorpal Blade'];

  rule('Frost Brand doubles', ours('Frost Brand', 9), '', giving(10));
  rule('but not against cold resistance', ours('Frost Brand', 9, { monster: 'yeti' }), '', giving(5));
  rule(
    'Fire Brand burns slime off',
    theirs('Fire Brand', 9, under({ sliming: 5 })),
    '1 in 4: no x2, 1 in 7: no',
    { sliming: null, ...giving(10) },
  );
  rule(
    'and may reach potions, scrolls and books',
    theirs('Fire Brand', 9, { hero: { carrying: ['potion of speed'] } }),
    '1 in 4: no x2, 1 in 7: no',
    giving(10),
  );
  rule(
    'Mjollnir rings and wands',
    theirs('Mjollnir', 9, { hero: { carrying: ['wand of cold'] } }),
    '1d24=7, 1 in 5: no x2',
    giving(12),
  );
  rule('the Tsurugi halves the small', ours(TSURUGI, 1), '1d8=3', dead);
  rule('and cuts deep into the large', ours(TSURUGI, 1, { monster: 'ogre' }), '1d8=3', giving(16));
  rule('on a 1 alone', ours(TSURUGI, 2), '1d8=3', giving(8));
  rule('as Vorpal Blade beheads', ours(VORPAL, 2), '', giving(6));
  rule('any jabberwock', ours(VORPAL, 9, { monster: 'jabberwock' }), '', dead);
  rule('it misses the headless', ours(VORPAL, 1, { monster: 'lichen' }), '', giving(0));
  rule('and passes through a ghost', ours(VORPAL, 1, { monster: 'ghost' }), '', giving(6));

  const drains = (name, given) => ours('Stormbringer', 9, { monster: { name, level: 1 }, ...given });
  rule("Stormbringer takes a dragon's 4 to 8", drains('red dragon'), '1d2=1, 4..8=8', {
    foe: { level: -1, maxHp: -8 },
    ...giving(14),
  });
  rule(
    'and kills at level 0',
    ours('Stormbringer', 9, { monster: { name: 'jackal', level: 0 } }),
    '1d2=1',
    dead,
  );
  rule('in 5.0 its healing rounds up', drains('jackal', { ...V5, hero: { currentHp: 9 } }), '1d2=1, 1d8=5', {
    hp: 3,
    foe: { level: -1, maxHp: -5 },
  });
  rule('it leaves the undead alone', drains('lich'), '', giving(5));

  const CALM = '1 in 12: no';
  const mage = { monster: { name: 'kobold shaman', level: 2 }, hero: { energy: 5, maxEnergy: 9 } };
  const energetic = { hero: { energy: 5, maxEnergy: 9 } };
  rule('Magicbane is plain above 8', ours('Magicbane', 9), '1d4=2', giving(7));
  rule('probes on 8', ours('Magicbane', 8), `1d4=2, 10 in 11: no, 1d4=3, ${CALM}`, giving(10));
  rule(
    'may stun and confuse',
    ours('Magicbane', 5),
    '1d4=2, 10 in 11: yes, 2d4=3, 1 in 10: yes, 1 in 12: yes',
    { foe: { confused: true, stunned: 1 } },
  );
  rule('scares on 3', ours('Magicbane', 3), `1d4=2, 10 in 11: yes, 3d4=3, 1 in 2: no, ${CALM}`, {
    foe: { fleeing: 3 },
  });
  rule(
    'cancels on 2, and takes a spell',
    ours('Magicbane', 2, mage),
    `10 in 100: no, 1d4=2, 10 in 11: no, 3d4=3, 10 in 108: no, ${CALM}`,
    { energy: 1, maxEnergy: 1, foe: { cancelled: true } },
  );
  rule('at +3 only scares on 2', ours('+3 Magicbane', 2), `1d4=2, 7 in 11: no, 2d4=3, 1 in 2: yes, ${CALM}`, {
    foe: { fleeing: 3 },
  });
  rule(
    "cancels the hero's energy",
    theirs('Magicbane', 1, energetic),
    `1d4=2, 10 in 11: yes, 4d4=4, ${CALM}`,
    { energy: -1, maxEnergy: -1 },
  );
  rule('stuns and confuses the hero', theirs('Magicbane', 8), '1d4=2, 10 in 11: yes, 2d4=4, 1 in 12: yes', {
    stunned: 3,
    confused: 4,
  });
  rule(
    'and does less to magic resistance',
    theirs('Magicbane', 2, having('magic resistance')),
    `6 in 7: no, 2d4=4, ${CALM}`,
    { spared: 'magic resistance', also: ({ result }) => expect(result).toBe(9) },
  );
});
