import type { Plan } from '../../../index.ts';
import { dyingInWords, tollInWords } from '../../../present/danger.ts';
import {
  commonest,
  type Duel,
  duelInWords,
  type Fought,
  fightInWords,
  happeningsOf,
} from '../../../present/fight.ts';
import { sampledPercent } from '../../../present/figures.ts';
import { stepsInWords } from '../../../present/plan.ts';
import { deathTables, protectionLines } from '../../print/danger.ts';
import { columns, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

const MOST_SPELLS = 6;

export function fightLines(
  answer: Fought,
  duel: Duel | undefined,
  plan: Plan | undefined,
  remark: string | undefined,
): string[] {
  const happenings = happeningsOf(answer).map(([what, chance]) => [
    what,
    sampledPercent(chance, answer.trials),
  ]);
  const [casts = [], uses = []] = [answer.casts, answer.uses ?? {}].map((counts) =>
    commonest(counts)
      .slice(0, MOST_SPELLS)
      .map(([name, times]) => [name, times < 0.01 ? '<0.01' : times.toFixed(2)]),
  );
  const lead = [fightInWords(answer, duel && duelInWords(answer, duel)), dyingInWords(answer)];
  return paragraphs(
    headline(lead.join(' ').trim(), answer, tollInWords(answer), remark),
    plan?.steps?.length ? wrap(stepsInWords(plan)) : [],
    ...deathTables(answer),
    happenings.length > 0 ? columns('lr', happenings, ['at least once']) : [],
    casts.length > 0 ? columns('lr', casts, ['most cast', 'times a fight']) : [],
    uses.length > 0 ? columns('lr', uses, ['most used', 'times a fight']) : [],
    protectionLines(answer),
  );
}
