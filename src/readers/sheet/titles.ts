/** Each role's rank titles, lowest first; a slash parts the male form from the female. */
const TITLES: Readonly<Record<string, string>> = {
  archeologist: 'Digger,Field Worker,Investigator,Exhumer,Excavator,Spelunker,Speleologist,Collector,Curator',
  barbarian:
    'Plunderer/Plunderess,Pillager,Bandit,Brigand,Raider,Reaver,Slayer,Chieftain/Chieftainess,Conqueror/Conqueress',
  caveman: 'Troglodyte,Aborigine,Wanderer,Vagrant,Wayfarer,Roamer,Nomad,Rover,Pioneer',
  healer:
    'Rhizotomist,Empiric,Embalmer,Dresser,Medicus ossium/Medica ossium,Herbalist,Magister/Magistra,Physician,Chirurgeon',
  knight: 'Gallant,Esquire,Bachelor,Sergeant,Knight,Banneret,Chevalier/Chevaliere,Seignieur/Dame,Paladin',
  monk: 'Candidate,Novice,Initiate,Student of Stones,Student of Waters,Student of Metals,Student of Winds,Student of Fire,Master',
  priest:
    'Aspirant,Acolyte,Adept,Priest/Priestess,Curate,Canon/Canoness,Lama,Patriarch/Matriarch,High Priest/High Priestess',
  rogue: 'Footpad,Cutpurse,Rogue,Pilferer,Robber,Burglar,Filcher,Magsman/Magswoman,Thief',
  ranger:
    'Tenderfoot,Lookout,Trailblazer,Reconnoiterer/Reconnoiteress,Scout,Arbalester,Archer,Sharpshooter,Marksman/Markswoman',
  samurai: 'Hatamoto,Ronin,Ninja/Kunoichi,Joshu,Ryoshu,Kokushu,Daimyo,Kuge,Shogun',
  tourist:
    'Rambler,Sightseer,Excursionist,Peregrinator/Peregrinatrix,Traveler,Journeyer,Voyager,Explorer,Adventurer',
  valkyrie:
    'Stripling,Skirmisher,Fighter,Man-at-arms/Woman-at-arms,Warrior,Swashbuckler,Hero/Heroine,Champion,Lord/Lady',
  wizard:
    'Evoker,Conjurer,Thaumaturge,Magician,Enchanter/Enchantress,Sorcerer/Sorceress,Necromancer,Wizard,Mage',
  // 3.2 alone.
  elf: 'Edhel/Elleth,Ohtar/Ohtie,Kano/Kanie,Arandur/Aranduriel,Hir/Hiril,Aredhel/Arwen,Ernil/Elentariel,Elentar/Elentari',
  // dNetHack alone.
  anachrononaut:
    'Survivor,Recruit,Insurgent,Trooper,Rebel Leader,Chrono Commandant,Anachrononaut,Fatebreaker,Hope of the Future',
  binder: 'Exile,Heretic,Cultist,Binder,Akousmatikoi,Mathematikoi,Doctor,Unbinder,Gnostikos',
  convict: 'Detainee,Inmate,Jail-bird,Prisoner,Outlaw,Crook,Desperado,Felon,Fugitive',
  madman: 'Ward,Escapee,Drifter,Derelict,Raver,Lunatic,Maniac,Augur,Seer',
  nobleman: 'Pargar,Cneaz,Ban,Jude,Boier,Cupar,Clucer,Domn,Domnitor',
  pirate: 'Landlubber,Swabbie,Cutthroat,Bosun,Second Mate,First Mate,Captain,Pirate Lord,Dread Pirate',
  troubadour: 'Rhymer,Lyrist,Sonneteer,Jongleur,Troubadour,Minstrel,Lorist,Bard,Master Bard',
  kensei: 'Ikkyu,Shodan,Renshi,Kyoshi,Hachidan,Hanshi,Kengo,Meijin,Kensei',
  'undead hunter': 'Assistant,Berner,Beater,Inhumer,Hunter,Eliminator,Exterminator,Vindicator,Old Hunter',
};

/** NetHack's thirteen come first. */
export const ROLES = Object.keys(TITLES);

function rolesWith(fits: (title: string) => boolean): string[] {
  return ROLES.filter((role) => TITLES[role]?.toLowerCase().split(/[,/]/).some(fits));
}

/** A hit point bar cuts a long name and title short, so `isCut` takes a beginning that only one role has. */
export function roleOfTitle(title: string, isCut: boolean): string | undefined {
  const wanted = title.toLowerCase();
  const [role] = rolesWith((one) => one === wanted);
  if (role || !isCut) return role;
  const roles = rolesWith((one) => one.startsWith(wanted));
  return roles.length === 1 ? roles[0] : undefined;
}
