import { describe, expect, test } from 'vitest';
import { solve } from '../../../src/chance/index.ts';
import { dnethack325 } from '../../../src/games/dnethack/index.ts';
import { beginCast, casterOf, castingAttacks, castingOf } from '../../../src/games/hack/index.ts';
import { underScript } from '../../support/scripted.ts';

const casting = castingOf(dnethack325);
const speciesNamed = (name) => dnethack325.tables.monsters.find((one) => one.name === name);
const caster = (name, level, ...states) => casterOf(speciesNamed(name), { level, states });
const target = (...qualities) => ({
  has: (quality) => qualities.includes(quality),
  suffers: (affliction) => qualities.includes(affliction),
});

// spell_would_be_useless in mcastu.c.
describe('the chance that a spell is judged useless', () => {
  const chance = (spell, by, at = target()) =>
    solve((dice) => casting.spells.get(spell).useless(dice, by, at)).chanceOf(true);
  const lich = (...states) => caster('lich', 15, ...states);

  // biome-ignore format: a table
  test.each([
    ['paralyze', 'magic resistance'], ['aura bolt', 'reflection'], ['stun', 'free action'], ['fire pillar', 'fire resistance'],
    ['cone of cold', 'cold resistance'], ['lightning ray', 'shock resistance'], ['acid rain', 'acid resistance'],
    ['drain life', 'drain resistance'], ['plague', 'sickness resistance'], ['sleep', 'sleep resistance'],
    ['turn to stone', 'stoning resistance'], ['weaken stats', 'sustain ability'], ['nightmare', 'hallucinating'],
    ['strangle', 'strangled'], ['acid rain', 'stoning'], ['web', 'Sting'], ['geyser', 'blinded'],
  ])('%s, against %s, is overlooked 4 times in 10 at level 15', (spell, quality) => {
    expect(chance(spell, lich())).toBe(0);
    expect(chance(spell, lich(), target(quality))).toBeCloseTo(0.6, 12);
  });

  test('a prince overlooks more, and so does a higher level', () => {
    expect(chance('stun', caster('Orcus', 15), target('free action'))).toBeCloseTo(1 / 2, 12);
    expect(chance('stun', caster('lich', 16), target('free action'))).toBeCloseTo(1 / 2, 12);
  });

  // biome-ignore format: a table
  test.each([
    ['psi bolt', 'out of sight'], ['sleep', 'out of line'], ['drain life', 'apart'], ['curse items', 'far off'],
    ['summon insects', 'after a summons'], ['summon alien', 'peaceful'], ['summon angel', 'in gehennom'],
    ['haste self', 'fast'],
  ])('%s is never cast by one who is %s', (spell, state) => {
    expect([chance(spell, lich()), chance(spell, lich(state))]).toEqual([0, 1]);
  });

  // biome-ignore format: a table
  test.each([
    ['mass cure close', 'hurt'], ['protection', 'hurt'], ['mass haste', 'hurt'], ['recover', 'impaired'],
  ])('%s is cast only by one who is %s, even at the blind', (spell, state) => {
    expect([chance(spell, lich()), chance(spell, lich(state), target('blinded'))]).toEqual([1, 0]);
  });

  test('mass cure far needs a hurt ally, and the Wizard scorns darkness', () => {
    expect(chance('mass cure far', lich('hurt'))).toBe(1);
    expect(chance('mass cure far', { ...lich(), allies: () => [lich('hurt')] })).toBe(0);
    expect(chance('darkness', caster('Wizard of Yendor', 30))).toBe(1);
  });
});

// xcasty in mcastu.c, and xattacky in xhity.c.
describe('one casting attack', () => {
  const begin = (by, script, at = target()) => {
    const spell = underScript(script, (dice) =>
      beginCast(dice, casting, by, at, castingAttacks(by.species)[0]),
    );
    return [spell?.name, by.cooldown];
  };
  const GRUB = 'silvergrub';

  test('starts a cooldown, which a fumble in plain view halves', () => {
    expect(begin(caster(GRUB, 3), '1 in 3: no')).toEqual(['pest threads', 7]);
    expect(begin(caster(GRUB, 3), '1 in 3: yes')).toEqual([undefined, 3]);
    expect(begin(caster(GRUB, 3, 'invisible'), '1 in 3: yes')).toEqual([undefined, 7]);
  });

  test('judges its spell twice, and keeps the cooldown if it is lost', () => {
    const script = '2 in 10: yes, 1 in 3: no, 2 in 10: no';
    expect(begin(caster(GRUB, 3), script, target('blinded'))).toEqual([undefined, 7]);
  });

  test('is not made below its level, nor at a hero with no insight', () => {
    expect(begin(caster('monk', 20), '')).toEqual([undefined, 0]);
    expect(begin(caster('Center of All', 30), '')).toEqual([undefined, 0]);
    expect(begin(caster('lilitu', 20), '')).toEqual([undefined, 0]);
    expect(begin(caster('Demogorgon', 50), '5 in 6: yes')).toEqual([undefined, 0]);
  });

  test('on the move, any spell goes at a hero in view, and none that needs aim at one who is not', () => {
    const onTheMove = (by, script) =>
      underScript(script, (dice) => casting.beginOnTheMove(dice, by, target(), castingAttacks(by.species)[0]))
        ?.name;
    expect(onTheMove(caster(GRUB, 3, 'apart'), '1 in 3: no')).toBe('pest threads');
    expect(onTheMove(caster(GRUB, 3, 'apart', 'misled'), '')).toBeUndefined();
  });
});
