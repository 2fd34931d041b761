import type { JSX } from 'preact';
import type { NextPoint, SkillAdviceFigures } from '../../../present/answers.ts';
import { counted } from '../../../present/figures.ts';
import {
  bestBuySentence,
  gainInWords,
  purchaseInWords,
  skillRouteSentence,
} from '../../../present/skills.ts';
import { changeHero, chosen, hero } from '../../state/store.ts';
import { Caveats, Sentences, sentence } from '../../ui/prose.tsx';
import { useAnswer, type Work } from '../../work/use-work.ts';
import { AdviceNotes, Change, Part } from './parts.tsx';

// ToME's advice: what the next skill points buy.

const MOST_GAINS = 3;

function useSkillAdvice(spells: readonly string[]): Work<SkillAdviceFigures> {
  // The ruleset is one that advises on skills, which its name alone cannot tell the compiler.
  return useAnswer({
    ask: 'advise',
    ...chosen.value,
    spells: [...spells],
  }) as unknown as Work<SkillAdviceFigures>;
}

function spend({ skills, manaGained }: NextPoint): void {
  const { maxMana, skills: old = {} } = hero.value;
  const others = Object.entries(old).filter(([name]) => !(name.toLowerCase() in skills));
  changeHero({
    skills: { ...Object.fromEntries(others), ...skills },
    ...(maxMana !== undefined && { maxMana: maxMana + manaGained }),
  });
}

const gainsOf = ({ spells }: NextPoint, advice: SkillAdviceFigures): string[] =>
  spells.map((line) => sentence(gainInWords(line, advice)));

const routesOf = (advice: SkillAdviceFigures): string[] =>
  advice.routes.map((route) => sentence(skillRouteSentence(route, advice)));

interface SkillAdviceProps {
  /** Names its fold of notes in a link. */
  readonly id: string;
  readonly spells: readonly string[];
  readonly withRoutes?: boolean;
}

export function SkillAdvice({ id, spells, withRoutes }: SkillAdviceProps): JSX.Element {
  const work = useSkillAdvice(spells);
  return (
    <>
      {' '}
      <Part work={work}>
        {(advice) => {
          const [best] = advice.nextPoints;
          const action =
            best && best.levelNeeded === undefined
              ? { label: `Spend ${counted(best.points, 'point')}`, run: () => spend(best) }
              : undefined;
          const gains = best ? gainsOf(best, advice).slice(0, MOST_GAINS) : [];
          const lines = [...gains, ...(withRoutes ? routesOf(advice) : [])];
          return (
            <>
              <Change
                title="What helps most"
                words={bestBuySentence(advice)}
                action={action}
                busy={work.busy}
              />
              {lines.length > 0 && <Sentences of={lines} />}
            </>
          );
        }}
      </Part>
      <AdviceNotes id={id} work={work} />
    </>
  );
}

/** What each skill would buy, and how far off the rest is. */
export function MoreSkillAdvice({ spells }: { spells: readonly string[] }): JSX.Element {
  const work = useSkillAdvice(spells);
  return (
    <Part work={work}>
      {(advice) => (
        <>
          {advice.nextPoints.map((one) => (
            <div key={one.skill}>
              <h3>{purchaseInWords(one)}</h3>
              <Sentences of={gainsOf(one, advice)} />
            </div>
          ))}
          {advice.routes.length > 0 && (
            <div>
              <h3>Further off</h3>
              <Sentences of={routesOf(advice)} />
            </div>
          )}
          <Caveats of={work.answers} />
        </>
      )}
    </Part>
  );
}
