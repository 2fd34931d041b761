import type { Answer } from '../../../index.ts';
import type { RankedRace } from '../../../present/answers.ts';
import { percent, signed } from '../../../present/figures.ts';
import { ownDamageWords } from '../../../present/tome.ts';
import type { Column } from '../../ui/table.tsx';
import type { Mode } from './powers.tsx';

/** `measure` is what the races are ranked by when its heading is pressed. */
type Figure = Column<RankedRace> & { readonly measure?: Answer<'rank'>['by'] };

function figure(title: string, text: Figure['text'], measure?: Figure['measure']): Figure {
  return { title, text, measure, figure: true, ...(measure && { sortBy: (race) => race[measure] ?? 0 }) };
}

const SHARED = [
  figure('Lvl', ({ level }) => String(level)),
  figure('Blows', ownDamageWords, 'damage'),
  figure('Power', ({ bestPower, power }) => (bestPower ? power.toFixed(0) : ''), 'power'),
  figure('HP', ({ hp }) => hp.toFixed(0), 'hp'),
];

const OWN = {
  symbiote: [figure('Rebels', ({ rebelChance }) => percent(rebelChance ?? 0))],
  possessor: [
    figure('AC', ({ ac }) => String(ac), 'ac'),
    figure('Speed', ({ speed }) => signed(speed ?? 0), 'speed'),
  ],
};

export const figuresOf = (mode: Mode): Figure[] => [...SHARED, ...OWN[mode]];
