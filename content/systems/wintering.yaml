# yaml-language-server: $schema=../../schemas/system.json
# A war with a story. To write your own, copy this file and change its id.
edition: 2
id: wintering
name: The Wintering
about: >-
  Four colonies have outlasted a century of dark, each sure that it was the only one. Now the sun is waking, and the ice
  is running off Sepulchre, where the ark that brought them lies. Somebody has been living in it.
homes: [tallow, rime, wick, hoar]
places:
  - {id: tallow, name: Tallow, income: 30, shipyard: 4, x: 10, y: 12}
  - {id: rime, name: Rime, income: 30, shipyard: 4, x: 90, y: 88}
  - {id: wick, name: Wick, income: 30, shipyard: 4, x: 90, y: 12}
  - {id: hoar, name: Hoar, income: 30, shipyard: 4, x: 10, y: 88}
  - {id: taper, name: Taper, kind: moon, income: 15, x: 31, y: 32}
  - {id: sleet, name: Sleet, kind: moon, income: 15, x: 69, y: 68}
  - {id: spark, name: Spark, kind: moon, income: 15, x: 69, y: 32}
  - {id: flurry, name: Flurry, kind: moon, income: 15, x: 31, y: 68}
  - {id: floes, name: The Floes, kind: belt, income: 20, x: 50, y: 8}
  - {id: calving, name: The Calving, kind: belt, income: 20, x: 50, y: 92}
  - {id: dawn, name: Dawn Gate, kind: jump-point, income: 20, x: 92, y: 50, terrain: nebula}
  - {id: dusk, name: Dusk Gate, kind: jump-point, income: 20, x: 8, y: 50, terrain: nebula}
  - id: sepulchre
    name: Sepulchre
    income: 10
    x: 50
    y: 50
    terrain:
      - {kind: planet, at: '2020', radius: 1}
      - {kind: asteroids, at: '1618', radius: 1}
      - {kind: asteroids, at: '2422', radius: 1}
      - {kind: nebula, at: '2316', radius: 2}
      - {kind: nebula, at: '1725', radius: 2}
lanes:
  tallow: [taper, floes]
  wick: [spark, dawn]
  rime: [sleet, calving]
  hoar: [flurry, dusk]
  floes: [taper, spark]
  dawn: [spark, sleet]
  calving: [sleet, flurry]
  dusk: [flurry, taper]
  sepulchre: [taper, spark, sleet, flurry]
# Each event happens as its turn ends, and is told with that turn's news.
story:
  - turn: 1
    title: Lights in the ark
    text: The crew who stayed aboard had grandchildren. They call themselves the Wardens, and they ask you to keep away.
    place: sepulchre
    ships: [reaver, 2 jackal]
  - turn: 2
    title: A price on the air
    text: The Wardens are calling for hired guns, and offer your harvests as the fee. Both gates will open within two turns.
  - turn: 4
    title: Raiders at Dawn Gate
    text: The first company has come to collect. It will go for whatever is rich and badly guarded.
    place: dawn
    ships: [3 jackal]
    order: raid
  - turn: 4
    title: Raiders at Dusk Gate
    text: The second was not going to be left out.
    place: dusk
    ships: [3 jackal]
    order: raid
  - turn: 5
    title: The thaw
    text: The holds of the ark are clear of ice, and its slipways still work. The engineers give its reactor five turns.
    place: sepulchre
    incomeChange: +50
    shipyardChange: +3
  - turn: 6
    title: The Floes break up
    text: A channel has melted through to the ark.
    place: floes
    lane: sepulchre
  - turn: 6
    title: The Calving follows
    place: calving
    lane: sepulchre
  - turn: 8
    title: The last Warden
    text: One ship was kept asleep under the ice for this. Her captain wants no place, only the fleets that woke her.
    place: sepulchre
    ships: [warlord]
    order: hunt
  - turn: 10
    title: The reactor fails
    text: The ark is dark for good. What the colonies have now is what they hold.
    place: sepulchre
    incomeChange: -50
    shipyardChange: -3
