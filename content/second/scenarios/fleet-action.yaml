edition: 2
id: fleet-action
name: Fleet action
about: A dozen ships a side, on a front too wide to be strong everywhere. Which wing do you leave thin?
board: 39x31
turns: 4
points: 1000
objectives:
  - {at: "2016", radius: 2, points: 2}
  - {at: "1507", radius: 2, points: 2}
  - {at: "2526", radius: 2, points: 2}
terrain: random
seats:
  - {team: Blue, zone: {at: "0723", radius: 4, facing: NE}}
  - {team: Red, zone: {at: "3310", radius: 4, facing: SW}}
