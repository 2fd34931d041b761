import { castAt, castOnTheMove, coolDown, makeCaster, speciesNamed } from 'spellwright/nethack';
import { distance, keyOf } from './dungeon.js';
import { dice, rules } from './rules.js';

const REACH = 4;

/** With `species` and `hurt` it is a Foe, which the hero's spells can strike. */
export class Monster {
  isHunting = false;
  sleepsFor = 0;

  // The clock reads these two, and `speed`.
  movement = 0;
  haste = undefined;

  constructor(game, name, { x, y }) {
    const species = speciesNamed(rules, name);
    const maxHp = dice.roll(species.level + 1, 8);
    Object.assign(this, { game, name, species, x, y, maxHp, hp: maxHp });
    Object.assign(this, { speed: species.speed, glyph: species.symbol });
    if (species.attacks.some(({ type }) => type === 'cast')) this.magic = this.learnMagic();
  }

  /** A caster asks this monster how it is, and tells it what happens. */
  learnMagic() {
    return makeCaster(rules, this.species, {
      is: (state) =>
        (state === 'hurt' && this.hp < this.maxHp) || (state === 'out of sight' && !this.isInView),
      heal: (amount) => (this.hp = Math.min(this.maxHp, this.hp + amount)),
      become: (change) => change === 'fast' && (this.haste = 'fast'),
      report: (report, spell) => {
        if (report === 'cast') this.tell(`casts ${spell}!`);
        if (report === 'fumbled') this.tell('fumbles a spell.');
      },
    });
  }

  get color() {
    return this.magic ? 'violet' : 'orange';
  }

  get isInView() {
    return this.game.inView.has(keyOf(this));
  }

  tell(deed) {
    if (this.isInView) this.game.say(`The ${this.name} ${deed}`);
  }

  hurt(amount, cause) {
    this.hp -= amount;
    this.tell(this.hp > 0 ? `takes ${amount} from your ${cause}.` : `falls to your ${cause}.`);
    if (this.hp <= 0) this.game.remove(this);
    return this.hp > 0;
  }

  sleep(turns) {
    this.sleepsFor ||= turns;
    this.tell('falls asleep.');
  }

  spared(spell, why) {
    this.tell(`is untouched by your ${spell} (${why}).`);
  }

  upkeep() {
    if (this.sleepsFor > 0) this.sleepsFor--;
    if (this.magic) coolDown(this.magic);
  }

  act() {
    const { game, magic } = this;
    this.isHunting ||= this.isInView;
    if (!this.isHunting || this.sleepsFor > 0) return;
    const gap = distance(this, game.player);
    if (magic && this.cast(gap)) return;
    if (gap === 1) return this.hit(game.player);
    const step = game.dungeon.stepToward(this, game.player);
    if (game.isFree(step)) Object.assign(this, step);
  }

  /** True if a spell took effect. Reach is for the game to decide: NetHack's own is 1. */
  cast(gap) {
    const { player } = this.game;
    if (gap <= REACH && this.isInView) return castAt(dice, this.magic, player).length > 0;
    return castOnTheMove(dice, this.magic, player) !== undefined;
  }

  /** Melee is the game's own affair. */
  hit(player) {
    const damage = dice.roll(1, 2 + this.species.level);
    this.tell(`hits you for ${damage}.`);
    player.hurt(damage, this.name);
  }
}
