import { expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { FULL_SETTING } from '../../../src/engine/setup/lineup.ts';
import { isPlayed } from '../../../src/games/dnethack/fight/3.25/left-out.ts';
import { casterOf, listKindsOf, speciesMet } from '../../../src/games/hack/index.ts';
import { ask, loadRuleset } from '../../../src/index.ts';
import { gameOf } from '../../../src/questions/rulesets.ts';
import { setUp } from '../../support/scripted.ts';

const rules = 'dnethack-3.25';
const { rules: family } = await gameOf(await loadRuleset(rules), {});
const { monsters } = family.tables;
const NATURAL = { ...FULL_SETTING, natural: true };

const hasGeneralList = (species) =>
  listKindsOf(species).some((kind) => family.casting.listOf(casterOf(species, { id: 1 }), kind));
const promised = monsters.filter((species) => species.frequency >= 2 || hasGeneralList(species));
const attacksOf = (list) => list.flatMap((species) => species.attacks.map((attack) => ({ species, attack })));
const kindOf = ({ attack }) => `${attack.type}: ${attack.effect}`;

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

const HERO = {
  ...{ role: 'valkyrie', level: 14, depth: 20, hp: 5_000, ac: 10, energy: 50, maxEnergy: 50, speed: 'fast' },
  ...{ wielding: '+3 long sword', wearing: ['+3 ring mail', '+3 helmet'], properties: ['stealth'] },
  carrying: ['Bell of Opening', 'gold piece', 'scroll of fire'],
};
const FEINT = { type: 'claw', effect: 'physical', dice: 0, sides: 0 };
const EFFECTS = ['afflicted', 'changed', 'itemChanged', 'died', 'reshaped', 'moved', 'recovered', 'appeared'];
/** All that these do is to hurt. Any other blow must be seen to do more. */
const ONLY_HURT = /physical|starlight|mercury|shadow|holy|psionic|fire|cold|shock|acid/;
/** The game has no case for the first, and the others act only on kin or on a bare hero, as the scripted tests show. */
const SEEN_ELSEWHERE = /^passive: (elemental fire|stoning|.* kin)|byakhee eggs/;

/** The monster has this attack and nothing else, but for the two feints that some must follow. */
async function isSeenToWork({ species, attack }): Promise<boolean> {
  const { type, effect } = attack;
  const distance = /^(breath|tinker)$/.test(type) ? 3 : effect === 'pull' ? 2 : 1;
  const scenario = { rules, hero: HERO, distance, monsters: [{ name: species.name }] };
  const { fight, game, hero, monster } = await setUp({ ...scenario, setting: { natural: true } });
  const mustDoMore = !ONLY_HURT.test(effect) && !/^(passive|gaze|breath|shoot|spit|engulf)$/.test(type);
  const isWanted = (event) => EFFECTS.includes(event.type) || (event.type === 'hurt' && !mustDoMore);
  const attacks = /^(hug|rend)$/.test(type) ? [FEINT, FEINT, attack] : [attack];
  Object.assign(monster, { level: 49, species: { ...species, name: 'any', flags: [], traits: [], attacks } });
  Object.assign(monster, {
    gear: { worn: [], carried: [] },
    invisible: false,
    name: species.name.replace('gremlin', 'imp'),
  });
  if (effect === 'drain memory') hero.heldBy = monster.id;
  let seen = false;
  fight.dice = seededDice(1);
  fight.emit = (event) => {
    seen ||= isWanted(event) && (event.actor !== monster || effect === 'teleport self');
  };
  const { attackHero, retaliate, afterDeath } = fight.rules.attacks;
  const start = { x: monster.x, y: monster.y };
  for (let tries = 0; tries < 200 && !seen; tries++) {
    if (fight.isFree(start)) fight.move(monster, start);
    Object.assign(monster, { cooldown: 0, hp: 1 });
    if (type === 'passive gaze') game.upkeep(fight, monster);
    else if (type === 'explode on death' || effect === 'mummy rot') afterDeath(fight, monster, hero);
    else if (type === 'passive') retaliate(fight, monster, true);
    else attackHero(fight, monster);
  }
  return seen;
}

test('each kind among them is seen to work', async () => {
  const made = attacksOf(promised).filter(({ attack }) => attack.type !== 'cast' && !attack.minInsight);
  const kinds = new Map(made.map((one) => [kindOf(one), one]));
  const idle = [];
  for (const [kind, one] of kinds)
    if (!SEEN_ELSEWHERE.test(kind) && !(await isSeenToWork(one))) idle.push(kind);
  expect(kinds.size).toBeGreaterThan(120);
  expect(idle).toEqual([]);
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
