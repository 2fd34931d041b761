version: 1
title: A duel of mages
description: >
  You have bolts, balls and clouds, and so do they. A cloud goes on harming
  whatever stands in it, and a pillar between you stops their spells. Nothing
  keeps you from being blinded or confused, and then you cannot cast.
rules: tome-2.3
setting: natural
seed: 1
room: |
  #############################
  #.....###...........###.....#
  #.....###..#.....#..........#
  #.......................p...#
  #...@.............L.........#
  #.......................p...#
  #.....###..#.....#..........#
  #.....###...........###.....#
  #############################
hero:
  role: mage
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
    weaponmastery: 1
    combat: 1
  spells:
    - manathrust
    - elemental shield
    - fireflash
    - firewall
    - noxious cloud
    - phase door
    - healing
    - essence of speed
  wielding: mage staff (1d4) (+0,+0)
  carrying: [3 potions of cure critical wounds, 4 scrolls of phase door]
  properties: [perfect casting, free action, see invisible]
monsters:
  - name: Lich
  - name: Necromancer
  - name: Mage
