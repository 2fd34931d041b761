import { describe, expect, test } from 'vitest';
import { canPlayNetHack } from '../../scripts/nethack.mjs';
import { ask } from '../../src/index.ts';
import { newGame } from '../support/nethack-console.ts';

/** What each role starts in. Spells and attributes are rolled, so those are taken from the screen. */
const ROLES = {
  wizard: ['+0 cloak of magic resistance'],
  priest: ['+0 robe', '+0 small shield'],
  healer: ['+1 leather gloves'],
  monk: ['+2 leather gloves', '+1 robe'],
};

const ACROSS = /Dlvl:1 .*AC:-?\d+ +Xp:1/;
/** `ready` is the last that is drawn at the start, and `end` the last of a menu. */
const INTERFACES = {
  tty: { options: 'windowtype:tty', size: [160, 40], ready: [ACROSS], end: [/\(end\)/] },
  curses: { options: 'windowtype:curses', size: [100, 50], ready: [ACROSS], end: [] },
  'curses with a permanent inventory and a vertical status': {
    options: 'windowtype:curses,perm_invent,align_status:left,windowborders:1',
    size: [170, 50],
    ready: [/Charisma +: +\d/, /being worn/],
    end: [],
  },
};

const SPELL_ROW = /[a-z](?: -|\)) ([a-z]+(?: [a-z]+)*) +\d +[a-z]+ +(\d+)% +100%/g;

async function screensOf(role, { options, size, ready, end }) {
  const game = newGame(`role:${role},race:human,align:neutral,${options}`, size);
  return {
    status: await game.screenWith(...ready),
    // The permanent inventory leaves out the articles.
    inventory: await game.menu('i', /(?: -|\)) an? .*\(being worn\)/, /Potions/, ...end),
    spells: await game.menu('+', /Currently known spells/, /\d+% +100%/, ...end),
    attributes: await game.menu('C-x', /attributes:/, /Your charisma is \d+/, ...end),
  };
}

describe.runIf(canPlayNetHack()).each(Object.keys(INTERFACES))("Debian's NetHack in %s", (name) => {
  test.each(Object.keys(ROLES))("a new %s's screens give the game's own failure rates", async (role) => {
    const screens = await screensOf(role, INTERFACES[name]);
    const text = Object.values(screens).join('\n');
    const { hero, spells, unread, warnings } = await ask({ ask: 'sheet', rules: 'nethack-3.6', text });

    const figure = (words) => Number(new RegExp(`${words} (\\d+)`).exec(screens.attributes)[1]);
    expect(hero, text).toMatchObject({
      role,
      level: 1,
      hp: figure('You have all'),
      ac: figure('Your armor class is'),
      int: figure('Your intelligence is'),
      wis: figure('Your wisdom is'),
    });
    const worn = hero.wearing.map((item) => item.replace('blessed ', ''));
    expect(worn.sort(), text).toEqual(ROLES[role].toSorted());

    const shown = [...screens.spells.matchAll(SPELL_ROW)].map(([, spell, fail]) => [spell, Number(fail)]);
    expect(shown.length, text).toBeGreaterThan(0);
    expect(hero.spells.toSorted(), text).toEqual(shown.map(([spell]) => spell).sort());
    for (const [spell, fail] of shown) {
      expect(spells[spell], text).toMatchObject({ failPercent: fail, shownFailPercent: fail });
    }
    // Curses marks no end of a menu, so a doubt that the inventory is whole is fair.
    const others = warnings.filter((warning) => !warning.includes('of the inventory'));
    expect([...unread, ...others], text).toEqual([]);
  });
});

describe('layouts that only some games show', () => {
  const TOP = 'Ada the Evoker   St:9 Dx:16 Co:12 In:18 Wi:12 Ch:8 Neutral';
  const BOTTOM = 'Dlvl:1 $:0 HP:12(12) Pw:8(8) AC:9 Xp:1';
  const heroIn = async (...lines) => (await ask({ ask: 'sheet', text: lines.join('\n') })).hero;

  test('a menu that ends beside the status makes no second hero', async () => {
    const hero = await heroIn('Tools', 'n - an uncursed blindfold', `${TOP}      (end)`, BOTTOM);
    expect(hero).toMatchObject({ role: 'wizard', carrying: ['blindfold'] });
  });

  test('gold beside a door is no row of the inventory', async () => {
    const beside = (map, row) => `${map.padStart(10)}${' '.repeat(30)}${row}`;
    const text = [
      beside('-+---', 'Armor'),
      beside('|..@|', 'b - an uncursed +0 robe (being worn)'),
      beside('-..$+', 'c - a +0 small shield (being worn)'),
      beside('-----', '(end)'),
      TOP,
      BOTTOM,
    ].join('\n');
    expect(await ask({ ask: 'sheet', text })).toMatchObject({ hero: { carrying: [] }, unread: [] });
  });

  test("spell rows that touch the next window's frame are read", async () => {
    const hero = await heroIn(
      'lqqqqqqqqqqk',
      'x    Name        Level Category   Fail RetentionxxArmor                      x',
      'x a) force bolt    1   attack       0%      100%xxb) +0 robe (being worn)    x',
      TOP,
      BOTTOM,
    );
    expect(hero).toMatchObject({ spells: ['force bolt'], wearing: ['+0 robe'] });
  });
});
