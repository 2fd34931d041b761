import * as ROT from 'rot-js';
import { onClock } from 'spellwright/encounter';
import { clockOf } from 'spellwright/nethack';
import { Dungeon, distance, keyOf } from './dungeon.js';
import { Monster } from './monster.js';
import { Player } from './player.js';
import { dice, rules } from './rules.js';
import { Shaman } from './shaman.js';

const GUARDS = ['orc shaman', 'giant ant', 'gnomish wizard', 'abbot', 'kobold shaman', 'aligned cleric'];

/** The whole game but its screen. Kill the lich to win. */
export class Game {
  monsters = [];
  log = ['A lich waits in the east. Destroy it.'];
  inView = new Set();
  explored = new Set();
  /** The last words, once it is over. */
  ending = undefined;

  constructor(seed) {
    ROT.RNG.setSeed(seed);
    this.dungeon = new Dungeon();
    const [first, ...rooms] = this.dungeon.rooms;
    this.player = new Player(this, first);

    // rot.js's own scheduler and engine, keeping NetHack's time.
    this.scheduler = onClock(new ROT.Scheduler.Simple(), {
      clock: clockOf(rules),
      dice,
      onTurn: (turn) => {
        for (const creature of [this.player, ...this.monsters]) creature.upkeep(turn);
      },
    });
    this.scheduler.add(this.player, true);
    this.lich = this.spawn('lich', rooms.pop());
    for (const [at, room] of rooms.slice(0, GUARDS.length).entries()) this.spawn(GUARDS[at], room);
    this.engine = new ROT.Engine(this.scheduler);
    this.engine.start();
  }

  /** Plays `{ move: [dx, dy] }`, `{ cast: spell }` or a wait, and all up to the player's next choice. */
  command({ move, cast }) {
    if (this.ending) return;
    const tookTurn = move ? this.player.move(move) : cast ? this.player.cast(cast) : true;
    if (tookTurn) this.engine.unlock();
  }

  say(line) {
    this.log.push(line);
  }

  end(words) {
    this.ending = words;
    this.say(words);
    this.engine.lock();
  }

  look() {
    this.inView = this.dungeon.seenFrom(this.player);
    if (!this.player.suffers('blinded')) for (const key of this.inView) this.explored.add(key);
  }

  /** The blind and those who face the invisible know only what is next to them. */
  monstersSeen() {
    const isBlind = this.player.suffers('blinded');
    return this.monsters.filter((monster) =>
      isBlind || monster.magic?.is('invisible') ? distance(monster, this.player) === 1 : monster.isInView,
    );
  }

  monsterAt(square) {
    return this.monsters.find((monster) => distance(monster, square) === 0);
  }

  isFree(square) {
    return (
      this.dungeon.floor.has(keyOf(square)) && !this.monsterAt(square) && distance(this.player, square) > 0
    );
  }

  spawn(name, square) {
    const monster = new (name === 'orc shaman' ? Shaman : Monster)(this, name, square);
    this.monsters.push(monster);
    this.scheduler.add(monster, true);
    return monster;
  }

  spawnAround({ x, y }, name, count) {
    const free = ROT.DIRS[8].map(([dx, dy]) => ({ x: x + dx, y: y + dy })).filter((at) => this.isFree(at));
    for (const square of ROT.RNG.shuffle(free).slice(0, count)) this.spawn(name, square);
  }

  remove(monster) {
    this.monsters = this.monsters.filter((other) => other !== monster);
    this.scheduler.remove(monster);
    if (monster === this.lich) this.end('The lich is destroyed. You win!');
  }
}
