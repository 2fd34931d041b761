import { expect } from 'vitest';
import { rulesOf } from '../support/rule.ts';

// A monster of level 1 needs 20 or less against AC 10, and 10 or less against AC 0.
const rule = rulesOf({ attacks: 'weapon physical 1d1' });
const armed = (gear, name = 'hill orc') => ({ monster: { name, level: 1, ...gear } });
const holding = (name) => ({ also: ({ monster }) => expect(monster.gear.wielded?.name).toBe(name) });
const v50 = { rules: 'nethack-5.0' };

// hitmu and mattacku in mhitu.c.
rule("a weapon's dice are added to the monster's", armed({ wielding: '+2 long sword' }), '1d20=9, 1d8=5', {
  hp: -8,
});
const dagger = { ...armed({ wielding: '+1 dagger' }), hero: { ac: 0 } };
rule('a +1 dagger adds 3 to hit', dagger, '1d20=13, 1d4=1', { hp: -3 });
rule('and no more', dagger, '1d20=14', {});
rule(
  'a blow of another kind gains no damage',
  { ...armed({ wielding: 'long sword' }), attacks: 'weapon stun 1d1' },
  '1d20=1, 1 in 4: no',
  { hp: -1 },
);
rule('a claw gains nothing', { ...armed({ wielding: 'long sword' }), attacks: 'claw physical 1d1' }, '', {
  hp: -1,
});
rule(
  'gauntlets of power add 3 to 6',
  armed({ wielding: 'club', wearing: ['gauntlets of power'] }),
  '1d20=1, 3..6=6, 1d6=1',
  { hp: -8 },
);
const grimtooth = armed({ wielding: 'poisoned dart' });
rule('a poisoned weapon in hand is harmless in 3.6', grimtooth, '1d20=5, 1d3=1', { hp: -2 });
rule('in 5.0 it poisons on a roll of 5 or less', { ...grimtooth, ...v50 }, '1d20=5, 1d3=1, 0..9=6, 6..15=6', {
  hp: -8,
});
rule('and not on a 6', { ...grimtooth, ...v50 }, '1d20=6, 1d3=1', { hp: -2 });

// select_hwep and mon_wield_item in weapon.c, and dochug in monmove.c.
const twice = { attacks: ['weapon physical 1d1', 'weapon physical 1d1'] };
rule(
  'a first wielding costs one attack',
  { ...armed({ carrying: ['dagger', 'mace'] }), ...twice },
  '1d21=1, 1d6=1',
  { hp: -3, ...holding('mace') },
);
rule(
  'a later one costs the action',
  { ...armed({ wielding: 'dagger', carrying: ['mace'] }), ...twice },
  '',
  holding('mace'),
);
rule(
  'a cursed weapon stays',
  armed({ wielding: 'cursed dagger', carrying: ['mace'] }),
  '',
  holding('dagger'),
);
rule(
  'and costs no second action',
  { ...armed({ wielding: 'cursed dagger', carrying: ['mace'] }), foeIs: { changesWeapons: false } },
  '1d20=1, 1d4=1',
  { hp: -2 },
);
const heavy = { carrying: ['two-handed sword', 'club', 'mace'] };
rule('the strong take two-handed weapons', armed(heavy, 'ogre'), '', holding('two-handed sword'));
rule('but not with a shield', armed({ ...heavy, wearing: ['small shield'] }, 'ogre'), '', holding('mace'));
rule('the weak do not', armed(heavy, 'kobold'), '', holding('mace'));
rule('a giant loves a club', armed(heavy, 'hill giant'), '', holding('club'));
rule(
  'a vampire shuns silver',
  armed({ carrying: ['silver saber', 'knife'] }, 'vampire'),
  '',
  holding('knife'),
);

// thrwmu, monmulti, m_throw and thitu in mthrowu.c. From 3 squares a missile hits AC 10 on 17 rolls in 20.
const far = (gear, name?, distance = 3) => ({ ...armed(gear, name), distance, setting: { moves: false } });
const floor = (...names) => ({
  also: ({ fight }) => expect(fight.level.items.map(({ item }) => item.name)).toEqual(names),
});
rule('a thrown dagger does its own dice, and falls', far({ carrying: ['dagger'] }), '17 in 20: yes, 1d4=3', {
  hp: -3,
  ...floor('dagger'),
});
rule('aim worsens with distance', far({ carrying: ['dagger'] }, 'hill orc', 7), '13 in 20: no', {
  spared: 'missed',
});
rule('nothing is thrown from 8 squares', far({ carrying: ['dagger'] }, 'hill orc', 8), '', {});
rule('arrows need a bow', far({ carrying: ['5 arrows'] }), '', {});
rule('taking it up costs the attack', far({ carrying: ['5 arrows', 'bow'] }), '', holding('bow'));
const missed = (count) => ({ spared: Array(count).fill('missed').join(', ') });
const elf = far({ wielding: 'elven bow', carrying: ['9 elven arrows'] }, 'Woodland-elf');
rule('an elf fires 1d3 and one more', elf, '1d3=3, 17 in 20: no x4', {
  ...missed(4),
  also: ({ monster }) => expect(monster.gear.carried[0].count).toBe(5),
});
rule(
  'in 5.0 it aims 2 better, and does 1 more',
  { ...elf, ...v50 },
  '1d3=1, 1 in 88: no, 19 in 20: yes, 1d7=1, 2 in 3: yes, 1 in 88: no, 19 in 20: no',
  { hp: -2, ...missed(1) },
);
const dart = (text) => far({ carrying: [text] });
rule('a dart that hits is mostly lost', dart('dart'), '17 in 20: yes, 1d3=1, 2 in 3: yes', {
  hp: -1,
  ...floor(),
});
rule(
  'its poison is deadly 1 time in 30',
  dart('poisoned dart'),
  '17 in 20: yes, 1d3=1, 0..29=0, 2 in 3: yes',
  { dead: true },
);
rule('or does 1d6', dart('poisoned dart'), '17 in 20: yes, 1d3=1, 0..29=6, 1d6=6, 2 in 3: yes', { hp: -7 });
rule('a cursed one may go astray', dart('cursed dart'), '1 in 7: yes, -1..1=1, -1..1=0', floor('dart'));
rule('a 5.0 hero may catch it', { ...dart('dart'), ...v50 }, '1 in 88: yes', {
  also: ({ hero }) => expect(hero.gear.carried.map(({ name }) => name)).toEqual(['dart']),
});
const padded = {
  ...far({ carrying: ['boulder'] }, 'stone giant'),
  hero: { properties: ['half physical damage'] },
};
rule('nothing halves a boulder in 3.6', padded, '17 in 20: yes, 1d20=20', { hp: -20 });
rule('5.0 does', { ...padded, ...v50 }, '17 in 20: yes, 1d20=20', { hp: -10 });
rule('a cream pie blinds', dart('cream pie'), '17 in 20: yes, 1d25=9', { blinded: 9, ...floor() });
rule(
  'a monster in the way may be hit',
  { ...dart('dagger'), others: [{ name: 'jackal', at: { x: 16, y: 1 } }] },
  '13 in 20: yes, 1d4=4',
  { other: { hp: -4 } },
);
rule(
  'a hero who steps away is shot at less',
  { ...dart('dagger'), heroIs: { cameFrom: { x: 16, y: 1 } } },
  '1 in 5: no',
  {},
);
rule('a polearm reaches two squares', far({ wielding: 'halberd' }, 'soldier', 2), '18 in 20: yes, 1d10=7', {
  hp: -7,
});
rule('and not three', far({ wielding: 'halberd' }, 'soldier'), '', {});
rule('3.6 throws no aklys', far({ wielding: 'aklys' }), '', {});
rule(
  'in 5.0 it comes back',
  { ...far({ wielding: 'aklys' }), ...v50 },
  '17 in 20: yes, 1d6=2, 1 in 100: no x2',
  { hp: -2, ...holding('aklys') },
);

// mhitm_knockback in uhitm.c.
const giant = (wielding) => ({ ...v50, ...armed({ wielding }, 'hill giant') });
rule('a blunt weapon knocks back', giant('club'), '1d20=1, 1d6=1, 1 in 6: yes, 1 in 3: no, 1 in 4: no', {
  hp: -2,
  x: -1,
  paralyzed: 1,
});
rule('a sharp one does not', giant('long sword'), '1d20=1, 1d8=1', { hp: -2 });
rule(
  'a loadstone holds the hero fast',
  { ...giant('club'), hero: { carrying: ['loadstone'] } },
  '1d20=1, 1d6=1',
  { hp: -2 },
);
rule(
  'a wall hurts',
  { ...giant('club'), room: ['######', '#.@..#', '######'] },
  '1d20=1, 1d6=1, 1 in 6: yes, 1 in 3: yes, 1d3=3, 1 in 4: no',
  { hp: -5, x: -1, paralyzed: 2 },
);

// artifact_hit in artifact.c.
rule('Vorpal Blade beheads on a 1', armed({ wielding: 'Vorpal Blade' }), '1d5=1, 1d20=1, 1d8=1', {
  dead: true,
});
