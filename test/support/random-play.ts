import { expect } from 'vitest';
import { Refusal } from '../../src/base/refusal.ts';
import { type Dice, seededDice } from '../../src/chance/index.ts';
import type { Scenario, View } from '../../src/engine/index.ts';
import {
  type Command,
  type Direction,
  type Encounter,
  type EncounterEvent,
  HEADINGS,
} from '../../src/engine/index.ts';
import { tome23 } from '../../src/games/tome/index.ts';
import { describeEvent } from '../../src/present/events/describe.ts';
import { openEncounter } from '../../src/questions/encounters/api.ts';

export interface RandomPlay {
  /** The most commands to try, refused ones included. */
  commands?: number;
  /** A twin is saved and restored after every so many. */
  saveEvery?: number;
  open?: (scenario: Scenario) => Promise<Encounter> | Encounter;
}

const DIRECTIONS = Object.keys(HEADINGS) as Direction[];
/** ToME's ghosts, which may stand in rock. */
const PASS_WALLS = tome23.tables.monsters
  .filter(({ flags }) => flags.includes('passes walls'))
  .map(({ name }) => name.toLowerCase());
const DEEDS = ['moved', 'attacked', 'cast', 'castFailed', 'died'];

/**
 * Plays a scenario with random commands, seeded by its own `seed`, and returns every event. It fails if anything throws,
 * an invariant breaks, an event cannot be told, a refused command changes something, or a twin that is saved to JSON and
 * restored again and again ever differs.
 */
export async function playAtRandom(scenario: Scenario, options: RandomPlay = {}): Promise<EncounterEvent[]> {
  const { commands = 60, saveEvery = 5, open = openEncounter } = options;
  const dice = seededDice(scenario.seed ?? 1, 1);
  const [encounter, twin] = [await open(scenario), await open(scenario)];
  const events = [...encounter.opening];
  expect(twin.opening).toEqual(events);
  for (let tried = 0; tried < commands && !encounter.outcome; tried++) {
    const view = encounter.view();
    checkView(view);
    if (tried % saveEvery === 0) twin.restore(JSON.parse(JSON.stringify(twin.snapshot())));
    const command = randomCommand(dice, view);
    encounter.area(command);
    const happened = attempt(encounter, command);
    // The twin never sees a refused command, nor a view, so it drifts if either changes anything.
    if (!happened) continue;
    const again = twin.act(command);
    if (JSON.stringify(again) !== JSON.stringify(happened)) expect(again).toEqual(happened);
    events.push(...happened);
  }
  checkView(encounter.view());
  checkEvents(events);
  expect(twin.snapshot()).toEqual(encounter.snapshot());
  return events;
}

export function attempt(encounter: Encounter, command: Command): EncounterEvent[] | undefined {
  try {
    return encounter.act(command);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function randomCommand(dice: Dice, { hero, monsters, menus }: View): Command {
  const [foe] = monsters;
  const aim =
    foe && dice.chance(2, 3) ? { at: { x: foe.x, y: foe.y } } : { direction: dice.pick(DIRECTIONS) };
  if (menus.length > 0 && dice.chance(1, 2)) {
    const { type, choices } = dice.pick(menus);
    return { type, name: dice.pick(choices).name, ...aim };
  }
  if (!foe || dice.chance(1, 3)) return { type: dice.pick(['wait', 'move', 'attack']), ...aim };
  return {
    type: 'move',
    at: { x: hero.x + Math.sign(foe.x - hero.x), y: hero.y + Math.sign(foe.y - hero.y) },
  };
}

function checkView({ hero, monsters, map, outcome, menus }: View): void {
  const faults: string[] = [];
  const present = outcome === 'lost' || outcome === 'escaped' ? monsters : [hero, ...monsters];
  const squares = new Set<string>();
  for (const { name, x, y, hp, maxHp, conditions, fields } of present) {
    if (!Number.isInteger(hp) || hp < 0 || hp > maxHp || maxHp < 1)
      faults.push(`${name} has ${hp} of ${maxHp} hit points`);
    if (squares.has(`${x},${y}`)) faults.push(`${name} shares ${x},${y}`);
    if ((map[y]?.[x]?.kind ?? 'wall') === 'wall' && !PASS_WALLS.includes(name.toLowerCase()))
      faults.push(`${name} is in a wall`);
    if (conditions.some(({ turns = 1 }) => !Number.isInteger(turns) || turns < 1))
      faults.push(`${name} has a bad timer`);
    if (/NaN|undefined/.test(Object.values(fields).join()))
      faults.push(`${name} shows ${JSON.stringify(fields)}`);
    squares.add(`${x},${y}`);
  }
  for (const { name, failPercent = 0 } of menus.flatMap(({ choices }) => choices)) {
    if (!(failPercent >= 0 && failPercent <= 100)) faults.push(`${name} fails ${failPercent}%`);
  }
  if (faults.length > 0) expect(faults).toEqual([]);
}

function checkEvents(events: readonly EncounterEvent[]): void {
  const gone = new Set<number>();
  const faults: string[] = [];
  for (const event of events) {
    const id = 'actor' in event ? event.actor?.id : undefined;
    if (id !== undefined && gone.has(id) && DEEDS.includes(event.type))
      faults.push(`the dead act: ${JSON.stringify(event)}`);
    if (event.type === 'died' || event.type === 'left') gone.add(event.actor.id);
    if (/undefined|NaN|\[object/.test(describeEvent(event) ?? ''))
      faults.push(`badly told: ${describeEvent(event)}`);
  }
  expect(faults).toEqual([]);
  expect(JSON.parse(JSON.stringify(events))).toEqual(events);
}
