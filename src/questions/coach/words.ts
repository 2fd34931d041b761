import { listed } from '../../base/text.ts';
import type { Plan, Step } from '../../engine/plan.ts';

const TROUBLES: Readonly<Record<string, string>> = {
  stoning: 'turning to stone',
  sliming: 'turning to slime',
  sick: 'deathly ill',
};
const UNNAMED: Readonly<Record<string, string>> = { approach: 'close in', flee: 'run for the stairs' };
const TIMES = ['', ' once', ' twice'];

export const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;

/** "zap the wand of sleep". */
export function moveInWords({ type, name, atSelf }: Pick<Step, 'type' | 'name' | 'atSelf'>): string {
  if (type === 'engrave') return name === undefined ? 'write Elbereth' : `engrave Elbereth with the ${name}`;
  if (name === undefined) return UNNAMED[type] ?? type;
  return `${type} ${type === 'cast' ? '' : 'the '}${name}${atSelf ? ' at yourself' : ''}`;
}

/** Today's `heal`, `cast` and `attack`, as the steps that are most like them. */
export function stepsOf({ steps = [], heal, cast, attack, approach }: Plan): Step[] {
  return [
    ...steps,
    ...(heal ? [{ type: 'cast', name: heal.spell, hpBelow: heal.below, atSelf: true }] : []),
    ...(cast === undefined ? [] : [{ type: 'cast', name: cast }]),
    ...(attack ? [{ type: 'attack' }] : []),
    ...(approach ? [{ type: 'approach' }] : []),
  ];
}

function courseInWords(steps: readonly Step[]): string {
  const closesIn = steps.some(({ type }) => type === 'approach');
  const clauses = steps.flatMap((step, at) => {
    const { type, name, times } = step;
    if (type === 'approach') return [];
    if (type === 'attack')
      return steps[at - 1]?.type === 'flee'
        ? []
        : closesIn
          ? 'attack'
          : 'stay put, and attack what comes next to you';
    if (times !== undefined) return `${moveInWords(step)}${TIMES[times] ?? ` ${times} times`}`;
    if (type === 'flee') return `${moveInWords(step)}, and fight only if cornered`;
    if (type !== 'engrave') return `${moveInWords(step)} while you can`;
    if (name !== undefined) return moveInWords(step);
    return steps[at - 1]?.type === 'engrave'
      ? 'stay on it, and rewrite it if it is spoiled'
      : 'write Elbereth, stay on it, and rewrite it whenever it is spoiled';
  });
  return clauses.join(', then ');
}

function conditionOf({ afflicted, hpBelow }: Step): string {
  if (afflicted !== undefined) return `if you are ${TROUBLES[afflicted] ?? afflicted}`;
  return hpBelow === undefined ? '' : `below ${hpBelow} hit points`;
}

/** The main line, and then what breaks into it; or the other way about, if that applies already at `hp`. */
export function planInWords(plan: Plan, hp: number): string {
  const steps = stepsOf(plan).filter(({ type }) => type !== 'wait');
  const under = (condition: string): Step[] => steps.filter((step) => conditionOf(step) === condition);
  const rescue = (step: Step): string =>
    `${moveInWords(step)}${step.type === 'engrave' ? ' and rest on it' : ''}`;
  const conditions = [...new Set(steps.map(conditionOf))].filter(Boolean);
  const exceptions = conditions.map((condition) => {
    const [first = '', ...others] = under(condition).map(rescue);
    return `${condition}, ${first}${others.length > 0 ? `, or failing that ${listed(others, 'or')}` : ''}`;
  });
  const course = courseInWords(under(''));
  const isDue = steps.some(({ hpBelow = 0 }) => hp < hpBelow);
  return (isDue ? [...exceptions, `otherwise ${course}`] : [course, ...exceptions]).map(sentence).join(' ');
}
