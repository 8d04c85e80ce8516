edition: 2
id: hulk
name: The hulk
about: A treasure ship lies among the rocks with a few guards still aboard. Board first and meet them, or second and meet your rival's marines?
board: 31x25
turns: 4
points: 250
terrain:
  - {kind: asteroids, at: "1610", radius: 1}
  - {kind: asteroids, at: "1616", radius: 1}
  - {kind: asteroids, at: "1312", radius: 0}
  - {kind: asteroids, at: "1915", radius: 0}
  - {kind: planet, at: "1116", radius: 1}
  - {kind: planet, at: "2111", radius: 1}
  - {kind: nebula, at: "1009", radius: 2}
  - {kind: nebula, at: "2217", radius: 2}
designs:
  hulk:
    name: Treasure hulk
    size: dreadnought
    hull: 120
    armor: {standard: 2}
    crew: {total: 80, marines: 3, minimum: 1}
    sensors: 30
    engines: {move: 3, turn: 1, crew: 1}
  cutter:
    name: Assault cutter
    size: destroyer
    hull: 30
    armor: {standard: 1}
    crew: {total: 30, marines: 14, minimum: 2}
    sensors: 34
    engines: {move: 9, turn: 3, crew: 1}
    boarding: {pods: 5, range: [0, 1, 3], accuracy: [8, 8, 5], damage: 1}
seats:
  - team: Blue
    zone: {at: "0419", radius: 2, facing: NE}
    ships: [{name: Finder, design: cutter}]
  - team: Red
    zone: {at: "2807", radius: 2, facing: SW}
    ships: [{name: Keeper, design: cutter}]
  - team: Derelict
    neutral: gm
    zone: {at: "1613", radius: 0, facing: N}
    ships: [{name: Argosy, design: hulk, prize: 1}]
