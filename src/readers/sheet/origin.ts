import { firstMatch, having } from './lines.ts';
import type { Sections } from './sections.ts';
import type { Origin } from './sheet.ts';

const VERSION_LINE =
  /(?:^|\s)([A-Za-z][\w'+-]*)(?: \([^)]*\))? (?:[Vv]ersion |v)(\d+\.\d+[\w.-]*).{0,80}\blast (?:build|revision)\b/;
/** The second line of a dump in 3.4.3's layout, on the servers that add one. */
const PLAYING = /^Playing ([A-Z][\w'+-]*|[a-z]+[A-Z]\w*) (?:[Vv]ersion |v)?(\d+\.\d+[\w.-]*)/;

/** For each game: its rulesets, each with the last version for which it is the nearest. */
const NEAREST: ReadonlyMap<string, readonly (readonly [number, string])[]> = new Map([
  [
    'nethack',
    [
      [302, 'nethack-3.2'],
      [304, 'nethack-3.4'],
      [306, 'nethack-3.6'],
      [Infinity, 'nethack-5.0'],
    ],
  ],
  [
    'dnethack',
    [
      [309, 'dnethack-classic'],
      [Infinity, 'dnethack-3.23'],
    ],
  ],
]);

function namedOrigin(game: string, version: string): Origin {
  const named = `${game} ${version}`;
  const [major = 0, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10));
  const nearest = NEAREST.get(game.toLowerCase())?.find(([last]) => major * 100 + minor <= last)?.[1];
  if (!nearest) return { rulesets: [], named };
  if (nearest.endsWith(`-${major}.${minor}`)) return { rulesets: [nearest], named };
  return { rulesets: [nearest], named, evidence: `they are the nearest to ${named}` };
}

type Sign = readonly [sign: RegExp, evidence: string, ...rulesets: string[]];

const DEFENSE = /^Def: -?\d+$/;

/** What gives away a game that does not name itself. The first sign found decides. */
const SIGNS: readonly Sign[] = [
  [/\bCategory Cost Memory\b/, 'the spell list has a Cost column', 'fiqhack-dev'],
  [DEFENSE, "the layout is FIQHack's", 'fiqhack-4.3.0'],
  [/\bBr:\d+ .*\bDR:/, 'the status line has Br and DR', 'dnethack-3.23'],
  [/\bDef:-?\d|^Spells marked with/, "the screens are FIQHack's", 'fiqhack-4.3.0'],
  [/\bFail Memory\b/, 'the spell menu has a Memory column', 'fiqhack-4.3.0', 'dnethack-3.23'],
  [/\(weapon in (?:right|left) |\b(?:right|left)-handed\b/, 'the hero has a favoured hand', 'nethack-5.0'],
  [/\bFail Retention\b/, 'the spell menu has a Retention column', 'nethack-5.0', 'nethack-3.6'],
  [/\bBackground:/, 'the attributes have a Background', 'nethack-5.0', 'nethack-3.6'],
  [/^(?:Your inventory|Final attributes)$/, "the layout is 3.4.3's", 'nethack-3.4'],
  [/\bCategory Fail(?! \w)/, 'the spell menu has no Retention column', 'nethack-3.4'],
  [/\bName Level Fail\b/, 'the spell menu has no Category column', 'nethack-3.2'],
];

const NO_SIGN: Sign = [
  /^/,
  'the text has no sign of its version',
  'nethack-5.0',
  'nethack-3.6',
  'nethack-3.4',
];

/** FIQHack's forebear has its layout, but for Def. */
const NETHACK_4 = /^(?:Game ID: \S+_\d+|Experience level: \d+)$/;

export function originOf({ body }: Sections): Origin {
  const version =
    firstMatch(having(body, 'last '), VERSION_LINE) ?? firstMatch(having(body, 'Playing '), PLAYING);
  if (version) return namedOrigin(version[1] as string, version[2] as string);
  const shows = (sign: RegExp): boolean => body.some((line) => sign.test(line));
  const [, evidence, ...rulesets] = SIGNS.find(([sign]) => shows(sign)) ?? NO_SIGN;
  if (shows(NETHACK_4) && !shows(DEFENSE)) {
    return { rulesets: [], named: 'NetHack 4 or a variant of it' };
  }
  // From 5.0 on, a weapon is in the right or the left hand.
  const isOlder = rulesets.length > 1 && shows(/\(weapon in hand\)/);
  return { rulesets: rulesets.filter((id) => !isOlder || id !== 'nethack-5.0'), evidence };
}
