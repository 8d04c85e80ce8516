id: fleet-action
name: Fleet action
about: A dozen ships a side, dreadnoughts among them, fight for a jump beacon.
board: 55x41
turns: 8
points: 1000
objective: {at: "2821", radius: 6}
seats:
  - {team: Blue, zone: {at: "1627", radius: 4, facing: NE}}
  - {team: Red, zone: {at: "4015", radius: 4, facing: SW}}
