import * as ROT from 'rot-js';
import { energyCost, failPercent, strike, tryToCast } from 'spellwright/nethack';
import { distance } from './dungeon.js';
import { dice, rules } from './rules.js';

export const SPELLS = ['force bolt', 'magic missile', 'sleep'];

/** What the hero's rules read. */
const SHEET = {
  role: 'wizard',
  level: 8,
  int: 17,
  dex: 14,
  skills: { attack: 'basic', enchantment: 'basic' },
};

export class Player {
  glyph = '@';
  color = 'white';
  hp = 60;
  maxHp = 60;
  energy = 60;
  maxEnergy = 60;
  /** Each affliction, with the turns that it has left. */
  timers = new Map();

  // The clock reads these two.
  isHero = true;
  movement = 12;

  constructor(game, { x, y }) {
    Object.assign(this, { game, x, y });
  }

  // From here to `summon`, the player is a Target: monsters' spells act through these methods.

  has(property) {
    return property === 'sleep resistance';
  }

  hurt(amount, cause) {
    this.hp = Math.max(0, this.hp - amount);
    if (this.hp === 0) this.game.end(`You die. Cause: ${cause}.`);
    return this.hp > 0;
  }

  afflict(affliction, turns, stacking) {
    const left = this.timers.get(affliction) ?? 0;
    this.timers.set(affliction, { add: left + turns, longer: Math.max(left, turns) }[stacking] ?? turns);
    this.game.say(`You are ${affliction}!`);
  }

  suffers(affliction) {
    return this.timers.has(affliction);
  }

  summon(summons, count) {
    this.game.spawnAround(this, summons === 'insects' ? 'giant ant' : 'gnome zombie', count);
  }

  /** rot.js's engine calls this, and waits for `Game.command` to unlock it. */
  act() {
    this.game.look();
    if (!this.suffers('paralyzed')) this.game.engine.lock();
  }

  upkeep(turn) {
    if (turn % 2 === 0) this.hp = Math.min(this.maxHp, this.hp + 1);
    this.energy = Math.min(this.maxEnergy, this.energy + 1);
    for (const [affliction, turns] of this.timers) {
      if (turns > 1) this.timers.set(affliction, turns - 1);
      else this.timers.delete(affliction);
    }
  }

  get menu() {
    return SPELLS.map((name) => ({
      name,
      cost: energyCost(rules, SHEET, name),
      fail: failPercent(rules, SHEET, name),
    }));
  }

  // Each command tells whether it took a turn.

  move(step) {
    const isReeling = this.suffers('stunned') || (this.suffers('confused') && dice.chance(1, 5));
    const [dx, dy] = isReeling ? dice.pick(ROT.DIRS[8]) : step;
    const to = { x: this.x + dx, y: this.y + dy };
    const monster = this.game.monsterAt(to);
    if (monster) monster.hurt(dice.roll(1, 6), 'staff');
    else if (this.game.isFree(to)) Object.assign(this, to);
    else return isReeling;
    return true;
  }

  cast(spell) {
    const { game } = this;
    const [foe] = game.monstersSeen().sort((a, b) => distance(a, this) - distance(b, this));
    const obstacle =
      (!foe && 'You see nothing to aim at.') ||
      (this.suffers('stunned') && 'You are too stunned to cast.') ||
      (this.energy < energyCost(rules, SHEET, spell) && 'You lack the energy.');
    if (obstacle) {
      game.say(obstacle);
      return false;
    }
    const attempt = tryToCast(dice, rules, SHEET, spell);
    this.energy -= attempt.energy;
    if (attempt.succeeded) strike(dice, rules, SHEET, spell, foe);
    else game.say(`Your ${spell} fizzles.`);
    return true;
  }
}
