import { rulesetNamed } from '../../../index.ts';
import { pack, raceFile } from '../../state/own-rules.ts';
import { type Fight, isSameHero, type State } from '../../state/schema.ts';
import { change, game, hero, rules, state } from '../../state/store.ts';
import { showTop } from '../../ui/screen.ts';

// The fights that the page holds. One is in hand, and any other that would be missed is set aside until it is discarded.

const isBegun = ({ commands }: Fight): boolean => commands.length > 0;
const isFixed = (fight: Fight): boolean => isBegun(fight) || fight.file !== undefined;
export const isOver = ({ reached }: Fight): boolean => Boolean(reached?.state.outcome);

export const hasOwnFiles = (fight: Fight): boolean =>
  fight.pack === pack.value?.text && fight.raceFile === raceFile.value;

/** Whether the fight is with the page's hero as that was before a change. */
export const hasOlderHero = (fight: Fight): boolean =>
  fight.hero !== undefined && !isSameHero(fight.hero, hero.value);

/** The last played first. Older links mark a file's fight by `setup`. */
function held(): Fight[] {
  const { fight, setup, aside = [] } = state.value.arena;
  if (!fight) return aside;
  return [setup === 'file' ? { file: '', ...fight } : fight, ...aside];
}

function suitsTheRules(fight: Fight): boolean {
  if (isFixed(fight)) return fight.rules === rules.value;
  return rulesetNamed(fight.rules).game === game.value && hasOwnFiles(fight);
}

/** The fight with the page's hero as that is now. The coach's plan was for the one before, and a new depth counts. */
export function withOwnHero(fight: Fight): Fight {
  const depth = fight.hero?.depth === hero.value.depth ? fight.depth : undefined;
  return { ...fight, hero: hero.value, depth, advice: undefined };
}

/** Until its first command, a fight follows the hero and the rules as they are changed. */
export function fightInHand(): Fight | undefined {
  const fight = held().find(suitsTheRules);
  if (!fight || isBegun(fight)) return fight;
  if (fight.rules !== rules.value)
    return { ...(fight.hero ? withOwnHero(fight) : fight), rules: rules.value };
  return hasOlderHero(fight) ? withOwnHero(fight) : fight;
}

export function fightsAside(): Fight[] {
  const all = held();
  const inHand = all.find(suitsTheRules);
  return all.filter((fight) => fight !== inHand && isFixed(fight));
}

/** Stores what has become of the fight in hand. */
export function keepInHand(fight: Fight, topic = ''): void {
  change({ arena: { fight, aside: fightsAside() } }, topic);
}

/** The fight in hand is set aside too, unless it was never begun or has been played to its end. */
function arenaWith(fight: Fight, others: Fight[]): Partial<State> {
  const last = fightInHand();
  const isMissed = last && (last.file !== undefined || (isBegun(last) && !isOver(last)));
  const aside = [...(isMissed ? [last] : []), ...others];
  const isReloaded = (one: Fight): boolean =>
    !isBegun(one) && one.file === fight.file && one.text === fight.text;
  return {
    view: 'arena',
    rules: fight.rules,
    arena: { fight, aside: aside.filter((one) => !isReloaded(one)) },
  };
}

/** Shows a new fight in the Arena. What asked for it may leave the screen, and would take the focus with it. */
export function openFight(fight: Fight): void {
  change(arenaWith(fight, fightsAside()));
  showTop();
}

export function resume(at: number): void {
  const aside = fightsAside();
  change(arenaWith(aside[at] as Fight, aside.toSpliced(at, 1)));
  showTop();
}

export function discard(at: number): void {
  change({ arena: { fight: fightInHand(), aside: fightsAside().toSpliced(at, 1) } });
}
