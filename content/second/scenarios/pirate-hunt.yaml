edition: 2
id: pirate-hunt
name: Pirate hunt
about: Two rivals hunt one pirate band, and only the last blow is paid. Spend your fire on the pirates, or on the other hunter?
board: 31x25
turns: 4
points: 250
terrain: random
seats:
  - {team: Blue, zone: {at: "0419", radius: 2, facing: NE}}
  - {team: Red, zone: {at: "2807", radius: 2, facing: SW}}
  - team: Pirates
    neutral: captain
    hull: claw
    zone: {at: "1613", radius: 2, facing: N}
    ships:
      - {name: Widow's Share, design: reaver, bounty: 3}
      - {name: False Colours, design: jackal, bounty: 2}
      - {name: Cutpurse, design: fang, bounty: 1}
      - {name: Magpie, design: fang, bounty: 1}
