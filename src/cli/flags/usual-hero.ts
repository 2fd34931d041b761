import type { Notes } from '../../base/notes.ts';
import { orRefusal, Refusal } from '../../base/refusal.ts';
import { plain } from '../../base/text.ts';
import { rulesetNamed, rulesetsAnswering } from '../../index.ts';
import { type HeroFiles, readHeroFiles } from '../input/hero-files.ts';
import type { HeroFlags } from './hero.ts';
import { rulesFor, settledRules } from './rules.ts';

/**
 * The hero that SPELLWRIGHT_HERO names. A standing preference gives way to flags that are about another
 * hero or game, and to a question that the hero's game lacks. Either way a note says which it was.
 */
export async function usualHero(
  flags: HeroFlags,
  question: string,
  isForAnyGame: boolean | undefined,
  notes: Notes,
): Promise<HeroFiles | undefined> {
  const file = process.env.SPELLWRIGHT_HERO;
  if (!file) return undefined;
  const unused = (why: string): undefined => void notes.assume(`SPELLWRIGHT_HERO is not used, since ${why}`);
  if (flags.role !== undefined) return unused('--role describes another hero');

  const isStated = (flags.rules ?? flags.pack) !== undefined;
  const own = await orRefusal(readHeroFiles([file], {}, question));
  if (!(own instanceof Refusal)) {
    const { game, id } = rulesetNamed(own.sheet.rules);
    const stated = isStated ? [(await settledRules(rulesFor(flags, 'sheet'))).rules] : undefined;
    const wanted = stated ?? (isForAnyGame ? [id] : rulesetsAnswering(question));
    if (!wanted.some((rules) => rulesetNamed(rules).game === game))
      return unused(`its hero is of ${id}, and this is about another game`);
  }
  const read = isStated ? await orRefusal(readHeroFiles([file], flags, question)) : own;
  if (read instanceof Refusal) throw new Refusal(read.code, read.message, 'SPELLWRIGHT_HERO');
  notes.assume(`the hero is from '${plain(file)}', which SPELLWRIGHT_HERO names`);
  return read;
}
