import { expect, test } from 'vitest';
import { noteText } from '../../../../src/games/hex/captain/planning/notes.ts';
import { NO_PLAN, PLAN_FORMAT } from '../../../../src/games/hex/captain/planning/plan.ts';

test('the notes of a plan of format 1 are read as they were worded, beside those added since', () => {
  const text = 'Turn 1, phase 2: The captain ordered A1.';
  const old = PLAN_FORMAT.decode(JSON.stringify({ format: 1, value: { ...NO_PLAN, notes: [text] } }));
  const added = { type: 'captain', turn: 1, step: 3, ships: ['A1', 'A2'] };
  const { notes } = PLAN_FORMAT.decode(PLAN_FORMAT.encode({ ...old, notes: [...old.notes, added] }));
  expect(notes.map(noteText)).toEqual([text, 'Turn 1, phase 3: The captain ordered A1, A2.']);
});

test('a plan of format 2 keeps the sentence that says why an order lapsed', () => {
  const note = { type: 'lapsed', turn: 1, step: 2, order: { ship: 'A1', kind: 'evade' }, why: 'A1 has no officer.' };
  const { notes } = PLAN_FORMAT.decode(JSON.stringify({ format: 2, value: { ...NO_PLAN, notes: [note] } }));
  expect(notes.map(noteText)).toEqual(['Turn 1, phase 2: "A1 evade" lapsed. A1 has no officer.']);
});
