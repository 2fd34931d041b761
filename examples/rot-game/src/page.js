import * as ROT from 'rot-js';
import { HEIGHT, WIDTH } from './dungeon.js';
import { Game } from './game.js';
import { SPELLS } from './player.js';

// biome-ignore format: like keys share a line
const STEPS = {
  ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1], ArrowRight: [1, 0],
  h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0],
  y: [-1, -1], u: [1, -1], b: [-1, 1], n: [1, 1],
};

const display = new ROT.Display({ width: WIDTH, height: HEIGHT, fontSize: 22, bg: '#111' });
const write = (id, text) => (document.getElementById(id).textContent = text);
let game = new Game(Number(new URLSearchParams(location.search).get('seed')) || Date.now());

function draw() {
  const { player, dungeon } = game;
  display.clear();
  for (const key of game.explored) {
    const [x, y] = key.split(',').map(Number);
    const isLit = game.inView.has(key) && !player.suffers('blinded');
    display.draw(x, y, dungeon.floor.has(key) ? '.' : '#', isLit ? '#bbb' : '#555');
  }
  for (const { x, y, glyph, color } of [...game.monstersSeen(), player]) display.draw(x, y, glyph, color);

  const figures = [`HP ${player.hp}/${player.maxHp}`, `Pw ${player.energy}/${player.maxEnergy}`];
  write('status', [...figures, `Turn ${game.scheduler.getTime()}`, ...player.timers.keys()].join(' · '));
  const gauges = game.monstersSeen().flatMap(({ name, gauge }) => (gauge ? `${name}: ${gauge}` : []));
  write('foes', gauges.join(' · '));
  const entry = ({ name, cost, fail }, at) => `${at + 1} ${name} (${cost} Pw, ${fail}% fail)`;
  write('spells', player.menu.map(entry).join(' · '));
  write('log', game.log.slice(-6).join('\n'));
}

addEventListener('keydown', (event) => {
  const { key } = event;
  const [move, cast] = [STEPS[key], SPELLS[key - 1]];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === 'R') game = new Game(Date.now());
  else if (move || cast || key === '.') game.command({ move, cast });
  else return;
  event.preventDefault();
  draw();
});

document.getElementById('map').append(display.getContainer());
draw();
