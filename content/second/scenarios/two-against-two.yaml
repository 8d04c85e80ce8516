edition: 2
id: two-against-two
name: Two against two
about: Allies share their sensors, their docks and the victory. Does each hold a flank, or do both fall on one enemy?
board: 33x29
turns: 4
points: 500
objectives:
  - {at: "1715", radius: 1}
  - {at: "0715", radius: 2}
  - {at: "2715", radius: 2}
terrain: random
seats:
  - {team: Blue and Gold, zone: {at: "1226", radius: 2, facing: N}}
  - {team: Red and Violet, zone: {at: "1203", radius: 2, facing: S}}
  - {team: Blue and Gold, zone: {at: "2226", radius: 2, facing: N}}
  - {team: Red and Violet, zone: {at: "2203", radius: 2, facing: S}}
