# yaml-language-server: $schema=../schemas/scenario.json
id: station
name: Station defence
about: Blue must keep its station in action for four turns.
board: 41x31
turns: 4
points: 500
escort: {team: Blue, deliver: false}
designs:
  station:
    name: Customs station
    size: dreadnought
    hull: 90
    armor: {standard: 1}
    sensors: 50
    docks: 4
    engines: {move: 0, turn: 0}
seats:
  - team: Blue
    zone: {at: "0923", radius: 3, facing: NE}
    ships: [{name: Tollgate, design: station}]
  - {team: Red, zone: {at: "3112", radius: 3, facing: SW}}
