import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { allOf, counted } from '../../../../../lib/wording.ts';
import { Button, Dialog, Icon, Lines } from '../../../../../ui/web/page/parts.tsx';
import type { Extent } from '../../../play/commits.ts';
import type { Planning } from '../../../play/order-sheet.ts';
import { sideOf } from '../../../rules/field.ts';
import { isSealed } from '../../../rules/orders/designation.ts';
import type { BattleView } from '../../../rules/state.ts';
import { verdict } from '../../../rules/verdict.ts';
import { freeShips, mayTakeBack } from '../../../screens/orders/commit-offers.ts';
import { publicOrders } from '../../../screens/orders/ship-lines.ts';
import { brokenLines, howToWin } from '../../../text/score.ts';
import { battleTally } from '../../../text/tally.ts';
import { phaseOf, type Table } from '../table.ts';
import { Card, KEEP_THE_LINK } from './card.tsx';
import type { Roster, ShipLine } from './roster.ts';

export function waitingFor(view: BattleView): string {
  const names = view.awaited.filter((seat) => seat !== view.seat).map((seat) => sideOf(view, seat).name);
  return names.length > 0 ? `Waiting for ${allOf(names)}.` : '';
}

function advice(now: Planning, { lines }: Roster): string {
  const { view, present, seat } = now;
  const idle = lines.filter(({ hasOrder }) => !hasOrder).length;
  if (lines.length === 0) return 'You have no ship in action.';
  if (freeShips(now).length === 0) return `Committed. ${waitingFor(present)}`;
  if (view.step === 'end') return 'Tap a ship to withdraw it, or commit to stay.';
  if (view.step !== present.step) return `Phase ${view.step}, as your plan leaves things if no enemy moves.`;
  if (!isSealed(view))
    return `${view.awaited.includes(seat) ? 'It is your go.' : waitingFor(view)} One order goes public each go.`;
  if (idle === lines.length) return 'Tap a ship, or Suggest. Without an order it holds.';
  return idle > 0 ? `${counted(idle, 'ship')} without an order will hold.` : 'Every ship has an order.';
}

export function Doing({ line: { doing, aside, warnings } }: { line: ShipLine }): JSX.Element {
  return (
    <>
      {doing}
      {aside && <small> · {aside}</small>}
      {warnings.length > 0 && <span class="warning"> · {warnings.join(' · ')}</span>}
    </>
  );
}

export function FleetCard({ table, now, roster }: { table: Table; now: Planning; roster: Roster }): JSX.Element {
  const { state, line, act, tell, point } = table;
  const [doubt, setDoubt] = useState<{ extent: Extent; message: string; version: string } | null>(null);
  const phase = phaseOf(table);
  const isOpen = freeShips(now).length > 0;
  const idle = roster.lines.some(({ hasOrder }) => !hasOrder);

  async function commit(extent: Extent, mayIdle = false): Promise<void> {
    setDoubt(null);
    const outcome = await line.act({ type: 'commit', phase, extent, mayIdle });
    if ('refusal' in outcome && outcome.refusal.code === 'idle')
      setDoubt({ extent, message: outcome.refusal.message, version: state.version });
    else tell(outcome, 'Committed.');
  }

  async function suggest(): Promise<void> {
    if ((await act({ type: 'suggest', phase })) && line.state?.version === state.version)
      table.say('The captain has nothing to add.');
  }

  const bar = (
    <>
      <Button look="quiet" label="More" shortcut="m" press={() => point({ dialog: 'tools' })}>
        <Icon path="M4 7h16M4 12h16M4 17h16" />
      </Button>
      {isOpen && (
        <>
          <Button shortcut="u" isOff={!line.canUndo} press={async () => tell(await line.undo())}>
            Undo
          </Button>
          <Button shortcut="s" look={idle && phase !== 'end' && 'main'} press={suggest}>
            Suggest
          </Button>
        </>
      )}
      {mayTakeBack(now) && <Button press={() => act({ type: 'take-back' })}>Take back</Button>}
      {roster.offers.map(({ label, extent, isReady }) => (
        <Button key={extent} shortcut="c" look={isReady && 'go'} press={() => commit(extent)}>
          {label}
        </Button>
      ))}
    </>
  );
  return (
    <Card bar={bar}>
      <p class="hint">{advice(now, roster)}</p>
      {now.plan.notes.some(({ type }) => type === 'lapsed' || type === 'cut') && (
        <p class="warning">Some of your earlier orders could not be carried out. More says why.</p>
      )}
      <Lines lines={[...brokenLines(now.present), ...publicOrders(now)]} />
      {roster.lines.map((each) => (
        <p key={each.ship.id} class={each.hasOrder ? undefined : 'idle'}>
          <b>{each.ship.id}</b> <Doing line={each} />
        </p>
      ))}
      <p class="hint">{KEEP_THE_LINK}</p>
      <p class="hint mouse">Press ? for the keys.</p>
      {doubt?.version === state.version && (
        <Dialog title="Commit anyway?" close={() => setDoubt(null)}>
          <p>{doubt.message} Nothing is committed yet.</p>
          <Button look="danger" press={() => commit(doubt.extent, true)}>
            Commit anyway
          </Button>
        </Dialog>
      )}
    </Card>
  );
}

/** For a spectator, and for everyone once the battle is over. */
export function WatchCard({ table, replay }: { table: Table; replay(): void }): JSX.Element {
  const { view, state, point } = table;
  const bar = (
    <>
      <Button press={() => point({ dialog: 'help' })}>Help</Button>
      <Button look="main" isOff={state.step < 2} press={replay}>
        Play from the start
      </Button>
    </>
  );
  const title = view.result ? verdict(view, view.result).sentence : state.isOver ? 'Called off' : waitingFor(view);
  return (
    <Card title={title} subtitle="Tap a ship to see what is known of it." bar={bar}>
      <Lines lines={view.result ? battleTally(view) : [...brokenLines(view), howToWin(view)]} />
    </Card>
  );
}
