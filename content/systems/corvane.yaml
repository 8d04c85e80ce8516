id: corvane
name: The Corvane Wheel
about: >-
  Six colonies ring a dead star. Each shares a belt with the neighbour on one side and a gate with the other, and the
  gates lead in to three old fortress worlds. Whoever holds those has shipyards at everyone's door.
homes: [aldane, brandt, calyx, dunmore, eskar, fenwick]
places:
  - {id: aldane, name: Aldane, kind: world, income: 35, shipyard: 4, x: 24, y: 0}
  - {id: brandt, name: Brandt, kind: world, income: 35, shipyard: 4, x: 76, y: 0}
  - {id: calyx, name: Calyx, kind: world, income: 35, shipyard: 4, x: 100, y: 42}
  - {id: dunmore, name: Dunmore, kind: world, income: 35, shipyard: 4, x: 76, y: 100}
  - {id: eskar, name: Eskar, kind: world, income: 35, shipyard: 4, x: 24, y: 100}
  - {id: fenwick, name: Fenwick, kind: world, income: 35, shipyard: 4, x: 0, y: 42}
  - {id: harrow, name: Harrow, kind: belt, income: 30, x: 50, y: 0}
  - {id: tailings, name: Tailings, kind: belt, income: 30, x: 100, y: 84}
  - {id: shingle, name: Shingle, kind: belt, income: 30, x: 0, y: 84}
  - {id: gimlet, name: Gimlet, kind: jump-point, income: 20, x: 100, y: 6}
  - {id: keyway, name: Keyway, kind: jump-point, income: 20, x: 50, y: 100}
  - {id: needle, name: Needle, kind: jump-point, income: 20, x: 0, y: 6}
  - {id: mantlet, name: Mantlet, kind: world, income: 35, shipyard: 2, x: 70, y: 36}
  - {id: ravelin, name: Ravelin, kind: world, income: 35, shipyard: 2, x: 50, y: 66}
  - {id: postern, name: Postern, kind: world, income: 35, shipyard: 2, x: 30, y: 36}
lanes:
  harrow: [aldane, brandt]
  tailings: [calyx, dunmore]
  shingle: [eskar, fenwick]
  gimlet: [brandt, calyx, mantlet]
  keyway: [dunmore, eskar, ravelin]
  needle: [fenwick, aldane, postern]
  mantlet: [ravelin, postern]
  ravelin: [postern]
