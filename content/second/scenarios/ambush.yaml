edition: 2
id: ambush
name: Ambush
about: Blue's beacons lie in a nebula, where long guns are blind and half of Red's clan is waiting. Go in after them, or make them come out?
board: 33x25
turns: 4
points: 500
objectives:
  - {at: "1713", radius: 2, points: 2}
  - {at: "1320", radius: 1}
terrain:
  - {kind: nebula, at: "1812", radius: 4}
  - {kind: nebula, at: "1306", radius: 3}
  - {kind: nebula, at: "2318", radius: 3}
  - {kind: planet, at: "1112", radius: 1}
  - {kind: asteroids, at: "1619", radius: 1}
  - {kind: asteroids, at: "2408", radius: 1}
seats:
  - {team: Blue, zone: {at: "0519", radius: 3, facing: NE}}
  - team: Red
    points: 250
    zone: {at: "2807", radius: 2, facing: SW}
    ships:
      - {name: Patient Knife, design: ravager, arrives: 2, at: "1306", facing: S}
      - {name: Held Breath, design: reaver, arrives: 2, at: "2318", facing: NW}
      - {name: Low Growl, design: ravager, arrives: 2, at: "2319", facing: NW}
      - {name: Dry Twig, design: ravager-m, arrives: 2, at: "1406", facing: S}
