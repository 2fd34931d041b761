import { EXAMPLE } from './example.ts';
import { fromLink, toLink } from './link.ts';
import type { State } from './schema.ts';
import { recall, remember } from './storage.ts';

/**
 * Keeps the heroes, the rules and the user's files for the next visit. Only what was changed is stored, so that
 * looking at a friend's link, under any rules, loses nothing.
 */
export async function keep(before: State, next: State): Promise<void> {
  const isNewHero = next.characters !== before.characters;
  const isNewRaces = next.tome.raceFile !== before.tome.raceFile;
  if (!isNewHero && !isNewRaces && next.rules === before.rules && next.pack === before.pack) return;
  const kept = await fromLink(recall('hero') ?? '').catch(() => EXAMPLE);
  const newer = (family: keyof State['characters']): State =>
    next.characters[family] === before.characters[family] ? kept : next;
  const isFriendsPack = next.pack?.text === before.pack?.text && next.pack?.text !== kept.pack?.text;
  // A hero may need the pack that they were changed under, for a role or a spell.
  const isPackNeeded = isNewHero && next.pack?.isChosen;
  const { raceFile, monster } = (isNewRaces ? next : kept).tome;
  const state: State = {
    ...EXAMPLE,
    rules: next.rules,
    pack: isFriendsPack && !isPackNeeded ? kept.pack : next.pack,
    characters: { nethack: newer('nethack').characters.nethack, tome: newer('tome').characters.tome },
    tome: { ...EXAMPLE.tome, raceFile, monster },
  };
  remember('hero', await toLink(state));
}
