import type { Dice } from '../../../chance/index.ts';
import type { Setting } from '../../../engine/arena.ts';
import { Board } from '../../../engine/board.ts';
import type { Happening } from '../../../engine/events.ts';
import type { EncounterGame } from '../../../engine/game.ts';
import type { Point } from '../../../engine/geometry.ts';
import { LiveArena } from '../../../engine/live-arena.ts';
import { type Gear, NOBODY, newMonster } from '../../hack/index.ts';
import { levelHere } from '../birth.ts';
import type { Creature, Fight, Monster, Rules } from '../fight/creatures.ts';
import { HARM_STEPS } from '../fight/items/harm.ts';
import { magicOf } from '../fight/magic/versions.ts';
import { confer, spawn } from '../fight/new-monster.ts';
import { kindOf } from '../fight/spells/all.ts';
import { summonsExpired } from '../fight/spells/summons.ts';
import { targetOf } from '../fight/target.ts';
import { speciesNamed } from '../magic/caster.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies } from '../tables.ts';
import { effectsOn, type Memory, standIn, type Target } from './target.ts';

/** Where a target stands. */
export interface Placement {
  /** In squares, where 1, the default, is adjacent. Beams and rays are aimed from up to 8, and blasts from up to 10. */
  readonly distance?: number;
  /** False if it is on no clear row, column or diagonal from the caster, which rules out beams and rays. */
  readonly lineOfFire?: boolean;
  /** False if the caster cannot see it, and so tends only to itself. */
  readonly inSight?: boolean;
}

/** Beyond the reach of any spell, and of any thought of one. */
const FAR = 14;
const CENTRE = { x: FAR, y: FAR };
const OPEN_FLOOR = /* @__PURE__ */ new Board(2 * FAR + 1, 2 * FAR + 1);
// biome-ignore format: what is off, then what is on
const SPELLS_ALONE: Setting = {
  moves: false, speed: false, melee: false, healing: false, gear: false, acts: false,
  summons: true, timers: true,
};

function squareOf({ distance = 1, lineOfFire = true, inSight = true }: Placement): Point {
  const away = inSight ? Math.min(distance, FAR) : FAR;
  return lineOfFire ? { x: FAR + away, y: FAR } : { x: FAR + Math.max(2, away), y: FAR + 1 };
}

/** Only the steps that spells take, so that a bundle holds no more of a fight than it must. */
function rulesOf(ruleset: FiqhackRuleset): Rules {
  const rules: Rules = {
    ...HARM_STEPS,
    ...{ ruleset, kindOf, id: ruleset.id, tables: ruleset.tables, magic: magicOf(ruleset) },
    levelMade: levelHere,
    attacks: { leftOut: () => [] },
    shieldsItems: () => false,
    confer: (monster: Monster, gear: Gear) => confer(rules, monster, gear),
    makeMonster: (fight: Fight, species: FiqhackSpecies, level: number) =>
      newMonster(fight, species, level, 1),
    targetOf: (fight: Fight, creature: Creature, by: Creature) =>
      creature === fight.hero ? effectsOn(fight) : targetOf(fight, creature, by),
  } as unknown as Rules;
  return rules;
}

const games = new WeakMap<FiqhackRuleset, EncounterGame>();

function gameOf(ruleset: FiqhackRuleset): EncounterGame {
  const game =
    games.get(ruleset) ??
    ({ rules: rulesOf(ruleset), tables: {}, expired: summonsExpired } as unknown as EncounterGame);
  games.set(ruleset, game);
  return game;
}

/** One caster on an open floor, facing a stand-in for another game's creature. The fight's own rules run in it. */
export class Duel {
  readonly monster: Monster;
  turn = 0;
  /** Told of what happens. */
  listener: ((event: Happening) => void) | undefined;
  private readonly arena: LiveArena;
  private readonly human: FiqhackSpecies;
  private readonly depth: number;
  private readonly memories = new WeakMap<Target, Memory>();
  private target: Target = NOBODY;

  constructor(dice: Dice, ruleset: FiqhackRuleset, species: FiqhackSpecies, level: number, depth: number) {
    this.human = speciesNamed(ruleset, 'human');
    this.depth = depth;
    const hero = standIn(NOBODY, this.memoryOf(NOBODY), 0, this.human, depth);
    this.arena = new LiveArena(gameOf(ruleset), OPEN_FLOOR, SPELLS_ALONE, dice, hero);
    this.monster = spawn(this.rules, this.arena, species, level);
  }

  get fight(): Fight {
    return this.arena as unknown as Fight;
  }

  get rules(): Rules {
    return this.fight.rules;
  }

  /** The fight as it stands, with nobody else in it. Without a target, the last one is out of sight. */
  open(dice: Dice, target = this.target, placement: Placement = { inSight: false }): Fight {
    const { arena, monster } = this;
    arena.reset({ genocided: [] });
    arena.dice = dice;
    arena.turn = this.turn;
    arena.emit = this.listener;
    this.target = target;
    monster.gone = false;
    arena.admit(
      standIn(target, this.memoryOf(target), this.turn, this.human, this.depth),
      squareOf(placement),
    );
    arena.admit(monster, CENTRE);
    return this.fight;
  }

  private memoryOf(target: Target): Memory {
    const memory = this.memories.get(target) ?? { slowedUntil: 0, cancelled: false };
    this.memories.set(target, memory);
    return memory;
  }
}
