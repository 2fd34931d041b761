version: 1
title: In a dragon's skin
description: >
  You possess a young multi-hued dragon, with its claws and its breaths. The
  middle of a breath hurts most, and fire is wasted on what is made of it.
rules: tome-2.3
seed: 1
room: |
  ###########################################
  #..........####......Z....................#
  #.T........####.......#.......#...........#
  #..............................T....E.....#
  #..........@...................T..........#
  #..............................O..........#
  #..........####.......#.......#...........#
  #..........####......Z....................#
  ###########################################
hero:
  level: 13
  baseHp: 90
  maxMana: 30
  sanity: 89
  depth: 30
  ac: 12
  toDam: 6
  str: 20
  dex: 16
  con: 19
  int: 14
  wis: 18
  cha: 10
  luck: 0
  speed: 0
  possession: 20
  body: Young multi-hued dragon
monsters:
  - name: Cave troll
  - name: Fire elemental
  - name: Cave ogre
  - name: Fire hound
