import { describe, expect, test } from 'vitest';
import { Notes } from '../../src/base/notes.ts';
import { seededDice } from '../../src/chance/index.ts';
import { readScenario } from '../../src/engine/setup/scenario.ts';
import { beginFight, newArena, setStage } from '../../src/engine/setup/stage.ts';
import { takeForm } from '../../src/games/hack/fight/new-monster.ts';
import { NO_GEAR } from '../../src/games/hack/items/gear.ts';
import { loadRuleset } from '../../src/index.ts';
import { gameOf } from '../../src/questions/rulesets.ts';

// Every attack is seen to do something in a fight, or else the answer names it.

const HERO = {
  ...{ role: 'valkyrie', level: 14, depth: 30, hp: 5_000, ac: 10, energy: 50, maxEnergy: 50, speed: 'fast' },
  ...{ wielding: '+3 long sword', wearing: ['+3 ring mail', '+3 leather cloak', '+3 helmet'] },
  carrying: ['Orb of Fate', 'gold piece'],
  properties: ['protection from shape changers'],
};
const HARM = ['hurt', 'afflicted', 'changed', 'itemChanged', 'died', 'reshaped', 'moved', 'recovered'];
const FEINT = { type: 'claw', effect: 'physical', dice: 0, sides: 0 };

function fightsOf(game, rules, name, distance) {
  const scenario = { rules, setting: 'natural', distance, hero: HERO, monsters: [{ name }] };
  const notes = new Notes();
  const stage = setStage(game, readScenario(game, scenario).lineup, notes);
  const fight = newArena(stage);
  fight.dice = seededDice(1);
  const start = () => {
    fight.emit = undefined;
    beginFight(fight, stage);
    return fight.monsters()[0];
  };
  /** Whether an event of the wanted kind follows, in any of so many fights. */
  const shows = (tries, arrange, play, wanted) => {
    let seen = false;
    for (let left = tries; left > 0 && !seen; left--) {
      const monster = start();
      arrange(monster);
      fight.emit = (event) => {
        seen ||= wanted(event, monster);
      };
      for (let round = 0; round < 6 && !seen && !monster.gone && !fight.hero.gone; round++) play(monster);
    }
    return seen;
  };
  return { fight, shows, notes: () => [...notes.notModelled, ...fight.leftOut].join('\n') };
}

/** The monster has this attack and nothing else, but for the two feints that a hug must follow. */
function attackTells(game, rules, species, attack) {
  const { type, effect } = attack;
  const { fight, shows, notes } = fightsOf(game, rules, species.name, /breath|spit/.test(type) ? 3 : 1);
  const alone = {
    ...species,
    flags: [],
    traits: [],
    attacks: type === 'hug' ? [FEINT, FEINT, attack] : [attack],
  };
  const arrange = (monster) => {
    takeForm(monster, alone);
    Object.assign(monster, { gear: NO_GEAR, hp: 500, maxHp: 500 });
    fight.hero.properties = new Set();
    if (type === 'passive' && effect === 'stoning') fight.hero.gear = NO_GEAR;
  };
  const play = (monster) => {
    if (type === 'passive') game.attack(fight, monster);
    else if (type === 'explode on death') fight.kill(monster, 'test', fight.hero);
    else game.act(fight, monster);
  };
  const harms = (event) => event.actor === fight.hero && HARM.includes(event.type);
  if (shows(300, arrange, play, harms)) return true;
  return notes().includes(`'${effect}'`) || (NAMED_AS[effect]?.test(notes()) ?? false);
}

const NAMED_AS = { 'steal intrinsic': /intrinsics/ };

/** These do nothing of their own in the game either: a touch that opens the way for a hug, and a slime's passive. */
function isIdleInGame({ type, effect, dice, sides }) {
  return (effect === 'physical' && dice === 0 && sides === 0) || (type === 'passive' && effect === 'slime');
}

describe.each(['nethack-3.6', 'nethack-5.0'])('%s', async (rules) => {
  const game = await gameOf(await loadRuleset(rules), { rules });
  const { monsters } = game.rules.tables;

  test('each attack of each species harms the hero, or is named', () => {
    const idle = monsters.flatMap((species) =>
      species.attacks
        .filter((attack) => !isIdleInGame(attack) && !attackTells(game, rules, species, attack))
        .map(({ type, effect }) => `${species.name}: ${type} ${effect}`),
    );
    expect(idle).toEqual([]);
  }, 120_000);

  test('an attack that does nothing is caught', () => {
    expect(attackTells(game, rules, monsters[0], FEINT)).toBe(false);
  });
});
