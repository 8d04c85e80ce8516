edition: 2
id: three-way
name: Three-way battle
about: Three fleets, with a beacon between each pair and one in the middle. Whom do you fight, and who gets your stern?
board: 31x31
turns: 4
points: 500
objectives:
  - {at: "1616", radius: 1, points: 2}
  - {at: "1609", radius: 1}
  - {at: "2320", radius: 1}
  - {at: "0920", radius: 1}
terrain: random
seats:
  - {team: Blue, zone: {at: "1628", radius: 3, facing: N}}
  - {team: Red, zone: {at: "0410", radius: 3, facing: SE}}
  - {team: Gold, zone: {at: "2810", radius: 3, facing: SW}}
