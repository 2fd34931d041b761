import { expect, test } from 'vitest';
import { FULL_SETTING } from '../../../src/engine/setup/lineup.ts';
import { isPlayed } from '../../../src/games/dnethack/fight/3.25/left-out.ts';
import { speciesMet } from '../../../src/games/hack/index.ts';
import { ask } from '../../../src/index.ts';
import { attacksOf, family, HERO, kindOf, monsters, promised, rules } from './species-3.25.ts';

const NATURAL = { ...FULL_SETTING, natural: true };

test('every species that is made at random is there', () => {
  expect(monsters.filter(({ frequency }) => frequency > 0)).toHaveLength(454);
  expect(monsters.filter(({ frequency }) => frequency >= 2)).toHaveLength(157);
  expect(promised.length).toBeGreaterThan(300);
});

test('no attack of a common species, or of a caster of the general lists, is left out', () => {
  const unplayed = attacksOf(promised).filter(({ species, attack }) => !isPlayed(species, attack));
  expect(unplayed.map((one) => `${one.species.name}, ${kindOf(one)}`)).toEqual([]);
});

test('any other that is not played is named as deadly', () => {
  const unplayed = attacksOf(monsters).filter(({ species, attack }) => !isPlayed(species, attack));
  expect(unplayed.length).toBeGreaterThan(0);
  for (const { species, attack } of unplayed) {
    const named = family.attacks.leftOut(species, NATURAL).flatMap(({ deadly }) => deadly ?? []);
    expect(named.join(), species.name).toContain(attack.effect === 'physical' ? attack.type : attack.effect);
  }
});

test('devils are met in Gehennom, though they are lawful', () => {
  const met = (gehennom) =>
    speciesMet(family, { depth: 35, level: 20, gehennom }).map(({ species }) => species.name);
  expect(met(true)).toContain('barbed devil');
  expect(met(false)).not.toContain('barbed devil');
});

test('an attack that is not played goes into the headline', async () => {
  const query = { rules, hero: HERO, monster: { name: 'uvuudaum' }, trials: 2, helps: false };
  const { deadlyLeftOut, assumed } = await ask({ ask: 'danger', ...query });
  expect(deadlyLeftOut).toContainEqual(expect.stringMatching(/^head spike/));
  expect(assumed).toContainEqual(expect.stringMatching(/are 3\.25's; .* are NetHack 3\.6's/));
});
