import { describe, expect } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { gainLevel } from '../../src/games/hack/effects/boons.ts';
import { gate, summonInsects, summonNasties } from '../../src/games/hack/effects/summons.ts';
import { speciesCalled } from '../../src/games/hack/forms/choice.ts';
import { catchLycanthropy, changeUnbidden } from '../../src/games/hack/forms/lycanthropy.ts';
import { DEAD_END, having, rulesOf } from '../support/rule.ts';
import { calling, checking, giving, under, using, V5 } from '../support/tactics.ts';

const rule = rulesOf({ room: DEAD_END });

// mattacku in mhitu.c, and msummon in minion.c. With summons turned off, a demon is chosen and never made.
describe('a gate', () => {
  const gates = (monster, given) => ({ monster, ...calling(gate), ...given });
  const unmade = { setting: { summons: false } };
  const calls = (count) => checking(({ events }) => events.length, count);

  for (const monster of ['balrog', 'succubus']) rule(`no ${monster} opens one`, gates(monster), '', {});
  rule('nor a cancelled demon', gates('vrock', { foeIs: { cancelled: true } }), '', {});
  rule('Demonbane shuts it', gates('vrock', { hero: { wielding: 'Demonbane' } }), '1 in 13: yes', {});
  rule('a prince may call a prince', gates('Orcus', unmade), '1 in 13: yes, 1 in 20: yes', calls(1));
  rule(
    'or a lord of its own persuasion',
    gates('Orcus', { hero: { depth: 1 } }),
    '1 in 13: yes, 1 in 20: no, 1 in 4: yes, one of 2: Yeenoghu',
    { came: 'Yeenoghu' },
  );
  rule('a lord calls the one that is not here', gates('Juiblex'), '1 in 13: yes, 1 in 50: no, 1 in 20: yes', {
    came: 'Yeenoghu',
  });
  rule('a lawful one among four princes', gates('Asmodeus'), '1 in 13: yes, 1 in 20: yes, one of 3: Geryon', {
    came: 'Geryon',
  });
  rule(
    "5.0's bone devil calls a skeleton",
    gates('bone devil', { ...V5, ...unmade }),
    '1 in 16: yes',
    calls(1),
  );

  rule(
    'in 5.0 a lesser kind stands in for a genocided nasty',
    { ...V5, monster: 'arch-lich', does() {} },
    '',
    {
      also({ fight, monster }) {
        const drawsCaptain = (choices) => choices.find(({ name }) => name === 'captain') ?? choices[0];
        fight.dice = Object.assign(Object.create(seededDice(1)), { pick: drawsCaptain });
        fight.level.genocided = [speciesCalled(fight, 'captain')];
        summonNasties(fight, monster, 1);
        expect(fight.monsters()[1].name).toBe('lieutenant');
      },
    },
  );
  rule('snakes come when no insect is left', { does() {} }, '', {
    also({ fight }) {
      fight.dice = seededDice(1);
      fight.level.genocided = fight.rules.tables.monsters.filter(({ symbol }) => symbol === 'a');
      summonInsects(fight, 3);
      expect(
        fight
          .monsters()
          .map(({ glyph }) => glyph)
          .join(''),
      ).toBe('dSSS');
    },
  });
});

// pick_nasty and nasty in 5.0's wizard.c, and mkclass_aligned in its makemon.c.
describe('what 5.0 holds back', () => {
  const asks = (ask) => ({
    ...V5,
    ...calling((fight) => ask(fight.rules, (name) => speciesCalled(fight, name), fight)),
  });
  const nasty = (name, limit) =>
    asks((rules, called) => rules.nastyFor(called(name), limit, rules.tables.monsters).name);
  const passed = (name) => asks((rules, called, fight) => rules.isPassedOver(fight, called(name)));

  rule('a nasty as hard as the limit gives way to a lesser', nasty('captain', 14), '', giving('lieutenant'));
  rule('and no easier one', nasty('captain', 15), '', giving('captain'));
  rule(
    'an arch-lich or Archon lowers the limit',
    asks((rules, called) =>
      ['arch-lich', 'Archon', 'newt'].map((name) => rules.nastyLimitAfter(called(name), 40)),
    ),
    '',
    giving([26, 26, 40]),
  );
  rule("Gehennom's own are mostly passed over", passed('vrock'), '8 in 9: no', giving(false));
  rule('and its liches always', passed('arch-lich'), '', giving(true));
});

// pluslvl in exper.c, and grow_up in makemon.c.
describe('a level gained', () => {
  const grows = (name, level, given) => ({ monster: { name, level }, ...calling(gainLevel), ...given });

  rule('by a monster', grows('soldier', 6), '1d8=5', {
    foe: { hp: 5, maxHp: 5, level: 1 },
    ...checking(({ events }) => events.at(-1), expect.objectContaining({ what: 'level', by: 1 })),
  });
  rule(
    'stops at level 49 and 400 hit points',
    grows('soldier', 49, { foeIs: { hp: 398, maxHp: 398 } }),
    '1d8=5',
    { foe: { hp: 2, maxHp: 2 } },
  );
  const drinks = (level) => using('quaff')('potion of gain level', { hero: { level, wis: 10 } });
  rule('by the hero', drinks(5), '1d8=5, 1d2=2, 2..7=4', {
    hp: 7,
    maxHp: 7,
    energy: 4,
    maxEnergy: 4,
    level: 1,
  });
});

// AD_WERE in mhitu.c, moveloop in allmain.c, and you_were in were.c.
describe('lycanthropy', () => {
  const bitten = (given) => ({
    ...calling((fight) => catchLycanthropy(fight, speciesCalled(fight, 'wererat'))),
    ...given,
  });
  const infected = (given) => ({
    first: ({ fight, hero }) => Object.assign(hero, { wereForm: speciesCalled(fight, 'wererat') }),
    ...calling(changeUnbidden),
    ...given,
  });
  const resists = (is) => checking(({ hero }) => hero.properties.has('drain resistance'), is);

  rule('brings drain resistance', bitten({ hero: { wielding: 'mace' } }), '', resists(true));
  rule('and burns silver off', bitten({ hero: { wearing: ['shield of reflection'] } }), '1d10=4', {
    hp: -4,
    ac: 2,
    items: 'shield of reflection taken off',
  });
  rule('Werebane keeps it off', bitten({ hero: { wielding: 'Werebane' } }), '', resists(false));
  rule('as does a ring', bitten(having('protection from shape changers')), '', {
    spared: 'protection from shape changers',
  });
  rule('strikes 1 turn in 80', infected(), '1 in 80: no', {});
  rule('not while helpless', infected(under({ paralyzed: 1 })), '', {});
  rule('nor the unchanging', infected(having('unchanging')), '1 in 80: yes', {});
  rule('nor in 5.0 beside a foe', infected(V5), '1 in 80: yes', {});
});
