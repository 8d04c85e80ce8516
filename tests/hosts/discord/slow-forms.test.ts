import { expect, onTestFinished, test } from 'vitest';
import { closeDatabase, openDatabase } from '../../../src/engine/store/database.ts';
import { testDatabase } from '../../support/database.ts';
import { openTable, said } from '../../support/hexfleet.ts';

test('a form that the database holds up is acknowledged in time, and then opens without the database', async () => {
  const databaseUrl = await testDatabase();
  const real = await openDatabase(databaseUrl);
  onTestFinished(() => closeDatabase(real));
  let busy = Promise.resolve();
  const db = real.$extends({ query: { $allOperations: ({ args, query }) => busy.then(() => query(args)) } });
  const { sandbox, players } = await openTable({ databaseUrl, service: { db } });
  const [me] = players;
  const saved = await me.submit(await me.command('fleet register'), { name: 'Old', ships: 'Concord' });
  const panel = await me.press(saved, 'Edit');

  let free;
  const hold = () => {
    busy = new Promise((resolve) => {
      free = resolve;
    });
  };
  onTestFinished(() => free());
  hold();
  // The database answers nothing until the bot has acknowledged.
  sandbox.once('request', () => free());
  const offer = await me.press(panel, 'Rename fleet');
  expect(me.reread(panel).text).toBe(panel.text);

  hold();
  const { modal } = await me.press(offer, 'Open the form');
  expect(modal.components[0].component.value).toBe('Old');
  free();
  const renamed = await me.submit(modal, { name: 'New' });
  expect(renamed.id).toBe(offer.id);
  expect(said(await me.command('fleet list'))).toContain('New');
  expect(said(await me.press(offer, 'Open the form'))).toContain('out of date');
});
