import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { shoot } from '../../../src/engine/projections.ts';
import { isWilling } from '../../../src/games/fiqhack/fight/spells/known.ts';
import { decide } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { Outlook } from '../../../src/games/fiqhack/fight/thinking/outlook.ts';
import { notices, noticesResistance, senses } from '../../../src/games/fiqhack/fight/thinking/senses.ts';
import { AIMING_RANGE, WAYS, waysFrom } from '../../../src/games/fiqhack/fight/thinking/ways.ts';
import * as worths from '../../../src/games/fiqhack/fight/thinking/worths.ts';
import { scene, table, WEST } from './scene.ts';

const WORTHS = { ...worths, polymorph: worths.polymorph(14) };
const PET = { side: 'hero' };
const HURT = { hpPercent: 34 };
const AIMS = '1 in 4: no, one of 3: #1';
const lich = (spells, fields, more) => ({
  foe: { name: 'lich', level: 11, east: 3, spells, ...fields },
  ...more,
});
const having = (...properties) => ({ hero: { properties } });
const under = (name) => ({ timers: { [name]: 9 } });
const newt = (fields) => ({ others: [{ name: 'newt', east: 2, ...fields }] });
const gives = (rows) => rows.map(([title, given, script, result]) => [title, given, script, { result }]);

// find_item in muse.c.
// biome-ignore format: a table
describe('a decision', () => table((fight, { monster }) => {
  const choice = decide(fight, monster);
  return choice?.known ? { spell: choice.known.spell.name, heading: choice.heading } : (choice?.item?.class ?? 'none');
}, gives([
  ['a hostile monster does not nurse itself first', lich(['healing'], HURT), '1 in 4: yes', 'none'],
  ['nor an unhurt pet', lich(['healing'], PET), '1 in 4: yes', 'none'],
  ['a pet falls back on plain healing', lich(['healing'], { ...PET, ...HURT }), '', { spell: 'healing' }],
  ['a telepath does not mind blindness', lich(['cure blindness'], { name: 'mind flayer' }, { foeIs: under('blinded') }), '1 in 4: yes', 'none'],
  ['nor does Pestilence', lich(['cure blindness'], { name: 'Pestilence' }, { foeIs: under('blinded') }), '1 in 4: yes', 'none'],
  ['the slowed do not haste', lich(['speed monster'], {}, { foeIs: under('slowed') }), '1 in 4: yes', 'none'],
  ['nor those in speed boots', lich(['speed monster'], { wearing: ['speed boots'] }), '1 in 4: yes', 'none'],
  ['the protected do not protect', lich(['protection'], {}, { foeIs: { ward: 1 } }), '1 in 4: yes', 'none'],
  ['one of two Wizards does not double', lich([], { name: 'Wizard of Yendor' }, { others: [{ name: 'Wizard of Yendor', east: 5 }] }), '1 in 4: yes', 'none'],
  ['the handless never turn to items', lich(['force bolt'], { name: 'golden naga' }), '1 in 4: yes, one of 3: #1', { spell: 'force bolt', heading: WEST }],
  ['of equal attacks the first is kept', lich(['magic missile', 'force bolt']), AIMS, { spell: 'magic missile' }],
  ['in a crowd too', lich(['magic missile', 'force bolt'], {}, newt({ south: 5 })), AIMS, { spell: 'magic missile' }],
  ['with no aiming a plain spell is cast', lich(['force bolt', 'invisibility']), '1 in 4: no, one of 3: #3', { spell: 'invisibility' }],
  ['a third plain spell takes over 1 time in 3', lich(['create monster', 'invisibility', 'create familiar']), `${AIMS}, 1 in 2: yes, 1 in 3: yes`, { spell: 'create familiar' }],
  ['willingness is tried twice', lich(['force bolt'], {}, { success: 60 }), `${AIMS}, 60 in 100: yes, 60 in 100: no`, 'none'],
  ['the stunned aim anywhere', lich(['force bolt'], {}, { foeIs: under('stunned') }), `${AIMS}, one of 9: #1`, { heading: { dx: -1, dy: -1 } }],
  ['the confused 1 time in 5', lich(['force bolt'], {}, { foeIs: { confused: true } }), `${AIMS}, 1 in 5: no`, { heading: WEST }],
  ['a book is for when no foe is close', lich([], { east: 11, carrying: ['spellbook of sleep'] }), '', 'spellbook'],
  ['and not before', lich([], { carrying: ['spellbook of sleep'] }), '', 'none'],
  ['nor with no book', lich([], { east: 11 }), '', 'none'],
])));

// dochug in monmove.c, and mattacku in mhitu.c, which thinks again before a blow.
// biome-ignore format: a table
describe('an action', () => table((fight, { game, monster }) => game.act(fight, monster), [
  ['a neighbour decides twice', lich(['invisibility'], { east: 1 }), `1 in 4: yes, ${AIMS}, 31..45=40`, { foe: { timers: [{ turns: 40 }] } }],
  ['but once where nobody strikes', lich(['invisibility'], { east: 1 }, { setting: { melee: false, moves: false } }), '1 in 4: yes', { foe: { timers: [] } }],
  ['the helpless do nothing', lich(['invisibility'], {}, { foeIs: under('asleep') }), '', { foe: { x: 23 } }],
  ['an animal casts nothing', lich(['invisibility'], { name: 'jackal' }, { setting: { melee: false, moves: false } }), '', { foe: { timers: [] } }],
]));

const tactic =
  (step) =>
  (fight, { monster }) => {
    const [known] = monster.repertoire;
    const result = known.kind.tactic[step](new Outlook(fight, monster), known);
    return result?.score ?? result ?? 'no';
  };

// find_item_single in muse.c.
// biome-ignore format: a table
describe('what is thought of', () => table(tactic('use'), gives([
  ['no invisibility for the invisible', lich(['invisibility'], {}, { foeIs: under('invisible') }), '', 'no'],
  ['nor in a mummy wrapping', lich(['invisibility'], { wearing: ['mummy wrapping'] }), '', 'no'],
  ['nor for a gazer', lich(['invisibility'], { name: 'Medusa' }), '', 'no'],
  ['a pet vanishes if the hero can still see it', lich(['invisibility'], PET, having('see invisible')), '', 'plain'],
  ['Pestilence does not heal himself', lich(['healing'], { name: 'Pestilence', ...HURT }), '', 'aimed'],
  ['Vlad does not dig', lich(['dig'], { name: 'Vlad the Impaler', ...HURT }), '', 'no'],
  ['no teleport with no foe close', lich(['teleport away'], { east: 11, ...HURT }), '', 'no'],
  ['no missile with no foe close', lich(['magic missile'], { east: 10, south: 1 }), '', 'no'],
  ['no polymorph from difficulty 6', lich(['polymorph'], { name: 'soldier ant', east: 11 }), '', 'no'],
  ['no detection twice', lich(['detect monsters'], { name: 'wizard' }, { foeIs: under('detecting') }), '', 'no'],
  ['a pet creates no monster', lich(['create monster'], PET, newt()), '', 'no'],
  ['but a familiar', lich(['create familiar'], PET, newt()), '', 'plain'],
  ['a cursed weapon is noticed', lich(['remove curse'], { wielding: 'cursed dagger' }), '', 'plain'],
  ['a cursed book is not', lich(['remove curse'], { carrying: ['cursed spellbook of sleep'] }), '', 'no'],
  ['nothing to uncurse', lich(['remove curse']), '', 'no'],
  ['a weapon is worth identifying', lich(['identify'], { wielding: 'dagger' }), '', 'plain'],
  ['but not gold', lich(['identify'], { carrying: ['9 gold pieces'] }), '', 'no'],
])));

const walled = (x) => ({ walls: [{ x, y: 11 }] });
const REFLECTS = having('reflection');

// mon_choose_dirtarget, mon_choose_spectarget and summon_nasty_score in muse.c.
// biome-ignore format: a table
describe('a score', () => table(tactic('aim'), gives([
  ['a beam loses 3 at a creature', lich(['force bolt'], { east: 6 }, newt(PET)), '', 20],
  ['and so reaches 5 past one', lich(['force bolt'], { east: 5 }, newt(PET)), '', 40],
  ['a ray loses 2', lich(['sleep'], { east: 6 }, newt(PET)), '', 40],
  ['and so does not reach 7', lich(['sleep'], { east: 7 }, newt(PET)), '', 20],
  ['a fireball ends at the first', lich(['fireball'], { name: 'gnomish wizard' }, newt(PET)), '', 20],
  ['a ray is counted again off a wall', lich(['sleep'], { east: 2 }, walled(19)), '', 40],
  ['a beam is not', lich(['force bolt'], { east: 2 }, walled(19)), '', 20],
  ['reflection that is noticed', lich(['sleep'], {}, REFLECTS), '3 in 4: yes', 'no'],
  ['or overlooked', lich(['sleep'], {}, REFLECTS), '3 in 4: no', 20],
  ['means nothing to a beam', lich(['force bolt'], {}, REFLECTS), '', 20],
  ['nor to a skilled missile', lich(['magic missile'], {}, having('reflection', 'magic resistance')), '', 20],
  ['a basic missile heeds both', lich(['magic missile'], { name: 'kobold shaman' }, having('reflection', 'magic resistance')), '3 in 4: no, 3 in 4: yes', 'no'],
  ['a weak caster would polymorph itself', lich(['polymorph']), '', 60],
  ['even one that reflects', lich(['polymorph'], { wearing: ['shield of reflection'] }), '', 60],
  ['haste is best for oneself', lich(['speed monster']), '', 60],
  ['or else for an ally', lich(['speed monster'], {}, { foeIs: under('very fast'), ...newt({ east: 5 }) }), '', 20],
  ['and never for a foe', lich(['speed monster'], {}, { foeIs: under('very fast') }), '', 'no'],
  ['a barrage reaches 10', lich(['fireball'], { east: 10 }), '', 20],
  ['and counts a foe 2 further', lich(['fireball'], { east: 10 }, newt({ east: -2, ...PET })), '', 26],
  ['but not 3', lich(['fireball'], { east: 5 }, newt({ east: -3, ...PET })), '', 20],
  ['nasties are called to a foe in sight', lich(['summon nasty'], { south: 2 }), '', 20],
  ['and not behind a wall', lich(['summon nasty'], {}, { foeIs: under('detecting'), ...walled(21) }), '', 'no'],
  ['charm is for a pet next to it', lich(['charm monster'], {}, newt(PET)), '', 20],
  ['not one further off', lich(['charm monster'], {}, newt({ east: 1, ...PET })), '', 'no'],
  ['nor the hero, nor an ally', lich(['charm monster'], { east: 1 }, newt()), '', 'no'],
])));

// biome-ignore format: a table
describe('the ways worth a ray', () => table((fight, { monster }) => {
  const ways = new Outlook(fight, monster).waysToFoes(true, true);
  return WAYS.filter((_, way) => ways & (1 << way)).map(({ dx, dy }) => `${dx},${dy}`).join(' ');
}, gives([
  ['lead to a foe in line', lich([], { south: 3 }), '', '-1,-1'],
  ['and to a wall from which it would come back as far as one', lich([], {}, walled(25)), '', '-1,0 1,0'],
  ['but not to one further off', lich([], {}, walled(26)), '', '-1,0'],
  ['nor to a friend', lich([], {}, newt({ east: 5 })), '', '-1,0'],
  ['unless it reflects', lich([], {}, newt({ east: 5, name: 'silver dragon' })), '', '-1,0 1,0'],
])));

test('no ray ever comes to a square by a way that is left untraced', async () => {
  const dice = seededDice(1);
  const { fight, monster } = await scene({ name: 'lich', east: 9 });
  fight.dice = dice;
  for (const at of fight.board.around(monster, 6))
    if (fight.isFree(at) && dice.chance(1, 5)) fight.board.setWall(at, true);
  let crossings = 0;
  for (const from of fight.board.around(monster, 4).filter((at) => fight.board.isOpen(at))) {
    const ways = waysFrom(fight.board, from);
    for (let shots = 0; shots < 100; shots++) {
      const [way, bounce] = [dice.pick([0, 1, 2, 3, 5, 6, 7, 8]), dice.pick([0, 3])];
      const crossed = (at) => {
        crossings++;
        if (!(ways.to(at, bounce > 0) & (1 << way))) expect.fail(`${at.x},${at.y} by way ${way}`);
      };
      shoot(fight, { from, heading: WAYS[way], range: AIMING_RANGE, bounce, crossed }, () => {});
    }
  }
  expect(crossings).toBeGreaterThan(10_000);
});

const worth = (name, target = 'hero') => ({
  does: (fight, { monster, hero, monsters }) =>
    WORTHS[name](fight.dice, monster, { hero, other: monsters[1] }[target]),
});

// obj_affects and prop_wary in prop.c.
// biome-ignore format: a table
describe('a worth', () => table(undefined, gives([
  ['slowness that is seen', lich([], {}, { ...worth('slowMonster'), heroIs: under('slowed') }), '3 in 4: yes', 0],
  ['or missed', lich([], {}, { ...worth('slowMonster'), heroIs: under('slowed') }), '3 in 4: no', 20],
  ['a pet misses nothing', lich([], PET, { ...worth('slowMonster', 'other'), ...newt(), otherIs: under('slowed') }), '', 0],
  ['nor does an ally', lich([], {}, { ...worth('slowMonster', 'other'), ...newt(), otherIs: under('slowed') }), '', 0],
  ['the Wizard misses nothing', lich([], { name: 'Wizard of Yendor' }, { ...worth('cancellation'), heroIs: { cancelled: true } }), '', 0],
  ['a finger at the living', lich([], {}, worth('fingerOfDeath')), '', 20],
  ['and at a demon', lich([], {}, { ...worth('fingerOfDeath', 'other'), ...newt({ name: 'vrock', ...PET }) }), '', 0],
  ['and at a fellow pet', lich([], PET, { ...worth('fingerOfDeath', 'other'), ...newt(PET) }), '', -200],
  ['and at an ally', lich([], {}, { ...worth('fingerOfDeath', 'other'), ...newt() }), '', -10],
  ['healing a blind foe', lich([], {}, { ...worth('healing'), heroIs: under('blinded') }), '3 in 4: yes, 1 in 2: no x2', -10],
  ['softening a foe', lich([], {}, { ...worth('stoneToFlesh'), heroIs: under('stoning') }), '3 in 4: yes', -100],
  ['or one who needs none', lich([], {}, worth('stoneToFlesh')), '', 0],
  ['polymorph helps a hero of level 13', lich([], {}, { ...worth('polymorph'), hero: { level: 13 } }), '', -10],
  ['and harms one of 14', lich([], {}, { ...worth('polymorph'), hero: { level: 14 } }), '', 20],
  ['unless unchanging', lich([], {}, { ...worth('polymorph'), ...having('unchanging') }), '3 in 4: yes', 0],
  ['and harms an ally of level 14', lich([], {}, { ...worth('polymorph', 'other'), ...newt({ name: 'Aleax' }), otherIs: { species: { name: 'Aleax', level: 14, flags: [], attacks: [], properties: [] } } }), '', -10],
])));

const cold = { does: (fight, { monster, hero }) => noticesResistance(fight.dice, monster, hero, 'cold') };
const speed = { does: (fight, { monster, hero }) => notices(fight.dice, monster, hero, 'speed') };
const BLIND = { foeIs: under('blinded') };

// msensem and prop_wary in prop.c.
// biome-ignore format: a table
describe('senses', () => table((fight, { monster, hero }) => senses(fight, monster, hero), gives([
  ['sight stops at a wall', lich([], {}, walled(21)), '', false],
  ['the blind see nothing', lich([], {}, BLIND), '', false],
  ['a blind telepath senses a mind', lich([], { name: 'mind flayer' }, BLIND), '', true],
  ['a seeing one does not', lich([], { name: 'mind flayer' }, walled(21)), '', false],
  ["unless it is a telepath's", lich([], { name: 'mind flayer' }, { ...walled(21), ...having('telepathy') }), '', true],
  ['the immune do not overlook their element', lich([], {}, { ...cold, ...having('partial cold resistance') }), '3 in 4: yes', true],
  ['what a level gives is plain', lich([], {}, { ...cold, hero: { role: 'monk', level: 13 } }), '', true],
  ['from that level on', lich([], {}, { ...cold, hero: { role: 'monk', level: 12 } }), '', false],
  ["as a valkyrie's speed is", lich([], {}, { ...speed, hero: { role: 'valkyrie' } }), '', true],
  ['the cancelled are never willing', lich([], {}, { foeIs: { cancelled: true }, does: ({ dice }, { monster }) => isWilling(dice, monster, { cost: 5, success: 100 }) }), '', false],
])));
