edition: 2
id: four-way
name: Four-way battle
about: Four fleets and one beacon, in range of them all. Take it first and be shot at by three, or come late and be too late?
board: 33x31
turns: 4
points: 500
winAt: 3
objectives:
  - {at: "1716", radius: 2}
terrain: random
seats:
  - {team: Blue, zone: {at: "0726", radius: 3, facing: NE}}
  - {team: Red, zone: {at: "0706", radius: 3, facing: SE}}
  - {team: Gold, zone: {at: "2706", radius: 3, facing: SW}}
  - {team: Violet, zone: {at: "2726", radius: 3, facing: NW}}
