# yaml-language-server: $schema=../schemas/system.json
id: narrows
name: The Narrows
about: Two colonies face each other across one rich belt, with a long way round for the patient.
homes: [hearth, tor]
places:
  - {id: hearth, name: Hearth, kind: world, income: 30, shipyard: 4, x: 8, y: 50}
  - {id: tor, name: High Tor, kind: world, income: 30, shipyard: 4, x: 92, y: 50}
  - {id: ember, name: Ember, kind: moon, income: 15, x: 28, y: 22}
  - {id: cairn, name: Cairn, kind: moon, income: 15, x: 72, y: 22}
  - {id: sluice, name: The Sluice, kind: belt, income: 35, shipyard: 2, x: 50, y: 48}
  - {id: westgate, name: Westgate, kind: jump-point, income: 10, x: 32, y: 84}
  - {id: eastgate, name: Eastgate, kind: jump-point, income: 10, x: 68, y: 84}
lanes:
  hearth: [ember, westgate]
  tor: [cairn, eastgate]
  sluice: [ember, cairn]
  westgate: [eastgate]
