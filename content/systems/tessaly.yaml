id: tessaly
name: The Tessaly Reach
about: >-
  Four settled worlds circle an old orange sun, each with one moon and an uneasy border. Whoever holds Crucible, deep in
  the well, has the system's richest mines and a shipyard within reach of everyone.
homes: [ashfall, meridian, halcyon, vesper]
places:
  - {id: ashfall, name: Ashfall, kind: world, income: 30, shipyard: 4, x: 12, y: 86}
  - {id: meridian, name: Meridian, kind: world, income: 30, shipyard: 4, x: 88, y: 14}
  - {id: halcyon, name: Halcyon, kind: world, income: 30, shipyard: 4, x: 14, y: 12}
  - {id: vesper, name: Vesper, kind: world, income: 30, shipyard: 4, x: 86, y: 88}
  - {id: cinder, name: Cinder, kind: moon, income: 15, x: 36, y: 70}
  - {id: sundial, name: Sundial, kind: moon, income: 15, x: 64, y: 30}
  - {id: pearl, name: Pearl, kind: moon, income: 15, x: 30, y: 36}
  - {id: lantern, name: Lantern, kind: moon, income: 15, x: 70, y: 64}
  - {id: shoals, name: The Shoals, kind: belt, income: 20, x: 8, y: 52}
  - {id: scree, name: The Scree, kind: belt, income: 20, x: 92, y: 48}
  - {id: northgate, name: Northgate, kind: jump-point, income: 20, x: 48, y: 8}
  - {id: southgate, name: Southgate, kind: jump-point, income: 20, x: 52, y: 92}
  - {id: crucible, name: Crucible, kind: world, income: 40, shipyard: 3, x: 50, y: 50}
lanes:
  ashfall: [cinder, shoals]
  halcyon: [pearl, northgate]
  meridian: [sundial, scree]
  vesper: [lantern, southgate]
  cinder: [shoals, southgate]
  pearl: [northgate, shoals]
  sundial: [scree, northgate]
  lantern: [southgate, scree]
  crucible: [cinder, pearl, sundial, lantern]
