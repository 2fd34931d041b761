import { describe, expect, test } from 'vitest';
import { itemOf } from '../../src/games/hack/items/item.ts';
import { attackMonster } from '../../src/games/hack/melee/brawl.ts';
import { artifactApplies, weaponDamage, weaponToHit } from '../../src/games/hack/melee/weapons.ts';
import { burnWithVenom, splatter, strikeBystander } from '../../src/games/hack/missiles/hits.ts';
import { commanding, having, rulesOf } from '../support/rule.ts';
import { setUp, underScript } from '../support/scripted.ts';
import { calling, giving, under, V5 } from '../support/tactics.ts';

const { rules } = (
  await setUp({ rules: 'nethack-3.6', hero: { level: 1, hp: 9 }, monsters: [{ name: 'newt' }] })
).fight;
function struck(name) {
  const species = rules.tables.monsters.find((one) => one.name === name);
  return { species, properties: new Set(species?.properties) };
}

// hitval and dmgval in weapon.c.
test.each([
  ['spear', 'xorn', 2, '1d6=3', 3],
  ['spear', 'newt', 0, '1d6=3', 3],
  ['trident', 'water moccasin', 2, '1d6=3', 4],
  ['trident', 'baby crocodile', 0, '1d6=3', 4],
  ['+1 pick-axe', 'xorn', 3, '1d6=3', 4],
  ['pick-axe', 'ghost', 0, '1d6=3', 3],
  ['blessed mace', 'lich', 2, '1d6=3, 1d4=2', 6],
  ['blessed mace', 'newt', 0, '1d6=3', 4],
  ['axe', 'wood golem', 0, '1d4=3, 1d4=2', 5],
  ['silver saber', 'imp', 0, '1d8=3, 1d20=9', 12],
  ['Grayswandir', 'imp', 0, '1d8=3, 1d20=9', 8],
  ['Sunsword', 'gremlin', 0, '1d8=3, 1d8=5', 8],
  ['Sunsword', 'shade', 0, '1d8=3', 3],
  ['bullwhip', 'xorn', 0, '1d2=2', 0],
  ['-5 mace', 'newt', -5, '1d6=3', 0],
  ['very rusty club', 'newt', 0, '1d6=1', 1],
])('%s against %s', (name, target, toHit, script, damage) => {
  const item = itemOf(rules, name, '');
  expect(weaponToHit(item, struck(target))).toBe(toHit);
  expect(underScript(script, (dice) => weaponDamage(dice, item, struck(target)))).toBe(damage);
});

// spec_applies in artifact.c.
test.each([
  ['Dragonbane', 'red dragon', 'newt'],
  ['Giantslayer', 'hill giant', 'ogre'],
  ['Sting', 'hill orc', 'the hero'],
  ['Sceptre of Might', 'newt', 'dwarf'],
  ['Stormbringer', 'newt', 'Death'],
  ['Fire Brand', 'the hero', 'fire ant'],
])('%s is the bane of %s, and not of %s', (name, ...targets) => {
  const applies = (target) =>
    underScript('', (dice) => artifactApplies(dice, itemOf(rules, name, ''), struck(target)));
  expect(targets.map(applies)).toEqual([true, false]);
});

// hitum_cleave and passive in uhitm.c.
describe('a blow and its answer', () => {
  const rule = rulesOf({
    hero: { level: 3, wielding: 'mace', skills: { mace: 'basic', axe: 'basic' } },
    does: commanding({ type: 'attack', direction: 'east' }),
  });
  const passive = (effect, more) => ({ attacks: `passive ${effect} 1d4`, ...more });
  const HIT = '10 in 20: yes, 1d6=1, 1d4=3';
  const foe = { hp: -2 };
  const crowd = {
    room: ['#####', '#.@.#', '#...#', '#####'],
    hero: { wielding: 'Cleaver' },
    others: ['jackal'],
    first: ({ fight, monsters }) => fight.move(monsters[1], { x: 3, y: 2 }),
  };

  rule('Cleaver sweeps the squares beside', crowd, '1d20=20, 1d3=1, 1d20=20, 1d3=1', {});
  rule('magic missiles answer even a miss', passive('magic missile'), '10 in 20: no, 1d4=3', { hp: -3 });
  rule('unless resisted', passive('magic missile', having('magic resistance')), HIT, {
    foe,
    spared: 'magic resistance',
  });
  rule(
    'acid may corrode armour',
    passive('acid', { hero: { wearing: ['helmet'], properties: ['acid resistance'] } }),
    [HIT, '1 in 6: no, 1 in 2: yes, 1 in 30: no'],
    { foe, spared: 'acid resistance' },
  );
  rule(
    'a disenchanter drains the weapon',
    passive('disenchant', { hero: { wielding: '+1 mace' } }),
    '11 in 20: yes, 1d6=1, 1d4=3, 1 in 10: no',
    { foe: { hp: -3 }, items: 'mace drained of some enchantment' },
  );
  rule('a cancelled monster does not rust it', passive('rust', { foeIs: { cancelled: true } }), HIT, { foe });
  rule(
    'a stun is not lengthened',
    passive('stun', under({ stunned: 1 })),
    ['one of 8: #1', HIT, '1 in 3: no'],
    { foe },
  );
  rule(
    'in 5.0 a mace throws the tiny back',
    { ...V5, monster: 'newt' },
    '11 in 20: yes, 1d6=2, 1 in 6: yes, 1 in 3: yes, 1 in 10: yes',
    { foe: { hp: -3, x: 2, stunned: 1 } },
  );
});

// mattackm in mhitm.c, and ohitmon in mthrowu.c. A jackal has AC 7, and is small.
describe('one monster against another', () => {
  const rule = rulesOf({ monster: { name: 'soldier', level: 2, wielding: '+1 dagger' }, others: ['jackal'] });
  const at = (use) => calling((fight, monster) => use(fight, monster, fight.monsters()[1]));
  const brawls = { attacks: 'weapon physical 1d4', ...at(attackMonster) };
  const hurls = (name) =>
    at((fight, monster, other) => strikeBystander(fight, monster, other, itemOf(fight.rules, name, '')));
  const missed = { spared: 'missed', ...giving(false) };

  rule('a weapon adds its aim and its dice', brawls, '1d20=11, 1d4=2, 1d4=3', { other: { hp: -6 } });
  rule('and no more', brawls, '1d20=12', giving(false));
  rule('a missile in passing', hurls('dagger'), '13 in 20: no', missed);
  rule('a boulder is 6 surer', hurls('boulder'), '17 in 20: no', missed);
  rule('its poison kills 1 in 30', hurls('poisoned dart'), '11 in 20: yes, 1d3=1, 1 in 30: yes', {
    other: { dead: true },
  });
  rule(
    'venom blinds it',
    at((fight, _, other) => splatter(fight, other, 'venom')),
    '11 in 20: yes, 1d25=5',
    { other: { blinded: 25 }, ...giving(true) },
  );
  rule(
    'or misses',
    at((fight, monster, other) => burnWithVenom(fight, monster, other, 'venom')),
    '11 in 20: no',
    missed,
  );
});
