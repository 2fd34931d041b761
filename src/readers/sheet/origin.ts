import type { Hero } from '../../base/hero.ts';
import { GAMES } from '../../games/index.ts';
import type { Dumps, Family, Manifest } from '../../games/manifest.ts';
import type { Sections } from './sections.ts';
import type { Origin } from './sheet.ts';

const gamesOf = (family: Family): Manifest[] => GAMES.filter((game) => game.family === family);
const HACKS = gamesOf('hack');

const GAME = String.raw`([A-Za-z][\w'+-]{1,30})`;
const VERSION = String.raw`(\d+\.\d+[\w.-]*)`;
/** Where a game names itself, surest first. */
const NAMINGS: readonly RegExp[] = [
  new RegExp(
    String.raw`(?:^|\s)${GAME}(?: \([^)]{0,40}\))? (?:[Vv]ersion |v)${VERSION}.{0,80}\blast (?:build|revision)\b`,
  ),
  // The second line of a dump in 3.4.3's layout, on the servers that add one.
  new RegExp(String.raw`\bPlaying ([A-Z][\w'+-]*|[a-z]+[A-Z]\w*) (?:[Vv]ersion |v)?${VERSION}`),
  // The banner at the start.
  new RegExp(String.raw`(?:^|\s)${GAME}, Copyright \d{4}.{0,160}?\bVersion ${VERSION}`),
  new RegExp(String.raw`\b(NetHack) Version ${VERSION}`),
  // A variant may give its name alone.
  new RegExp(
    String.raw`(?:, welcome (?:back )?to |(?:^|\s)(?=\S+, Copyright \d))(?!(?:${HACKS.map(({ title }) => title).join('|')})\b)(\w{1,20}Hack\w*|Slash'?EM\w*)`,
    'i',
  ),
];

function dumpsNamed(family: Family, name: string): Dumps | undefined {
  const isNamed = ({ title, dumps }: Manifest): boolean =>
    dumps.names?.test(name) ?? title.toLowerCase() === name.toLowerCase();
  return gamesOf(family).find(isNamed)?.dumps;
}

/** Where a text of this family is from if nothing in it tells. */
export function usualOrigin(family: Family): Origin {
  return gamesOf(family).find(({ dumps }) => dumps.otherwise)?.dumps.otherwise as Origin;
}

/** The origin of a text that names its game, and perhaps its version. */
export function namedOrigin(family: Family, game: string, version = ''): Origin {
  const named = `${game} ${version.replace(/\.$/, '')}`.trim();
  const dumps = dumpsNamed(family, game);
  if (!version && dumps?.otherwise) return dumps.otherwise;
  const [major = 0, minor = 0] = version
    .replace(/^v/, '')
    .split('.')
    .map((part) => Number.parseInt(part, 10));
  const nearest = dumps?.nearest.find(([last]) => major * 100 + minor <= last)?.[1];
  if (!nearest) return { rulesets: [], named };
  if (nearest.includes(`-${major}.${minor}`)) return { rulesets: [nearest], named };
  return { rulesets: [nearest], named, evidence: `they are the nearest to ${named}` };
}

/** A variant's text may show its forebear's signs too, so its own go first. */
const SIGNS = HACKS.map(({ dumps }) => dumps)
  .sort((a, b) => Number('otherwise' in a) - Number('otherwise' in b))
  .flatMap(({ signs = [] }) => signs);

/** Which game of NetHack's family wrote a text. */
export function originOf({ prose, rows }: Sections): Origin {
  for (const naming of NAMINGS) {
    const [, game, version] = naming.exec(prose) ?? [];
    if (game && !dumpsNamed('hack', game)?.misnumbered?.test(prose))
      return namedOrigin('hack', game, version);
  }
  for (const { lookalike } of HACKS.map(({ dumps }) => dumps)) {
    if (lookalike?.sign.test(prose) && !lookalike.unless.test(prose))
      return { rulesets: [], named: lookalike.named };
  }
  const text = [prose, ...rows.map((row) => row.text)].join(' ');
  let origin: Origin | undefined;
  for (const [sign, evidence, ...rulesets] of SIGNS) {
    if (origin?.rulesets.length === 1) break;
    if (!sign.test(text)) continue;
    const left = origin?.rulesets.filter((id) => rulesets.includes(id)) ?? rulesets;
    if (left.length > 0 && left.length !== origin?.rulesets.length) origin = { rulesets: left, evidence };
  }
  return origin ?? usualOrigin('hack');
}

/** What only the game that wrote a text says of its hero. */
export function ownFigures({ rulesets: [likeliest] }: Origin, prose: string): Hero {
  const game = HACKS.find(({ rulesets }) => rulesets.some(({ id }) => id === likeliest));
  return game?.dumps.heroIn?.(prose) ?? {};
}
