import type { Hero } from '../../base/hero.ts';
import { stated } from './lines.ts';
import type { Status } from './status-lines.ts';
import { ROLES, roleOfTitle } from './titles.ts';

const GENDER = '(?:male|female|neuter)';
const RACE = '(?<race>[a-z][a-z-]+)';
/** Two of the roles of two words are other variants', and are read so as to be refused by name. */
const ROLE = '(?<role>[A-Z][a-z]+(?: Mage| Slayer| Hunter)?)';
export const IDENTITY = new RegExp(
  `(?:(?<!\\S)[^\\s,]{1,32})?, (?:lawful|neutral|chaotic|unaligned|non-aligned|gnostic) ${GENDER} ${RACE} ${ROLE}`,
  'g',
);

/** Where a role or race is stated outright, surest first. */
const STATEMENTS: readonly RegExp[] = [
  IDENTITY,
  new RegExp(`You (?:are|were) [^.]{1,50}, a level \\d+ (?:${GENDER} )?${RACE} ${ROLE}\\.`, 'g'),
  // The role is left out where the rank title is the same word.
  new RegExp(`You (?:are|were) (?:actually )?an? ${ROLE}, level \\d+ (?:${GENDER} )?${RACE}\\.`, 'g'),
  / the (?<role>[A-Z][a-z]+)'s? attributes:/g,
  new RegExp(`You are an? (?:lawful|neutral|chaotic) (?:${GENDER} )?${RACE} ${ROLE}\\.`, 'g'),
  new RegExp(`, the ${RACE} ${ROLE}, welcome back`, 'g'),
  /\brole ?: (?<role>[A-Z][a-z]+)\b/g,
  /\brace ?: (?<race>[a-z]+)\b/g,
  /(?:Goodbye|Farvel|Aloha|Sayonara|Fare thee well) [^.]{1,40} the (?!Demigod)(?<role>[A-Z][a-z]+)\.\.\./g,
];

const RACES: ReadonlyMap<string, string> = new Map([
  ['elven', 'elf'],
  ['dwarven', 'dwarf'],
  ['gnomish', 'gnome'],
  ['orcish', 'orc'],
  ['droven', 'drow'],
  ['vampiric', 'vampire'],
  ['automatic', 'clockwork automaton'],
  ['chiropteric', 'chiropteran'],
  ['myrkalfar', 'myrkalfr'],
  ['yuki-onnic', 'yuki-onna'],
]);

export const ungendered = (role: string): string =>
  role.toLowerCase().replace('woman', 'man').replace('priestess', 'priest');

/** Interhack puts the codes of the score file in place of the title: `Wiz Hum Fem Neu`. */
const CODES =
  /\b([A-Z][a-z]{2}) (?:(Hum|Elf|Dwa|Gno|Orc) |unk-race ?)?(?:(?:Mal|Fem) |unk-sex ?)?(?:Law|Neu|Cha|unk-align)\b/g;
/** At low health, the hit point bar is padded with dashes. */
const TITLE =
  /(?<![^\s[])([^\s[]{0,40})( ?\bthe [A-Za-z -]{1,60}?)([\] -]{0,40})(?:St ?: ?\d|Hitpoints ?:|Experience level:|Strength ?:|HP: ?\d)/g;

/** A name may hold "the" too, so each way to split "name the title" is tried. */
function titled({ lines }: Status): { name: string; role: string | undefined }[] {
  const shown = new Map(Array.from(lines.join(' ').matchAll(TITLE), (match) => [match[0], match]));
  return [...shown.values()].map(([, first = '', heading = '', end = '']) => {
    const parts = ` ${heading.trim()}`.split(' the ');
    const roles = parts.map((_, at) => roleOfTitle(parts.slice(at + 1).join(' the '), end.startsWith(']')));
    const at = roles.findIndex((role) => role !== undefined);
    return { name: (at > 0 ? parts[at]?.split(' ').at(-1) : first) ?? '', role: roles[at] };
  });
}

/** Every name, role and race that the text gives its hero, surest first. */
export type Identities = Readonly<Record<'names' | 'roles' | 'races', readonly string[]>>;

export function identitiesIn(prose: string, status: Status): Identities {
  const said = STATEMENTS.flatMap((pattern) =>
    [...prose.matchAll(pattern)].map(({ groups }) => groups ?? {}),
  );
  const codes = [...status.lines.join(' ').matchAll(CODES)];
  const byCode = (names: readonly string[], code?: string): string | undefined =>
    code && names.find((name) => name.startsWith(code.toLowerCase()));
  // A polymorphed hero has the form's name for a title, and some forms are named as ranks are.
  const titles = status.history.some(([label]) => label === 'HD')
    ? []
    : titled(status).filter(({ role }) => role);
  const distinct = (words: readonly (string | undefined)[]): string[] => [
    ...new Set(words.flatMap((word) => word || [])),
  ];
  const roles = distinct([
    ...said.map(({ role }) => role && ungendered(role)),
    ...codes.map(([, code]) => byCode(ROLES, code)),
  ]);
  // Variants give some of NetHack's titles to roles of their own.
  const isPlain = roles.every((role) => ROLES.slice(0, 13).includes(role));
  return {
    names: distinct(titles.map(({ name }) => name.toLowerCase().replace(/\W/g, ''))),
    roles: distinct([...roles, ...(isPlain ? titles.map(({ role }) => role) : [])]),
    races: distinct([
      ...said.map(({ race }) => race && (RACES.get(race) ?? race)),
      ...codes.map(([, , code]) => byCode(['human', ...RACES.values()], code)),
    ]),
  };
}

export function identityOf({ roles, races }: Identities): Pick<Hero, 'role' | 'race'> {
  return stated({ role: roles[0], race: races[0] });
}
