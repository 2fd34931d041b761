import colors from 'picocolors';
import type { CommonAnswer, Hero } from '../../../index.ts';
import { factsOf, heroInWords } from '../../../present/hero.ts';
import { rulesInWords } from '../../../present/source.ts';
import { INDENT, paragraphs, wrap } from '../../print/layout.ts';

interface ShownHero extends CommonAnswer {
  readonly hero: Hero;
  /** The file that it is now kept in. */
  readonly saved?: string;
}

export function heroLines(answer: ShownHero): string[] {
  const { hero, saved } = answer;
  const facts = factsOf(hero);
  const width = Math.max(0, ...facts.map(([label]) => label.length)) + INDENT.length;
  const next =
    saved === undefined ? [] : wrap(`Kept in '${saved}'. Give it to --hero, or set SPELLWRIGHT_HERO to it.`);
  return paragraphs(
    [...wrap(`${heroInWords(hero)}.`).map(colors.bold), ...wrap(`${rulesInWords(answer)}.`).map(colors.dim)],
    facts.flatMap(([label, words]) =>
      wrap(words, INDENT + colors.dim(label.padEnd(width)), INDENT + ' '.repeat(width)),
    ),
    next.map(colors.green),
  );
}
