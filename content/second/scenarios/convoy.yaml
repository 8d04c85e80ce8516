edition: 2
id: convoy
name: Convoy
about: Blue must bring two freighters to the jump point, and Red need kill only one. The short way in the open, or the long way in the nebula?
board: 33x25
turns: 4
points: 500
objective: {at: "2115", radius: 3}
escort: {team: Blue, deliver: true}
terrain:
  - {kind: nebula, at: "1320", radius: 3}
  - {kind: nebula, at: "1918", radius: 2}
  - {kind: planet, at: "1711", radius: 2}
  - {kind: planet, at: "2512", radius: 1}
  - {kind: asteroids, at: "1113", radius: 1}
  - {kind: asteroids, at: "2211", radius: 1}
  - {kind: asteroids, at: "2517", radius: 1}
designs:
  freighter:
    name: Armed freighter
    size: cruiser
    hull: 64
    armor: {standard: 1}
    crew: {total: 30, marines: 4, minimum: 2}
    sensors: 30
    engines: {move: 7, turn: 2, crew: 1}
    weapons:
      - {id: flak, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 2, arc: all, crew: 1}
seats:
  - team: Blue
    zone: {at: "0518", radius: 3, facing: NE}
    ships: [{name: Slow Freight, design: freighter}, {name: Last Harvest, design: freighter}]
  - {team: Red, zone: {at: "2905", radius: 3, facing: SW}}
