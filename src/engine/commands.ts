import * as v from 'valibot';
import { lookUp, suggestion } from '../base/names.ts';
import { Refusal } from '../base/refusal.ts';
import { checked, fields, name, oneOf, type Schema } from '../base/schema.ts';
import { listed, quote } from '../base/text.ts';
import type { Arena } from './arena.ts';
import type { Choice, CommandRule, Order } from './game.ts';
import { type Direction, distance, HEADINGS, headingTo, inLine, type Point, stepFrom } from './geometry.ts';
import type { LiveArena } from './live-arena.ts';
import { point } from './setup/lineup.ts';

/**
 * One action of the hero's. `wait` takes nothing more. `move` and `attack` take an aim, and a move into a hostile
 * monster attacks it. Any other `type` is one of the view's `menus`, with the `name` of one of its choices. An aim is
 * either a `direction` or a square `at`.
 */
export interface Command {
  readonly type: 'wait' | 'move' | 'attack' | 'cast' | 'read' | (string & {});
  readonly name?: string;
  readonly direction?: Direction;
  readonly at?: Point;
}

export const commandSchema: Schema<Command> = fields({
  type: name,
  name: v.optional(name),
  direction: v.optional(oneOf(Object.keys(HEADINGS) as Direction[])),
  at: v.optional(point),
});

/** A checked copy, with no key left undefined. */
export function readCommand(input: unknown): Command {
  const command = checked(commandSchema, input, 'the command');
  if (command.direction && command.at) throw illegal('at', 'give a direction or a square, not both');
  return JSON.parse(JSON.stringify(command));
}

const BASIC_TYPES = ['wait', 'move', 'attack'];

function illegal(path: string, message: string): Refusal {
  return new Refusal('illegal-command', message, path);
}

/** What carries the command out, or a refusal. Nothing changes and no die is rolled until the result is called. */
export function checkCommand(arena: LiveArena, command: Command): () => void {
  if (arena.outcome) throw illegal('type', 'the fight is over');
  if (command.type === 'wait') return () => undefined;
  if (command.type === 'move' || command.type === 'attack') return checkStep(arena, command);
  const { rule, choice } = findChoice(arena, command);
  if (choice.blocked) throw illegal('name', `${choice.name}: ${choice.blocked}`);
  const order = orderFor(arena, rule, choice, command);
  return () => rule.perform(arena, order);
}

/** The squares that a command could reach, whether or not the hero can pay for it. None if the aim is not allowed. */
export function areaOf(arena: LiveArena, command: Command): Point[] {
  if (arena.outcome) return [];
  try {
    const { rule, choice } = findChoice(arena, command);
    return rule.area?.(arena, orderFor(arena, rule, choice, command)) ?? [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function checkStep(arena: LiveArena, command: Command): () => void {
  const { hero, game } = arena;
  const to = command.direction ? stepFrom(hero, HEADINGS[command.direction]) : command.at;
  if (!to || distance(hero, to) !== 1)
    throw illegal('direction', `${command.type} needs one of the eight directions`);
  const monster = arena.monsterAt(to);
  if (monster && (command.type === 'attack' || monster.side === 'hostile'))
    return () => game.attack(arena, monster);
  if (command.type === 'attack') throw illegal('direction', 'nobody stands there');
  if (!arena.setting.moves) throw illegal('type', 'nobody moves in this setting');
  if (!arena.isFree(to)) {
    throw illegal(
      'direction',
      `the ${monster?.name ?? arena.board.featureAt(to)?.name ?? 'wall'} is in the way`,
    );
  }
  return () => stepHero(arena, to);
}

export function stepHero(arena: LiveArena, to: Point): void {
  if (arena.game.step) arena.game.step(arena, headingTo(arena.hero, to));
  else arena.move(arena.hero, to);
}

function findChoice(arena: LiveArena, { type, name }: Command): { rule: CommandRule; choice: Choice } {
  const { commands } = arena.game;
  const rule = Object.hasOwn(commands, type) ? commands[type] : undefined;
  if (!rule) {
    throw illegal(
      'type',
      `no command ${quote(type)}${suggestion(type, [...BASIC_TYPES, ...Object.keys(commands)])}`,
    );
  }
  return {
    rule,
    choice: rule.describe(arena, chooseFrom(arena, rule, name, type, 'name')),
  };
}

/** The one of a command's choices that is meant. */
export function chooseFrom(
  arena: Arena,
  rule: CommandRule,
  name: string | undefined,
  type: string,
  path: string,
): string {
  const names = rule.names(arena);
  const why = name !== undefined && lookUp([...names], name) === undefined && rule.whyNot?.(arena, name);
  if (why) throw illegal(path, why);
  return chooseName(names, name ?? rule.usualName, type, path);
}

/** The one of a menu's names that is meant. */
export function chooseName(
  names: readonly string[],
  name: string | undefined,
  type: string,
  path: string,
): string {
  if (names.length === 0) throw illegal(path, `the hero has nothing to ${type}`);
  if (name === undefined) throw illegal(path, `say what to ${type}: ${listed(names, 'or')}`);
  const known = names.includes(name) ? name : lookUp([...names], name);
  if (known === undefined)
    throw illegal(
      path,
      `the hero has no ${quote(name)} to ${type}${suggestion(name, names) || `, only ${listed(names, 'and')}`}`,
    );
  return known;
}

function orderFor(arena: Arena, rule: CommandRule, { name, aim }: Choice, command: Command): Order {
  const { hero } = arena;
  if (aim === 'none') return { name, heading: HEADINGS.self, at: { x: hero.x, y: hero.y } };
  const at = command.direction ? firstInLine(arena, command.direction) : command.at;
  if (!at) throw illegal('direction', `${name} needs a direction, or a square to aim at`);
  if (command.at && !arena.board.contains(at)) throw illegal('at', 'that square is outside the room');
  if (aim === 'direction' && !inLine(hero, at))
    throw illegal('at', `${name} goes only along a row, column or diagonal`);
  const order = { name, heading: headingTo(hero, at), at };
  const refused = rule.refuseAim?.(arena, order);
  if (refused) throw illegal('at', `${name}: ${refused}`);
  return order;
}

/** The square that a direction stands for: the first creature's that way, else the last before a wall. */
function firstInLine(arena: Arena, direction: Direction): Point {
  const heading = HEADINGS[direction];
  let square = stepFrom(arena.hero, heading);
  while (
    direction !== 'self' &&
    !arena.actorAt(square) &&
    !arena.board.isWall(square) &&
    !arena.board.isWall(stepFrom(square, heading))
  ) {
    square = stepFrom(square, heading);
  }
  return square;
}
