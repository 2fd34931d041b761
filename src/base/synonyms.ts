/** Names that versions, wikis and players use for one thing. A table's own name always comes first. */
export const SYNONYMS: readonly (readonly string[])[] = [
  ['archeologist', 'archaeologist'],
  ['caveman', 'cavewoman', 'cave dweller'],
  ['priest', 'priestess', 'cleric'],
  ['elf', 'elven'],
  ['dwarf', 'dwarven', 'dwarvish'],
  ['gnome', 'gnomish'],
  ['orc', 'orcish'],

  ['haste self', 'speed monster'],
  ['create monster', 'summoning'],
  ['clerical', 'cleric'],
  ['unskilled', 'restricted'],

  ['aligned priest', 'aligned priestess', 'aligned cleric'],
  ['high priest', 'high priestess', 'high cleric'],
  ['dwarf lord', 'dwarf lady', 'dwarf leader'],
  ['dwarf king', 'dwarf queen', 'dwarf ruler'],
  ['gnome lord', 'gnome lady', 'gnome leader'],
  ['gnome king', 'gnome queen', 'gnome ruler'],
  ['kobold lord', 'kobold lady', 'kobold leader'],
  ['ogre lord', 'ogre lady', 'ogre leader'],
  ['ogre king', 'ogre queen', 'ogre tyrant'],
  ['vampire lord', 'vampire lady', 'vampire leader'],
  ['elf-lord', 'elf-lady', 'elf-noble'],
  ['Elvenking', 'Elvenqueen', 'elven monarch'],
  ['incubus', 'succubus', 'amorous demon', 'foocubus'],
  ['Wizard of Yendor', 'Rodney'],

  ['gray dragon scale mail', 'GDSM'],
  ['silver dragon scale mail', 'SDSM'],
  ['helm of telepathy', 'helm of ESP'],
  ['amulet of ESP', 'amulet of telepathy'],

  ['magic resistance', 'MR', 'antimagic', 'magic resistant'],
  ['telepathy', 'ESP'],
  ['invisibility', 'invisible'],
  ['speed', 'fast'],
  ['teleportation', 'teleportitis'],
  ['stoning resistance', 'stone resistance', 'petrification resistance'],
  ['drain resistance', 'level drain resistance'],
];

/** Names that are no synonym, but whose user needs more than "no such thing". */
export const POINTERS: ReadonlyMap<string, string> = new Map([
  ['paladin', "an old spoiler's Paladin, who is good at remove curse, is the priest"],
]);
