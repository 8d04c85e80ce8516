id: convoy
name: Convoy
about: >-
  The last fleet in action wins at once, so Blue can win even with both freighters lost. If time runs out first, Blue
  wins with both freighters active at the jump point, and Red wins otherwise.
board: 47x35
turns: 5
points: 500
objective: {at: "3015", radius: 4}
escort: {team: Blue, deliver: true}
designs:
  freighter:
    name: Armed freighter
    size: cruiser
    hull: 36
    armor: {standard: 1}
    crew: {total: 24, marines: 3, minimum: 2}
    sensors: 30
    engines: {move: 7, turn: 2, crew: 1}
    weapons:
      - {id: flak, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 2, arc: all, crew: 1}
seats:
  - team: Blue
    zone: {at: "1224", radius: 3, facing: NE}
    ships: [{name: Slow Freight, design: freighter}, {name: Last Harvest, design: freighter}]
  - {team: Red, zone: {at: "3413", radius: 3, facing: SW}}
