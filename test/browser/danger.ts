import { verdictInWords } from '../../src/present/verdict.ts';
import { answerTo, field, linkTo, panel } from './page.ts';

export const VALKYRIE = {
  role: 'valkyrie',
  level: 6,
  hp: 50,
  ac: 2,
  str: 18,
  dex: 14,
  depth: 8,
  wielding: '+1 long sword',
};

export const dangerLink = (monster, more = {}, hero = VALKYRIE) =>
  linkTo({ view: 'monster', monster, characters: { nethack: { hero } }, ...more });

export const unfolded = (...ids) => Object.fromEntries(ids.map((id) => [`danger ${id}`, { isOpen: true }]));

export async function search(page, name) {
  await field(page, 'Monster').fill(name);
  await field(page, 'Monster').press('Enter');
}

export const verdictOn = (page) => panel(page, 'Will it kill me?');
export const headlineOn = (page) => verdictOn(page).locator('.headline');

/** The terminal's headline. */
export const headlineFor = (monster, more = {}) =>
  verdictInWords(
    answerTo({ ask: 'danger', rules: 'nethack-3.6', hero: VALKYRIE, monster, helps: false, ...more }),
  );
