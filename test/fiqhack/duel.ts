import { openEncounter } from '../../src/questions/encounters/api.ts';

export const HERO = { role: 'wizard', level: 30, hp: 5_000, int: 25, wis: 18, maxEnergy: 2_000, depth: 10 };
const SCHOOLS = ['attack', 'healing', 'divination', 'enchantment', 'clerical', 'escape', 'matter'];
export const EXPERT = Object.fromEntries(SCHOOLS.map((school) => [school, 'expert']));

/** It knows nothing, cannot move, and has no resistance roll. */
export const DUMMY = { name: 'brown mold', level: 5, hp: 1_000, spells: [] };

/** A fight in one row, walled in. `play` gives the events of some commands. */
export async function duel(row, monsters, hero = {}, more = {}) {
  const room = ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
  const fight = await openEncounter({
    rules: 'fiqhack',
    room,
    hero: { ...HERO, ...hero },
    monsters,
    ...more,
  });
  const play = (command, times = 1) =>
    Array.from({ length: times }).flatMap(() => (fight.outcome ? [] : fight.act(command)));
  const cast = (name, direction = 'east') => play({ type: 'cast', name, direction });
  const monster = (id = 1) => fight.view().monsters.find((one) => one.id === id);
  return {
    fight,
    play,
    cast,
    monster,
    wait: (times) => play({ type: 'wait' }, times),
    hero: () => fight.view().hero,
  };
}

export const ofType = (events, type, id?) =>
  events.filter((event) => event.type === type && (id === undefined || event.actor.id === id));

export const energyOf = ({ fields }) => fields.Pw.split('/').map(Number);
