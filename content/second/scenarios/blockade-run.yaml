edition: 2
id: blockade-run
name: Blockade run
about: Three fast ships must pass a stronger fleet and leave by the east edge. All through one gap, or one through each?
board: 31x25
turns: 4
points: 500
numbers: {breakPercent: 0}
objectives:
  - {at: "2013", radius: 1}
terrain:
  - {kind: planet, at: "1709", radius: 2}
  - {kind: planet, at: "1717", radius: 2}
  - {kind: nebula, at: "1603", radius: 2}
  - {kind: nebula, at: "2204", radius: 3}
  - {kind: asteroids, at: "1522", radius: 1}
  - {kind: asteroids, at: "1921", radius: 1}
  - {kind: asteroids, at: "2320", radius: 1}
  - {kind: asteroids, at: "1213", radius: 1}
designs:
  runner:
    name: Blockade runner
    size: frigate
    hull: 15
    crew: {total: 16, marines: 2, minimum: 2}
    sensors: 30
    engines: {move: 9, turn: 4, crew: 1}
    weapons:
      - {id: flak, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 2, arc: all, crew: 1}
seats:
  - team: Blue
    points: 250
    zone: {at: "0313", radius: 2, facing: NE}
    ships:
      - {name: Long Odds, design: runner, bounty: 2, exit: {edge: east, points: 3}}
      - {name: Late Post, design: runner, bounty: 2, exit: {edge: east, points: 3}}
      - {name: No Lights, design: runner, bounty: 2, exit: {edge: east, points: 3}}
  - {team: Red, zone: {at: "2713", radius: 3, facing: SW}}
