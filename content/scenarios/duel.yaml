id: duel
name: Duel
about: A few ships a side, and nowhere to hide. The quickest way to learn.
board: 39x29
turns: 8
points: 250
objective: {at: "2015", radius: 4}
seats:
  - {team: Blue, zone: {at: "1219", radius: 2, facing: NE}}
  - {team: Red, zone: {at: "2811", radius: 2, facing: SW}}
