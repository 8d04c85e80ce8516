# yaml-language-server: $schema=../schemas/navy.json
id: belters
name: Belt Militia
hull: claw
about: Miners who have bolted guns to their ore haulers.
designs:
  tug:
    name: Tug gunboat
    size: frigate
    hull: 20
    crew: {total: 10, marines: 2, minimum: 2}
    sensors: 36
    engines: {move: 10, turn: 3, crew: 1}
    weapons:
      - {id: drill, range: [0, 5, 12], accuracy: [6, 5, 2], shots: 2, arc: [F, FS, FP], damage: {hull: 4}, crew: 2}
  hauler:
    name: Hauler cruiser
    size: cruiser
    hull: 44
    armor: {standard: 1}
    crew: {total: 24, marines: 4, minimum: 4}
    sensors: 38
    docks: 2
    jump: true
    experience: 2
    engines: {move: 7, turn: 2, crew: 2}
    weapons:
      - {id: driver, range: [2, 10, 20], accuracy: [3, 5, 2], shots: 2, arc: all, damage: {hull: 6}, charge: 1, ammo: 16, crew: 4}
fleets:
  - name: Shift Change
    ships:
      - {name: Paydirt, design: hauler, officer: admiral}
      - {design: tug}
      - {design: tug}
