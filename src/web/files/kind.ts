import { looksLikeKeptHero } from '../../readers/kept-hero/format.ts';
import { looksLikeSave } from '../../readers/save.ts';

type FileKind = 'dump' | 'pack' | 'races' | 'fight';

/** A key at the top of a YAML file, or anywhere in a JSON one. */
const hasKey = (text: string, key: string): boolean =>
  new RegExp(`^["']?${key}["']? *:|"${key}"\\s*:`, 'm').test(text);

/** What a file is meant as. Its own reader then says what is wrong with it, if anything is. */
export function kindOf(name: string, text: string): FileKind {
  if (/^N:\d+:/m.test(text)) return 'races';
  if (hasKey(text, 'format') && !looksLikeSave(text) && looksLikeKeptHero(text)) return 'dump';
  if (looksLikeSave(text) || hasKey(text, 'hero') || hasKey(text, 'room')) return 'fight';
  return hasKey(text, 'extends') || /\.(ya?ml|json)$/i.test(name) ? 'pack' : 'dump';
}
