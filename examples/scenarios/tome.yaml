version: 1
title: The watcher at the gate
description: >
  You wear a death mold, which strikes after you do, takes some of your wounds,
  and may turn on you. A silent watcher guards the gate. Its gaze draws no
  blood, but saps you, and without your two protections it would be your end.
rules: tome-2.3
seed: 1
room: |
  ###########################################
  #.......#####...............####..........#
  #.......#####...#...o...#...####..........#
  #...........................####...####...#
  #..@.................o........g...........#
  #...........................####...####...#
  #.......#####...#...o...#...####..........#
  #.......#####...............####..........#
  ###########################################
hero:
  level: 16
  hp: 150
  ac: 38
  maxMana: 55
  depth: 20
  str: 18
  dex: 17
  con: 18
  int: 20
  wis: 14
  cha: 11
  luck: 0
  speed: 0
  sanity: 85
  experience: 3400
  symbiosis: 12
  skills: { combat: 12, weaponmastery: 14, spirituality: 8 }
  properties: [free action, fear resistance]
  symbiote: Death mold
  wielding: long sword (+4,+3)
  weapon: { dice: 2, sides: 5, toHit: 9, toDam: 6, blows: 2 }
  wearing: ["metal scale mail [13,+6]", "cloak [1,+2]", "large leather shield [4,+3]"]
  carrying: [2 scrolls of enchant weapon to-dam, scroll of *enchant armour*]
monsters:
  - name: Silent watcher
    at: g
  - name: Uruk
    at: o
