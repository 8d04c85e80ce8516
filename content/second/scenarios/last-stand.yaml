edition: 2
id: last-stand
name: Last stand
about: A small garrison must keep a station alive, and relief is two turns away. How many ships is a turn's delay worth?
board: 31x23
turns: 4
points: 500
escort: {team: Blue}
terrain:
  - {kind: planet, at: "1014", radius: 1}
  - {kind: planet, at: "1908", radius: 2}
  - {kind: asteroids, at: "0812", radius: 1}
  - {kind: asteroids, at: "1218", radius: 1}
  - {kind: asteroids, at: "1412", radius: 1}
  - {kind: nebula, at: "1917", radius: 3}
  - {kind: nebula, at: "1106", radius: 2}
designs:
  station:
    name: Watch station
    size: battleship
    hull: 104
    armor: {standard: 1}
    crew: {total: 60, marines: 8, minimum: 3}
    sensors: 40
    engines: {move: 0, turn: 1, crew: 1}
    weapons:
      - {id: gun, range: [0, 4, 8], accuracy: [5, 5, 2], shots: 2, arc: all, damage: {hull: 3}, crew: 2}
      - {id: flak, defensive: true, range: [0, 1, 3], accuracy: [3, 3, 3], shots: 4, arc: all, crew: 1}
seats:
  - team: Blue
    points: 250
    zone: {at: "0617", radius: 2, facing: NE}
    ships:
      - {name: Far Watch, design: station}
      - {name: Promise Kept, design: concord, arrives: 3, at: "0108", facing: SE}
      - {name: Forced March, design: sentinel, arrives: 3, at: "0106", facing: SE}
  - {team: Red, zone: {at: "2806", radius: 3, facing: SW}}
