import { listed } from '../base/text.ts';
import type { CommonAnswer } from '../index.ts';
import type { CastingFigures, SpellFigures } from '../questions/tome/spell-odds.ts';
import type { RaceThreatFigures } from '../questions/tome/threat.ts';
import { deathInWords, leftOutInWords } from './fight.ts';
import { counted, percent, rounded, span } from './figures.ts';
import { raceWords } from './tome.ts';

// The wording of ToME's `pick` and `threat`.

export type RaceThreat = CommonAnswer & RaceThreatFigures;
type Worst = RaceThreat['worstTurn']['oneAction'];

export function castingInWords({ distance, castChance, failChance }: CastingFigures): string {
  const where = distance === 1 ? 'next to you' : `from ${distance} squares`;
  if (castChance === 0) return `none ${where}, while it is unhurt`;
  const fumbled = failChance > 0 ? `, and it fumbles ${percent(failChance)} of those` : '';
  return `on ${percent(castChance)} of its actions ${where}${fumbled}`;
}

const OTHER_EFFECTS = new Map([
  ['shriek', 'wakes and hastens other monsters'],
  ['drain mana', 'takes your mana, and heals by it'],
  ['healing', 'heals itself, and ends its fear'],
  ['haste self', 'gains up to +20 speed for good'],
  ['teleport self', 'moves itself away'],
  ['teleport to', 'brings you next to it'],
  ['teleport away', 'sends you away'],
  ['teleport level', 'sends you off the level'],
  ['darkness', 'darkens the room'],
  ['create traps', 'sets traps around you'],
  ['amnesia', 'you forget the map and your items'],
  ['breed', 'it breeds, which takes no spell'],
  ['nothing', 'does nothing'],
]);

const HARMS = { hp: ' damage', sanity: ' sanity', share: '% of your hit points' };

/** "800 damage, poisoned". */
export function spellInWords({ effect, harm, afflictions, summons, count }: SpellFigures): string {
  if (summons) return `${count ? `up to ${count}` : 'several'}, each with any group or escort`;
  const states = afflictions.map((name) => (name === 'experienceDrained' ? 'experience drained' : name));
  const parts = [...(harm ? [span(harm.min, harm.max) + HARMS[harm.of]] : []), ...states];
  return OTHER_EFFECTS.get(effect) ?? (parts.join(', ') || 'no damage');
}

export function protectionsInWords({ protections }: SpellFigures): string {
  return protections.length > 0 ? `${listed(protections, 'or')} helps` : '';
}

/** The sentence to lead with. Where its blows can kill, it must not sound safe. */
export function raceThreatInWords(threat: RaceThreat): string {
  const { monster, rounds, death, trials, deadlyLeftOut, worstTurn } = threat;
  const lead = `In ${rounds} of its actions, the spells and breaths of ${raceWords(monster)}`;
  const isSafe = death === 0 && trials === undefined;
  if (isSafe && deadlyLeftOut)
    return `${lead} cannot kill you, at least as far as they are modelled${leftOutInWords(threat)}.`;
  if (isSafe) return `${lead} cannot kill you${worstTurn.kills ? ', but its worst turn can' : ''}.`;
  return `${lead} kill you ${deathInWords(threat)}${leftOutInWords(threat)}.`;
}

export function lossesInWords({ meanDamage, meanSanityLoss }: RaceThreat): string {
  const sanity = meanSanityLoss >= 0.05 ? ` and ${rounded(meanSanityLoss)} sanity` : '';
  return `On average you lose ${counted(Number(rounded(meanDamage)), 'hit point')}${sanity}.`;
}

function tollOf({ attack, damage, sanityLoss }: Worst): string {
  const losses = [
    ...(damage > 0 || sanityLoss === 0 ? [counted(damage, 'hit point')] : []),
    ...(sanityLoss > 0 ? [`${sanityLoss} sanity`] : []),
  ];
  return `${listed(losses, 'or')} (${losses.length > 1 ? 'the worst is ' : ''}${attack})`;
}

function holeOf({ kills, closedBy }: Worst): string {
  if (!kills) return '';
  return `, which kills you${closedBy ? `; with ${listed(closedBy)} it cannot` : ', whatever you resist'}`;
}

/** The most that one action and one turn can do, and what closes the hole. */
export function worstTurnInWords({ worstTurn }: RaceThreat): string[] {
  const { oneAction, actions, hasted, heroHp, kills, attack, deadlyLeftOut } = worstTurn;
  const floor =
    deadlyLeftOut.length > 0 ? `, at least as far as that is modelled${leftOutInWords(worstTurn)}` : '';
  if (attack === undefined) return [`It takes no hit points in a turn${floor}.`];
  const outcome = kills ? 'can kill you in one turn' : 'cannot kill you in one turn';
  return [
    `From ${counted(heroHp, 'hit point')}, it ${outcome}${kills ? leftOutInWords(worstTurn) : floor}.`,
    `One action takes up to ${tollOf(oneAction)}${holeOf(oneAction)}.`,
    ...(actions > 1
      ? [
          `${hasted ? 'Once hasted, it' : 'It'} may act ${actions} times to your once: up to ${tollOf(worstTurn)}${holeOf(worstTurn)}.`,
        ]
      : []),
  ];
}
