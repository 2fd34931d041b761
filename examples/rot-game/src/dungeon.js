import * as ROT from 'rot-js';

export const WIDTH = 64;
export const HEIGHT = 20;
const SIGHT = 8;

export const keyOf = ({ x, y }) => `${x},${y}`;
export const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** The game's own map. Spellwright never sees it. */
export class Dungeon {
  floor = new Set();

  constructor() {
    const digger = new ROT.Map.Digger(WIDTH, HEIGHT, { dugPercentage: 0.3 });
    digger.create((x, y, isWall) => isWall || this.floor.add(keyOf({ x, y })));
    const centres = digger.getRooms().map((room) => room.getCenter());
    /** The middle of each room, from west to east. */
    this.rooms = centres.map(([x, y]) => ({ x, y })).sort((a, b) => a.x - b.x);
  }

  isFloor = (x, y) => this.floor.has(keyOf({ x, y }));

  /** The keys of the squares that can be seen from one. */
  seenFrom({ x, y }) {
    const seen = new Set();
    const view = new ROT.FOV.PreciseShadowcasting(this.isFloor);
    view.compute(x, y, SIGHT, (x, y) => seen.add(keyOf({ x, y })));
    return seen;
  }

  /** The first square on the way from one place to another. */
  stepToward(from, to) {
    const path = [];
    new ROT.Path.AStar(to.x, to.y, this.isFloor).compute(from.x, from.y, (x, y) => path.push({ x, y }));
    return path[1] ?? from;
  }
}
