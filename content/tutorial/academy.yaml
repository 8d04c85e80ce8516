# The flagship has one of everything that is taught. The escorts make three jump drives, so that one ship may withdraw.
edition: 2
id: academy
name: League Academy
hull: line
designs:
  trainer:
    name: Training cruiser
    size: cruiser
    hull: 48
    armor: {standard: 1}
    crew: {total: 30, minimum: 4, pilots: 6}
    sensors: 40
    jump: true
    engines: {move: 8, turn: 3}
    weapons:
      - {id: gun, range: [0, 7, 11], accuracy: [7, 7, 5], shots: 3, arc: [F, FS, FP], damage: {hull: 4}}
      - {id: torpedo, guided: true, needsSolution: true, range: [1, 8, 16], accuracy: [5, 5, 4], shots: 2,
          arc: [F, FS, FP], damage: {hull: 7}, charge: 1, ammo: 4}
    wings:
      - {id: bombers, kind: bomber, craft: 3, range: [0, 10, 20], accuracy: [8, 8, 6], damage: {hull: 4}, targets: all}
  escort:
    name: Escort frigate
    size: frigate
    hull: 30
    crew: {total: 12, minimum: 2}
    sensors: 40
    jump: true
    engines: {move: 6, turn: 3}
    weapons:
      - {id: gun, range: [0, 7, 11], accuracy: [6, 6, 4], shots: 1, arc: [F, FS, FP], damage: {hull: 2}}
fleets:
  - name: School Squadron
    ships:
      - {name: First Command, design: trainer, officer: admiral}
      - {name: Prefect, design: escort}
      - {name: Monitor, design: escort}
