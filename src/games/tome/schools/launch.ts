import type { Dice } from '../../../chance/index.ts';
import type { Board } from '../../../engine/board.ts';
import type { Point } from '../../../engine/geometry.ts';
import { blastSquares } from '../../../engine/projections.ts';
import { type DiceSpec, div, rollDice, upTo } from '../arithmetic.ts';
import { flight, reach } from '../geometry.ts';
import { type Attack, LASTING_SHAPES } from './attacks.ts';

/** A spell that goes on striking. */
export interface Lasting extends Point {
  readonly name: string;
  readonly shape: (typeof LASTING_SHAPES)[number];
  readonly element: string;
  /** A fixed amount is so many dice of one side. */
  readonly amount: DiceSpec;
  readonly radius: number;
  readonly turns: number;
  /** Each square holds one spell at most, the latest to reach it. */
  readonly squares: readonly Point[];
}

/** What a spell needs of the room: a fight supplies it, and so does the solver's lone monster. */
export interface Scene<M extends Point = Point> {
  readonly dice: Dice;
  readonly board: Board;
  readonly hero: Point & { lasting: readonly Lasting[] };
  monsters(): M[];
  monsterAt(at: Point): M | undefined;
  isHostile(monster: M): boolean;
  hit(monster: M, element: string, amount: number, distance: number): void;
  /** What a ball leaves on the floor. */
  weather?(element: string, amount: number, centre: Point, squares: Point[]): void;
  show?(name: string, shape: 'beam' | 'blast', squares: Point[]): void;
}

type Room = Pick<Scene, 'board' | 'hero' | 'monsterAt' | 'monsters'>;

const THUNDER = ['lightning', 'light', 'sound'];

const around = (board: Board, centre: Point, radius: number): Point[] =>
  blastSquares(board, { centre, radius, measure: reach });

/** The squares that it covers as it is cast, and the centre from which it weakens if it has one. */
function spread(room: Room, { shape, radius = 0 }: Attack, at: Point): { squares: Point[]; centre?: Point } {
  const { board, hero } = room;
  if (shape === 'thunder') return { squares: [] };
  if (shape === 'all in sight') return { squares: inSight(room).map(({ x, y }) => ({ x, y })) };
  const path = (kind: 'bolt' | 'beam' | 'ball'): Point[] =>
    flight(board, hero, at, kind, (square) => room.monsterAt(square) !== undefined);
  if (shape === 'bolt' || shape === 'beam') return { squares: path(shape) };
  if (shape === 'wall') return { squares: [{ x: hero.x, y: hero.y }, ...path('beam')] };
  const centre = (shape === 'ball' || shape === 'cloud' ? path('ball').at(-1) : undefined) ?? hero;
  return { squares: around(board, centre, radius), centre: { x: centre.x, y: centre.y } };
}

function inSight<M extends Point>(room: Pick<Scene<M>, 'board' | 'hero' | 'monsters'>): M[] {
  return room.monsters().filter((monster) => room.board.hasLine(room.hero, monster));
}

/** The squares that an attack can reach, at once or while it lasts. */
export function reachOf(room: Room, attack: Attack, at: Point): Point[] {
  if (attack.shape === 'wave') return around(room.board, room.hero, (attack.turns ?? 0) - 1);
  return spread(room, attack.shape === 'thunder' ? { ...attack, shape: 'all in sight' } : attack, at).squares;
}

export function rollTurns(dice: Dice, { turns = 0, extraTurns }: Attack): number {
  return turns + (extraTurns ? upTo(dice, extraTurns) : 0);
}

/** `project` in spells1.c, for the hero's spells. */
export function launch<M extends Point>(scene: Scene<M>, name: string, attack: Attack, at: Point): void {
  const { dice, hero } = scene;
  const { element, radius = 0, beamPercent } = attack;
  const amount = typeof attack.amount === 'number' ? { count: attack.amount, sides: 1 } : attack.amount;
  const rolled = attack.shape === 'thunder' ? 0 : rollDice(dice, amount);
  const shape = beamPercent && dice.chance(beamPercent, 100) ? 'beam' : attack.shape;
  const { squares, centre } = spread(scene, { ...attack, shape }, at);
  if (squares.length > 0) scene.show?.(name, centre || shape === 'all in sight' ? 'blast' : 'beam', squares);
  if (centre) scene.weather?.(element, rolled, centre, squares);
  // Found first, so that one who is thrown to another square is not hit again.
  for (const monster of squares.map((square) => scene.monsterAt(square)))
    if (monster) scene.hit(monster, element, rolled, centre ? reach(centre, monster) : 0);
  const lasts = LASTING_SHAPES.find((one) => one === shape);
  if (!lasts) return;
  const turns = rollTurns(dice, attack);
  const spell = { name, shape: lasts, element, amount, radius, turns, x: hero.x, y: hero.y, squares };
  hero.lasting = [...hero.lasting.map((older) => without(older, squares)), spell];
}

function without(spell: Lasting, taken: readonly Point[]): Lasting {
  const isFree = (square: Point): boolean => !taken.some(({ x, y }) => x === square.x && y === square.y);
  return { ...spell, squares: spell.squares.filter(isFree) };
}

/**
 * A turn of the spells that last (`process_world` in dungeon.c). They strike at full strength, square by square from
 * the top left. QUIRK: so a monster that a wave throws east or south is hit again in the same turn.
 */
export function lastingTurn<M extends Point>(scene: Scene<M>): void {
  const { dice, board, hero } = scene;
  for (const spell of hero.lasting) if (spell.shape === 'thunder') thunder(scene, spell);
  const covered = hero.lasting.flatMap((spell) => spell.squares.map((square) => ({ square, spell })));
  covered.sort((a, b) => board.indexOf(a.square) - board.indexOf(b.square));
  for (const { square, spell } of covered) {
    const monster = scene.monsterAt(square);
    if (monster) scene.hit(monster, spell.element, rollDice(dice, spell.amount), 0);
  }
  let spells = hero.lasting.map(drained);
  for (let at = 0; at < spells.length; at++) {
    const { spell, gained } = movedOn(scene, spells[at] as Lasting);
    if (gained.length > 0) spells = spells.map((other) => without(other, gained));
    const { squares } = spells[at] as Lasting;
    spells[at] = { ...spell, squares: [...squares, ...gained] };
  }
  hero.lasting = spells.filter(({ turns }) => turns > 0);
}

function thunder<M extends Point>(scene: Scene<M>, { name, amount }: Lasting): void {
  const foes = inSight(scene).filter((monster) => scene.isHostile(monster));
  if (foes.length === 0) return;
  const third = scene.dice.outcome((dice) => div(rollDice(dice, amount), 3));
  const foe = scene.dice.pick(foes);
  scene.show?.(name, 'blast', [{ x: foe.x, y: foe.y }]);
  for (const element of THUNDER) scene.hit(foe, element, third, 0);
}

/** A wave keeps its two outer rings, and a storm leaves all its squares. */
function drained(spell: Lasting): Lasting {
  if (spell.shape === 'storm') return { ...spell, squares: [] };
  if (spell.shape !== 'wave') return spell;
  return { ...spell, squares: spell.squares.filter((square) => reach(spell, square) >= spell.radius - 1) };
}

/** A wave grows by a ring, and a storm follows the hero. */
function movedOn({ board, hero }: Room, old: Lasting): { spell: Lasting; gained: Point[] } {
  const spell = { ...old, turns: old.turns - 1 };
  if (spell.shape === 'storm') return { spell, gained: around(board, hero, spell.radius) };
  if (spell.shape !== 'wave') return { spell, gained: [] };
  const radius = spell.radius + 1;
  const ring = around(board, spell, radius).filter((square) => reach(spell, square) === radius);
  return { spell: { ...spell, radius }, gained: ring };
}
