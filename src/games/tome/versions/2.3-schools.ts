import books from '../schools/data/books.json';
import classes from '../schools/data/classes.json';
import equipment from '../schools/data/equipment.json';
import schools from '../schools/data/schools.json';
import skills from '../schools/data/skills.json';
import spells from '../schools/data/spells.json';
import type { SchoolTables } from '../schools/tables.ts';

export const SCHOOL_TABLES = {
  schools,
  spells,
  books,
  skills,
  equipment,
  classes,
  subraces: [
    { name: 'spectre', manaPercent: 5 },
    { name: 'skeleton', manaPercent: -30 },
    { name: 'zombie', manaPercent: -30 },
    { name: 'barbarian', manaPercent: -50 },
    { name: 'hermit', manaPercent: 20 },
  ],
} as SchoolTables;
