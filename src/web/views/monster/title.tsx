import type { JSX } from 'preact';
import type { Species } from '../../../present/answers.ts';
import { capitalized } from '../../../present/figures.ts';
import { Named } from '../../ui/marks.tsx';

export function MonsterTitle({ species }: { species: Species | undefined }): JSX.Element {
  return species ? <Named {...species} name={capitalized(species.name)} /> : <>What it may cast</>;
}
