edition: 2
id: standard
name: Standard battle
about: Two fleets contest three beacons. Each scores at the end of every turn for the greater force inside it.
board: 35x27
turns: 4
points: 500
objectives:
  - {at: "1814", radius: 2}
  - {at: "1407", radius: 1}
  - {at: "2221", radius: 1}
terrain: random
seats:
  - {team: Blue, zone: {at: "0819", radius: 3, facing: NE}}
  - {team: Red, zone: {at: "2809", radius: 3, facing: SW}}
