import { turnsLeft } from '../../../../engine/actor.ts';
import type { CommandRule } from '../../../../engine/game.ts';
import type { CombatGame, Fight, HeroCreature, Monster } from '../../../hack/index.ts';

// What keeps a hero from casting, reading or praying. Follows percent_success in spell.c, doread in read.c, and dopray.

export const SCREAMING = 'screaming';
export const DOUBTING = 'doubting';

export function lengthen(fight: Fight, timer: typeof SCREAMING | typeof DOUBTING, turns: number): void {
  fight.setTimer(fight.hero, timer, turnsLeft(fight.hero, timer) + turns);
}

const castsBy = ({ role }: HeroCreature): unknown => ('stat' in role ? role.stat : undefined);

/** For each command, the conditions that stop it. */
const SILENCES: Readonly<Record<string, (hero: HeroCreature) => readonly string[]>> = {
  cast: (hero) =>
    castsBy(hero) === 'cha' ? [] : castsBy(hero) === 'wis' ? [SCREAMING, DOUBTING] : [SCREAMING],
  read: () => [SCREAMING],
  pray: () => [DOUBTING],
};

export function silenced(commands: CombatGame['commands']): CombatGame['commands'] {
  const heeding = (type: string, command: CommandRule<HeroCreature, Monster>): typeof command => ({
    ...command,
    describe(fight, name) {
      const choice = command.describe(fight, name);
      const { hero } = fight;
      const cause = hero.timers.length > 0 && SILENCES[type]?.(hero).find((one) => turnsLeft(hero, one) > 0);
      return cause ? { ...choice, blocked: `you are ${cause}` } : choice;
    },
  });
  return Object.fromEntries(
    Object.entries(commands).map(([type, command]) => [
      type,
      type in SILENCES ? heeding(type, command) : command,
    ]),
  );
}
