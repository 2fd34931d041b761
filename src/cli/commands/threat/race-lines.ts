import { tellingProtections } from '../../../present/danger.ts';
import { happeningsOf } from '../../../present/fight.ts';
import { sampledPercent } from '../../../present/figures.ts';
import {
  lossesInWords,
  type RaceThreat,
  raceThreatInWords,
  worstTurnInWords,
} from '../../../present/monster-magic.ts';
import { causeLines, timeLines } from '../../print/danger.ts';
import { columns, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

export function worstTurnLines(threat: RaceThreat): string[] {
  return worstTurnInWords(threat).flatMap((words) => wrap(words));
}

export function raceThreatLines(threat: RaceThreat): string[] {
  const { death, deathByRound, deathByCause, afflictions, trials } = threat;
  const guards = tellingProtections(threat).helpful.map(({ name, death: left, meanDamage }) => [
    name,
    sampledPercent(left, trials),
    meanDamage.toFixed(1),
  ]);
  const happenings = happeningsOf({ afflictions }).map(([what, chance]) => [
    what,
    sampledPercent(chance, trials),
  ]);
  return paragraphs(
    headline(raceThreatInWords(threat), threat, lossesInWords(threat)),
    worstTurnLines(threat),
    ...(death > 0 ? [timeLines(deathByRound, 'action', trials), causeLines(deathByCause, trials)] : []),
    guards.length > 0 ? columns('lrr', guards, ['with', 'you die', 'hit points lost']) : [],
    happenings.length > 0 ? columns('lr', happenings, ['at least once']) : [],
  );
}
