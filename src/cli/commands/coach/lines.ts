import colors from 'picocolors';
import type { Answer } from '../../../index.ts';
import {
  besideInWords,
  type Coached,
  coachingInWords,
  notConsideredInWords,
  oddsInWords,
  usesInWords,
} from '../../../present/coach.ts';
import { familyOf } from '../../../present/games.ts';
import { INDENT, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';
import type { CoachFlags } from './index.ts';

type Coaching = Answer<'coach'>;

const MOST_WARNINGS = 2;

const hanging = (text: string): string[] => wrap(text, '', INDENT);

/** What a shallow search found, while the full one runs. */
export function firstLines(answer: Coaching): string[] {
  const [best = answer.plain] = answer.plans;
  return hanging(`At first look: ${best.words} ${oddsInWords(best, answer)}`).map(colors.dim);
}

function figuresInWords(plan: Coached, answer: Coaching): string {
  return [oddsInWords(plan, answer), usesInWords(plan)].filter(Boolean).join(' ');
}

const ROOM = 'The fight is in an open, lit room, with stairs 13 steps away.';

function caveatInWords({ rules }: Coaching, { canPray }: CoachFlags): string {
  if (familyOf(rules) !== 'hack')
    return 'The fight is in an open, lit room. Wands, staves and rods are not modelled.';
  return canPray ? `${ROOM} A prayer is taken to be safe.` : `${ROOM} If a prayer is safe, add --can-pray.`;
}

/** `about` says who the hero is, and `replay` is the command that plays the first plan. */
export function coachLines(
  answer: Coaching,
  about: readonly string[],
  replay: readonly string[],
  flags: CoachFlags,
): string[] {
  const [best = answer.plain, ...others] = answer.plans;
  const warnings = answer.warnings.slice(0, flags.why ? undefined : MOST_WARNINGS).map(({ words }) => words);
  const rest = flags.why ? others.map((plan) => `Or: ${plan.words} ${figuresInWords(plan, answer)}`) : [];
  return paragraphs(
    [...headline(coachingInWords(answer), answer), ...about],
    [...wrap(best.words, INDENT).map(colors.bold), ...wrap(figuresInWords(best, answer), INDENT)],
    [...rest, ...besideInWords(answer), ...warnings, notConsideredInWords(answer)].flatMap((words) =>
      words ? hanging(words) : [],
    ),
    [
      ...wrap(caveatInWords(answer, flags)),
      colors.dim(`${flags.why ? 'This' : '--why shows the rest. This'} replays the plan:`),
      ...replay,
    ],
  );
}
