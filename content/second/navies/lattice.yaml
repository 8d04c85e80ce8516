edition: 2
id: lattice
name: The Lattice
hull: crystal
about: >-
  Nobody is aboard. The Lattice grows its ships like crystals, and a few great nodes carry the rest between the stars.
  Its beams pass through plate as if it were glass and never run dry, but they are slow to charge and blind up close.
  Drones fill the silences.
designs:
  mote:
    name: Mote rider
    size: corvette
    hull: 22
    sensors: 30
    experience: 1
    engines: {move: 9, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - &needle {id: needle, piercing: true, range: [1, 4, 8], accuracy: [4, 5, 2], shots: 2,
          arc: [F, FS, FP], damage: {hull: 3, crew: 1}, charge: 1}
  mote-p:
    name: Mote-P prism rider
    size: corvette
    hull: 26
    sensors: 30
    experience: 1
    engines: {move: 9, turn: 4}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
      - &prism {id: prism, defensive: true, range: [0, 1, 3], accuracy: [2, 2, 2], shots: 3, arc: all}
  shard:
    name: Shard rider
    size: frigate
    hull: 41
    sensors: 30
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - &beam {id: beam, piercing: true, range: [2, 7, 12], accuracy: [2, 5, 3], shots: 2,
          arc: [F], damage: {hull: 8, crew: 1}, charge: 2}
  shard-d:
    name: Shard-D drone rider
    size: frigate
    hull: 26
    sensors: 30
    experience: 2
    engines: {move: 8, turn: 3}
    quick: [bombardment-cannon]
    weapons:
      - {<<: *needle, shots: 1}
    wings:
      - &drones {id: drones, kind: fighter, craft: 6, range: [2, 5, 9], accuracy: [5, 6, 4],
          targets: [corvette, frigate, destroyer, cruiser], damage: {hull: 3}, rearm: 1}
  facet:
    name: Facet lancer
    size: destroyer
    hull: 40
    sensors: 30
    experience: 2
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *needle
      - {<<: *prism, shots: 1}
  facet-j:
    name: Facet-J courier node
    size: destroyer
    hull: 39
    sensors: 30
    docks: 2
    jump: true
    experience: 2
    engines: {move: 7, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - {<<: *needle, shots: 1}
      - {<<: *prism, shots: 2}
  geode:
    name: Geode node
    size: cruiser
    hull: 55
    sensors: 30
    docks: 2
    jump: true
    experience: 3
    engines: {move: 6, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - &lance {id: lance, piercing: true, range: [4, 10, 19], accuracy: [2, 4, 2], shots: 1,
          arc: [F], damage: {hull: 12, crew: 2}, charge: 3}
      - *needle
      - {<<: *prism, shots: 2}
  geode-d:
    name: Geode-D hive node
    size: cruiser
    hull: 53
    sensors: 32
    docks: 3
    jump: true
    experience: 3
    engines: {move: 6, turn: 3}
    quick: [bombardment-cannon, bombardment-cannon]
    weapons:
      - *beam
      - *needle
      - {<<: *prism, shots: 2}
    wings:
      - {<<: *drones, craft: 7}
  nexus:
    name: Nexus core
    size: battleship
    hull: 111
    sensors: 32
    docks: 4
    jump: true
    experience: 4
    engines: {move: 5, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 3}
      - {<<: *lance, shots: 2}
      - *prism
    wings:
      - {<<: *drones, craft: 5}
  monolith:
    name: Monolith core
    size: dreadnought
    hull: 123
    sensors: 34
    docks: 8
    jump: true
    experience: 5
    engines: {move: 5, turn: 2}
    quick: [bombardment-cannon, bombardment-cannon, bombardment-cannon]
    weapons:
      - {<<: *beam, shots: 5}
      - {<<: *lance, shots: 3}
      - *needle
      - *prism
    wings:
      - *drones
shipNames: [Vertex, Asymptote, Manifold, Integer, Modulus, Gradient, Tensor, Helix, Apothem, Locus, Quotient,
  Remainder, Eigenvalue, Parabola, Recursion, Invariant, Bijection, Kernel, Simplex, Torus, Fixed Point, Empty Set,
  Prime, Residue, Converse, Identity, Abscissa, Geodesic, Conjecture, Aleph]
fleets:
  - name: First Array
    ships:
      - {name: Axiom, design: nexus, officer: admiral, refits: [plating]}
      - {name: Lemma, design: geode, officer: commander, refits: [gunners]}
      - {name: Corollary, design: facet-j, refits: [bulkheads, bulkheads]}
      - {name: Tangent, design: facet, refits: [bulkheads, bulkheads]}
      - {name: Secant, design: shard, refits: [bulkheads, bulkheads]}
      - {name: Epsilon, design: mote, refits: [bulkheads]}
  - name: Survey Cluster
    ships:
      - {name: Premise, design: geode, officer: admiral, refits: [gunners]}
      - {name: Inference, design: facet-j, officer: commander, refits: [bulkheads, bulkheads]}
      - {name: Normal, design: facet-j, refits: [bulkheads, bulkheads]}
  - name: Full Tessellation
    ships:
      - {name: Theorem, design: monolith, officer: admiral, refits: [plating, bulkheads]}
      - {name: Postulate, design: nexus, officer: commander, refits: [plating]}
      - {name: Proof, design: geode, officer: commander, refits: [gunners]}
      - {name: Induction, design: geode-d, officer: commander, refits: [hangar]}
      - {name: Chord, design: facet, refits: [bulkheads, bulkheads]}
      - {name: Radius, design: facet, refits: [bulkheads, bulkheads]}
      - {name: Sine, design: shard, refits: [bulkheads, bulkheads]}
      - {name: Cosine, design: facet-j, refits: [bulkheads, bulkheads]}
      - {name: Scatter, design: shard-d, refits: [bulkheads, bulkheads]}
      - {name: Delta, design: mote-p, refits: [bulkheads]}
      - {name: Iota, design: mote-p, refits: [bulkheads]}
      - {name: Limit, design: mote-p, refits: [bulkheads]}
