import type { Dumps } from '../manifest.ts';

const [V32, V34, V36, V50] = ['nethack-3.2', 'nethack-3.4', 'nethack-3.6', 'nethack-5.0'] as const;
const RESISTANT = '(?:fire|cold|sleep|shock|poison|level-drain|disintegration).resistant';

export const dumps: Dumps = {
  nearest: [
    [302, V32],
    [304, V34],
    [306, V36],
    [Infinity, V50],
  ],
  otherwise: { rulesets: [V50, V36, V34], evidence: 'the text has no sign of its version' },
  signs: [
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
  ],
};
