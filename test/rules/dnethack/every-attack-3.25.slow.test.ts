import { expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { openEncounter, resumeEncounter } from '../../../src/index.ts';
import { setUp } from '../../support/scripted.ts';
import { attacksOf, HERO, kindOf, promised, rules } from './species-3.25.ts';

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
  // What a tinker builds goes by its name.
  const name = type === 'tinker' ? species.name : 'any';
  Object.assign(monster, { level: 49, species: { ...species, name, flags: [], traits: [], attacks } });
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

test('a fight with any common species runs, and its save opens', async () => {
  for (const { name } of promised.filter(({ frequency }) => frequency >= 2)) {
    const fight = await openEncounter({
      rules,
      setting: 'natural',
      distance: 2,
      hero: HERO,
      monsters: [{ name }],
    });
    for (let turn = 0; turn < 5 && !fight.outcome; turn++) fight.act({ type: 'wait' });
    const reopened = await resumeEncounter(JSON.parse(JSON.stringify(fight.snapshot())));
    expect(reopened.view(), name).toEqual(fight.view());
  }
});
