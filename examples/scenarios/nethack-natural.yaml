version: 1
title: The barracks door
description: >
  A sergeant and two soldiers have come to see about the noise. They are armed
  as the game arms them, and one may well have a wand. Close in, or take cover.
rules: nethack-5.0
setting: natural
seed: 1
room: |
  ##########################
  #####...................<#
  #####....##.......a......#
  #...@...............b....#
  #####....##.......a......#
  #####....................#
  ##########################
hero:
  role: valkyrie
  race: dwarf
  level: 10
  hp: 96
  ac: -2
  depth: 12
  str: 18
  dex: 14
  con: 18
  int: 9
  wis: 10
  speed: fast
  properties: [cold resistance, stealth]
  skills: { long sword: skilled }
  wielding: +3 long sword
  wearing: [+3 small shield, dwarvish mithril-coat, dwarvish iron helm]
monsters:
  - { name: sergeant, at: b }
  - { name: soldier, at: a }
