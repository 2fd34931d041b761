import { castAt, fiqhack430, makeCaster, regenerate } from 'spellwright/fiqhack';
import { distance } from './dungeon.js';
import { Monster } from './monster.js';
import { dice } from './rules.js';

const SPELLS = ['magic missile', 'force bolt', 'healing', 'protection'];

/** A monster that casts by FIQHack's rules: from energy of its own, which runs out. */
export class Shaman extends Monster {
  learnMagic() {
    return makeCaster(fiqhack430, this.name, {
      dice,
      spells: SPELLS,
      report: (report, spell) => {
        this.hasCast = true;
        this.tell(`${report === 'cast' ? `casts ${spell}!` : 'fumbles a spell.'} (${this.gauge})`);
      },
    });
  }

  get color() {
    return 'cyan';
  }

  get gauge() {
    return `Pw ${this.magic.energy}/${this.magic.maxEnergy}`;
  }

  upkeep() {
    if (this.sleepsFor > 0) this.sleepsFor--;
    regenerate(dice, this.magic);
  }

  /** True if it tried a spell, which takes its action even if it fails. */
  cast() {
    const { magic, game } = this;
    const [dx, dy] = [Math.abs(this.x - game.player.x), Math.abs(this.y - game.player.y)];
    Object.assign(magic, { hp: this.hp, maxHp: this.maxHp });
    this.hasCast = false;
    castAt(dice, magic, game.player, {
      distance: distance(this, game.player),
      lineOfFire: dx === 0 || dy === 0 || dx === dy,
      inSight: this.isInView,
    });
    this.hp = magic.hp;
    return this.hasCast;
  }
}
