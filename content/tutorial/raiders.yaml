# The hulk cannot move or turn, so the flagship can find its stern. It is stout enough to last until the final lesson.
edition: 2
id: raiders
name: Korrath raiders
hull: claw
designs:
  hulk:
    name: Moored hulk
    size: cruiser
    hull: 54
    armor: {standard: 1}
    crew: {total: 30, minimum: 4}
    sensors: 40
    engines: {move: 0, turn: 0}
    weapons:
      - {id: gun, range: [0, 8, 12], accuracy: [5, 5, 3], shots: 2, arc: [F, FS, FP], damage: {hull: 3}}
  skiff:
    name: Raiding skiff
    size: corvette
    hull: 12
    crew: {total: 8, minimum: 2}
    sensors: 40
    engines: {move: 3, turn: 2}
    weapons:
      - {id: gun, range: [0, 8, 12], accuracy: [5, 5, 3], shots: 1, arc: [F, FS, FP], damage: {hull: 2}}
fleets:
  - name: Beacon Thieves
    ships:
      - {name: Old Rust, design: hulk}
      - {name: Magpie, design: skiff}
