format: hero
version: 1
rules: tome-2.3
hero:
  role: mage
  race: high-elf
  level: 24
  hp: 170
  ac: 34
  depth: 25
  luck: 0
  speed: 2
  str: 14
  dex: 18
  con: 17
  int: 26
  wis: 15
  cha: 17
  skills:
    magic: 26.3
    mana: 24.4
    fire: 19.6
    air: 10.5
    conveyance: 13.5
    nature: 11.7
    temporal: 15.3
    spell-power: 9.6
  skillGains:
    magic: 0.9
    mana: 0.9
    fire: 0.7
    air: 0.7
    conveyance: 0.9
    nature: 0.9
    temporal: 0.9
    spell-power: 0.6
  spells:
    - manathrust
    - elemental shield
    - fireflash
    - firewall
    - fiery shield
    - noxious cloud
    - phase door
    - teleportation
    - healing
    - essence of speed
  wearing: [robe, cloak, hard leather cap, leather gloves]
  wielding: mage staff (1d4)
  carrying: [3 potions of cure critical wounds, 4 scrolls of phase door]
  properties: [perfect casting, see invisible, light resistance, fire resistance, free action]
