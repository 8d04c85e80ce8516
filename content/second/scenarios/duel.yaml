edition: 2
id: duel
name: Duel
about: A few ships a side, and a planet between two beacons. Go round it together, or divide and try for both?
board: 29x21
turns: 4
points: 250
objectives:
  - {at: "1306", radius: 1}
  - {at: "1716", radius: 1}
terrain:
  - {kind: planet, at: "1511", radius: 2}
  - {kind: nebula, at: "0909", radius: 2}
  - {kind: nebula, at: "2113", radius: 2}
  - {kind: asteroids, at: "1315", radius: 1}
  - {kind: asteroids, at: "1707", radius: 1}
seats:
  - {team: Blue, zone: {at: "0516", radius: 2, facing: NE}}
  - {team: Red, zone: {at: "2506", radius: 2, facing: SW}}
