import type { Sections } from './sections.ts';
import type { Origin } from './sheet.ts';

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
  /(?:, welcome (?:back )?to |(?:^|\s)(?=\S+, Copyright \d))(?!(?:d?Net|FIQ)Hack\b)(\w{1,20}Hack\w*|Slash'?EM\w*)/i,
];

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
  ['fiqhack', [[Infinity, 'fiqhack-4.3.0']]],
  [
    'dnethack',
    [
      [309, 'dnethack-classic'],
      [Infinity, 'dnethack-3.23'],
    ],
  ],
]);

function namedOrigin(game: string, version: string): Origin {
  const named = `${game} ${version.replace(/\.$/, '')}`.trim();
  const [major = 0, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10));
  const nearest = NEAREST.get(game.toLowerCase())?.find(([last]) => major * 100 + minor <= last)?.[1];
  if (!nearest) return { rulesets: [], named };
  if (nearest.includes(`-${major}.${minor}`)) return { rulesets: [nearest], named };
  return { rulesets: [nearest], named, evidence: `they are the nearest to ${named}` };
}

type Sign = readonly [sign: RegExp, evidence: string, ...rulesets: string[]];

const DEFENSE = /\bDef: -?\d/;
const [V32, V34, V36, V50] = ['nethack-3.2', 'nethack-3.4', 'nethack-3.6', 'nethack-5.0'] as const;
const RESISTANT = '(?:fire|cold|sleep|shock|poison|level-drain|disintegration).resistant';

/** What gives away a game that does not name itself. The first sign found decides, and later ones narrow its choice. */
const SIGNS: readonly Sign[] = [
  [/\bCategory Cost Memory\b/, 'the spell list has a Cost column', 'fiqhack-dev'],
  [DEFENSE, "the layout is FIQHack's", 'fiqhack-4.3.0'],
  [/\bBr:\d+ .{0,20}\bDR:/, 'the status line has Br and DR', 'dnethack-3.23'],
  [/\bDef:-?\d|Spells marked with|to FIQHack!/, "the screens are FIQHack's", 'fiqhack-4.3.0'],
  [/to dNetHack!|dNetHack, Copyright/, 'the game names itself', 'dnethack-3.23'],
  [/\bFail Memory\b/, 'the spell menu has a Memory column', 'fiqhack-4.3.0', 'dnethack-3.23'],
  [/\(weapon in (?:right|left) |\b(?:right|left)-handed\b/, 'the hero has a favoured hand', V50],
  [/\{(?:buy|sell) \d/, 'the items have price quotes', V50],
  [/\bCurrent (?:Characteristics|Status):|\(max: ?\d+\)/, "the attributes are worded as 3.6's", V36],
  [/(?<!Final |Current )\bCharacteristics:/, "the attributes are worded as 5.0's", V50],
  [/NetHack, Copyright 1985-199/, 'the banner is of the 1990s', V32],
  [/NetHack, Copyright 1985-200/, 'the banner is of the 2000s', V34],
  [/NetHack, Copyright 1985-201/, 'the banner is of the 2010s', V36],
  [/NetHack, Copyright 1985-202[4-9]/, "the banner is later than 3.6's", V50],
  [/\bFail Retention\b/, 'the spell menu has a Retention column', V50, V36],
  [/\b(?:Background|Final Status|Final Characteristics):/, 'the attributes have a Background', V50, V36],
  [/\bYour inventory (?!:)|\bFinal attributes (?!:)|\bBase Attributes\b/, "the layout is 3.4.3's", V34],
  [/\bCategory Fail(?! Retention)/, 'the spell menu has no Retention column', V34],
  [/\bName Level Fail\b/, 'the spell menu has no Category column', V32],
  [
    new RegExp(
      String.raw`(?:${RESISTANT}|to sickness)\.? You \w+ magic-protected|(?:drain resistant|to sickness)\.? You \w+ acid`,
    ),
    "the attributes are in 3.4.3's order",
    V34,
  ],
  [
    new RegExp(String.raw`magic-protected\.? You \w+ ${RESISTANT}|You (?:are|were) (?:warded|guarded)`),
    'the attributes are those of 3.6 or later',
    V50,
    V36,
  ],
  [/\bFinal Attributes:/, 'the final attributes have no Background', V34, V36, V50],
  [/\bCurrent Attributes:|disintegration-resistant/, "the attributes are not worded as 5.0's", V36, V34],
  [/\bHitpoints ?:/, 'the status is that of curses', V50, V36],
  [/NetHack, Copyright 1985-202/, 'the banner is of the 2020s', V36, V50],
  [/\(weapon in hand\)/, 'the hero has no favoured hand', V36, V34],
  [/\bEnd Game \S:/, 'the Planes are not named', V34, V36],
  [/(?<![\d.])3\.4\.\d\b/, 'the text mentions 3.4', V34],
  [/(?<![\d.])3\.6\.\d\b/, 'the text mentions 3.6', V36],
  [/(?<![\d.])(?:3\.7|5\.0)\.\d\b/, 'the text mentions 3.7 or 5.0', V50],
];

const NO_SIGN: Origin = { rulesets: [V50, V36, V34], evidence: 'the text has no sign of its version' };

/** FIQHack's forebear has its layout, but for Def. */
const NETHACK_4 = /\b(?:Game ID: \S+_\d+|Experience level: \d.{0,200} AC: -?\d+)\b/;

export function originOf({ prose, rows }: Sections): Origin {
  for (const naming of NAMINGS) {
    const [, game, version = ''] = naming.exec(prose) ?? [];
    if (game && !(game === 'FIQHack' && /\bCost Memory\b/.test(prose))) return namedOrigin(game, version);
  }
  if (NETHACK_4.test(prose) && !DEFENSE.test(prose))
    return { rulesets: [], named: 'NetHack 4 or a variant of it' };
  const text = [prose, ...rows.map((row) => row.text)].join(' ');
  let origin: Origin | undefined;
  for (const [sign, evidence, ...rulesets] of SIGNS) {
    if (origin?.rulesets.length === 1) break;
    if (!sign.test(text)) continue;
    const left = origin?.rulesets.filter((id) => rulesets.includes(id)) ?? rulesets;
    if (left.length > 0 && left.length !== origin?.rulesets.length) origin = { rulesets: left, evidence };
  }
  return origin ?? NO_SIGN;
}
