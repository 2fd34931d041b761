import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readingLines } from '../../src/cli/print/reading.ts';
import { root, spellwright, widest } from '../support/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'spellwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

const KEPT = 'test/formats/hero-1.yaml';
const run = (line, options?) => spellwright(line.split(' '), options);
const json = (line, options?) => JSON.parse(run(`${line} --json`, options).stdout);
const oneLine = (text) => text.replace(/\s+/g, ' ');

function copyOf(source, name) {
  const file = join(folder, name);
  writeFileSync(file, readFileSync(root + source));
  return file;
}

test('a hero is shown within 80 columns, with hit points now and conditions first', () => {
  const { stdout } = run(`hero ${KEPT}`);
  expect(stdout).toMatch(/^Level 14 elf wizard, 61 of 88 hit points, confused\.\nNetHack 3\.6/);
  expect(stdout).toContain('wand of fire (0:4)');
  expect(widest(stdout)).toBeLessThanOrEqual(80);
});

test('a hero made by flags and saved answers as the flags do', () => {
  const file = join(folder, 'flags.yaml');
  const caster = '--rules 3.6 --role priest --xl 9 --wis 17 --wear small-shield';
  const victim = '--hp 60 --current-hp 40 --condition stun';
  run(`hero ${caster} ${victim} --save ${file}`);
  const figures = ({ summary, warnings, unread, assumed, hero, ...rest }) => rest;
  for (const [command, flags] of [
    ['spells', caster],
    ['threat lich --trials 20', `${caster} ${victim}`],
    ['fight troll --cast sleep --trials 20 --no-protections', `${caster} ${victim}`],
  ]) {
    const kept = json(`${command} --hero ${file}`);
    expect(kept.rules).toBe('nethack-3.6');
    expect(figures(kept)).toEqual(figures(json(`${command} ${flags}`)));
  }
});

test('--hp alone makes a hero whole, and --condition adds or clears', () => {
  const { hero } = json(`hero ${KEPT} --hp 70 --condition Slime`);
  expect([hero.hp, hero.currentHp, hero.conditions]).toEqual([70, undefined, ['confused', 'sliming']]);
  expect(json(`hero ${KEPT} --condition none`).hero).toMatchObject({ currentHp: 61, conditions: [] });
  expect(run(`hero ${KEPT} --current-hp 89`).stderr).toContain('--current-hp must be at most');
});

describe('--save', () => {
  test('updates the kept hero that was read, and another only with --replace', () => {
    const file = copyOf(KEPT, 'own.yaml');
    run(`hero ${file} --xl 15 --save ${file}`);
    const updated = readFileSync(file, 'utf8');
    // A wizard gains warning at level 15.
    const raised = readFileSync(root + KEPT, 'utf8').replace('level: 14', 'level: 15');
    expect(updated).toBe(raised.replace('- poison resistance\n', '$&    - warning\n'));
    expect(run(`hero --role monk --save ${file}`).stderr).toContain('--replace');
    expect(readFileSync(file, 'utf8')).toBe(updated);
    run(`hero --role monk --save ${file} --replace`);
    expect(readFileSync(file, 'utf8')).toContain('role: monk');
    expect(readdirSync(folder).filter((name) => name.startsWith('own'))).toEqual(['own.yaml']);
  });

  test.each([
    ['examples/wizard.txt', 0o644, 'not a kept hero'],
    ['test/formats/scenario-1.yaml', 0o644, 'a scenario'],
    [KEPT, 0o444, 'read-only'],
  ])('never replaces a copy of %s', (source, mode, reason) => {
    const file = copyOf(source, reason.replaceAll(' ', '-'));
    chmodSync(file, mode);
    const { status, stderr } = run(`hero --role monk --save ${file} --replace`);
    expect([status, oneLine(stderr)]).toEqual([2, expect.stringMatching(`as it is: .*${reason}`)]);
    expect(readFileSync(file)).toEqual(readFileSync(root + source));
  });
});

describe('SPELLWRIGHT_HERO', () => {
  const env = { SPELLWRIGHT_HERO: KEPT };

  test.each(['spells', 'monster lich', 'table cast --spell sleep --rows level=1..2'])('serves %s', (line) => {
    const { rules, assumed } = json(line, { env });
    expect([rules, assumed[0]]).toEqual(['nethack-3.6', expect.stringContaining(KEPT)]);
  });

  test.each([
    ['spells --role monk --xl 3 --wis 14', '--role describes another hero'],
    ['speed 20', 'another game'],
    ['threat mage --level 9 --rules dnethack', 'another game'],
  ])('gives way to %s, and says so', (line, why) => {
    const { assumed, ...answer } = json(line, { env });
    expect(assumed).toContainEqual(expect.stringContaining(why));
    expect(json(line)).toMatchObject(answer);
  });

  test.each(['compare 3.6 5.0', 'fight nethack --trials 2 --no-protections'])('is nothing to %s', (line) => {
    expect(json(line, { env })).toEqual(json(line));
  });

  test('is named when its file is at fault', () => {
    const { stderr } = run('spells', { env: { SPELLWRIGHT_HERO: 'nowhere.yaml' } });
    expect(stderr).toContain('SPELLWRIGHT_HERO is set wrongly');
  });
});

test("a flag that only ToME has makes ToME's hero", () => {
  expect(run('hero --symbiote death-mold').stdout).toMatch(/ToME.*symbiote +death-mold/s);
});

test('check knows a kept hero from a scenario', () => {
  expect(run(`check ${KEPT}`).stdout).toContain('is a kept hero with no faults');
  const input = readFileSync(root + KEPT, 'utf8').replace('role: wizard', 'role: wizzard');
  expect(run('check -', { input }).stdout).toMatch(/^input:8: no role 'wizzard'/);
});

describe('a second --hero', () => {
  const STATUS =
    'Ann the Thaumaturge St:12 Dx:14 Co:15 In:19 Wi:13 Ch:9 Neutral\nDlvl:26 $:0 HP:12(90) Pw:50(100) AC:-3 Xp:15/170000 T:20000 Stun\n';

  test('updates the first with what it shows, and keeps the rest', () => {
    const { hero, rules } = json(`hero ${KEPT} --hero -`, { input: STATUS });
    const { wearing, wielding, carrying, weapon } = json(`hero ${KEPT}`).hero;
    expect(rules).toBe('nethack-3.6');
    expect(hero).toMatchObject({ level: 15, hp: 90, currentHp: 12, conditions: ['stunned'], depth: 26 });
    expect(hero).toMatchObject({ wearing, wielding, carrying, weapon, skills: { attack: 'skilled' } });
  });

  test.each([
    'spells',
    'threat lich --spells-only',
    'fight newt --trials 2 --no-protections',
    'monster lich',
    'table cast --spell sleep --rows level=1..2',
    'compare 3.6 5.0',
    'play --replay',
  ])('has its unread lines shown by %s', (line) => {
    const input = `${STATUS}a - a +1 frobnitz (being worn)\n`;
    const { stdout } = run(`${line} --hero ${KEPT} --hero -`, { input });
    expect(stdout).toMatch(/Not understood.*\n.*frobnitz/);
  });
});

test('standard input is read only once', () => {
  expect(run('spells - --hero -').stderr).toContain('only once');
});

test('warnings and unread lines are text, and a long list is cut with its count', () => {
  const unread = Array.from({ length: 20 }, () => `\u001b]0;owned\u0007 ${'x'.repeat(200)}`);
  const text = readingLines({ warnings: ['the \u001b]AC is odd'], unread }).join('\n');
  expect(text).not.toContain('\u001b]');
  expect(text).toMatch(/Warning: The .*and 12 more/s);
});
