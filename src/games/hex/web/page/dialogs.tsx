import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Dialog, Lines } from '../../../../ui/web/page/parts.tsx';
import { intentsFor } from '../../captain/planning/intents.ts';
import { noteText } from '../../captain/planning/notes.ts';
import { draftBefore, WITHDRAWAL_ASKS } from '../../captain/planning/plan.ts';
import { STANCES, type Standing } from '../../captain/planning/standing.ts';
import { rangesAndBearings } from '../../pictures/bearings.ts';
import { targetsOf } from '../../pictures/layout/routes.ts';
import type { Planning } from '../../play/order-sheet.ts';
import { areFriends, shipsOf } from '../../rules/field.ts';
import { isPresent, type Ship } from '../../rules/ships/ship.ts';
import { freeShips } from '../../screens/orders/commit-offers.ts';
import { intentText } from '../../screens/orders/intent-text.ts';
import { ASK_WORDS, STANCE_WORDS, standingChange, THRESHOLDS } from '../../screens/orders/standing-menu.ts';
import { howToWin } from '../../text/score.ts';
import { shipSheet } from '../../text/sheet.ts';
import { KEYS } from './keys.ts';
import { AT_NOTHING, phaseOf, type Table } from './table.ts';

/** More are shown when they are asked for, since each has its odds worked out. */
const ORDERS_AT_ONCE = 12;

interface ChoiceProps {
  label: string;
  value: string;
  options: [value: string, text: string][];
  choose(value: string): void;
}

function Choice({ label, value, options, choose }: ChoiceProps): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {!options.some(([each]) => each === value) && <option value={value}>{label}: not all alike</option>}
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** For one ship or, with none, for the whole fleet. */
function StandingOrders({ table, now, ship }: { table: Table; now: Planning; ship?: string }): JSX.Element {
  const { present, seat, plan } = now;
  const ids = ship ? [ship] : shipsOf(present, seat).flatMap((each) => (isPresent(each) ? each.id : []));
  const shared = (told: (standing: Standing) => string): string =>
    [...new Set(ids.map((id) => told(plan.standing[id] ?? {})))].join();
  const wards = present.ships.filter((each) => each.id !== ship && isPresent(each) && areFriends(present, seat, each));
  const stances = STANCES.flatMap((stance): [string, string][] => {
    const [name, meaning] = STANCE_WORDS[stance];
    return stance === 'escort'
      ? wards.map(({ id }) => [`${stance} ${id}`, `${name} ${id}`])
      : [[stance, `${name}: ${meaning}`]];
  });
  const choose = (only: 'stance' | 'withdrawal', value: string): unknown =>
    table.act({ type: 'standing', ship, only, standing: standingChange(value) });
  return (
    <>
      <h3>Standing order for {ship ?? 'every ship'}</h3>
      <Choice
        label="Standing order"
        value={shared(({ stance = 'none', ward }) => (stance === 'escort' ? `${stance} ${ward}` : stance))}
        options={[['none', 'No standing order'], ...stances]}
        choose={(value) => choose('stance', value)}
      />
      <Choice
        label="Withdrawal"
        value={shared(({ withdrawBelow }) => `below ${withdrawBelow ?? ''}`.trim())}
        options={[
          ['below', 'Never withdraw unless ordered'],
          ...THRESHOLDS.map((share): [string, string] => [`below ${share}`, `Withdraw under ${share}% hull`]),
        ]}
        choose={(value) => choose('withdrawal', value)}
      />
    </>
  );
}

/** The menu that chat has for a ship or, if another is picked too, those of its orders that name that one. */
function Intents({ table, now, ship }: { table: Table; now: Planning; ship: Ship }): JSX.Element {
  const { view, other, give, point } = table;
  const [most, setMost] = useState(ORDERS_AT_ONCE);
  const intents = useMemo(() => {
    const others = now.draft.filter((order) => order.ship !== ship.id);
    return intentsFor(view, ship, others).filter(({ order }) => !other || targetsOf(order).includes(other.id));
  }, [now, ship, other]);
  return (
    <>
      {intents.slice(0, most).map((intent) => {
        const { label, description } = intentText(view, ship, intent);
        return (
          <Button key={JSON.stringify(intent.order)} look="row" press={() => give(intent.order)}>
            {label}
            <small>{description}</small>
          </Button>
        );
      })}
      <div class="bar">
        {intents.length > most && <Button press={() => setMost(most + ORDERS_AT_ONCE)}>More orders</Button>}
        <Button press={() => point({ dialog: 'typing' })}>Type an order</Button>
      </div>
    </>
  );
}

function Typing({ table }: { table: Table }): JSX.Element {
  const { line, chosen, point } = table;
  const text = useRef<HTMLTextAreaElement>(null);
  const [faults, setFaults] = useState<string[]>([]);
  async function send(): Promise<void> {
    const outcome = await line.act({ type: 'lines', phase: phaseOf(table), lines: text.current?.value ?? '' });
    const found = 'notes' in outcome ? outcome.notes : [outcome.refusal.message];
    setFaults(found);
    if (found.length === 0) point(AT_NOTHING);
  }
  useLayoutEffect(() => {
    text.current?.setRangeText(chosen ? `${chosen.id} ` : '', 0, 0, 'end');
    queueMicrotask(() => text.current?.focus());
  }, []);
  return (
    <>
      <textarea ref={text} aria-label="Orders, one ship a line" rows={4} maxLength={4000} spellcheck={false} />
      <p class="hint">Such as: A1 move F3 R F2 · A2 fire all B1 or B2 · A3 board B1 2 · A4 launch fighters A1</p>
      <div class="warning" role="alert">
        {faults.map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </div>
      <Button look="main" press={send}>
        Add to the draft
      </Button>
    </>
  );
}

function Tools({ table, now }: { table: Table; now: Planning }): JSX.Element {
  const { view, plan, draft } = now;
  const { point, act } = table;
  const phase = phaseOf(table);
  const isOpen = freeShips(now).length > 0;
  const finish = (type: 'repeat' | 'clear'): void => {
    point(AT_NOTHING);
    void act({ type, phase });
  };
  return (
    <>
      <div class="bar">
        {isOpen && <Button press={() => point({ dialog: 'typing' })}>Type orders</Button>}
        {isOpen && typeof view.step === 'number' && draftBefore(plan, view.step).length > 0 && (
          <Button press={() => finish('repeat')}>Repeat</Button>
        )}
        {isOpen && draft.length > 0 && <Button press={() => finish('clear')}>Clear</Button>}
        <Button press={() => point({ dialog: 'help' })}>Help</Button>
      </div>
      <StandingOrders table={table} now={now} />
      <Choice
        label="When to ask"
        value={plan.ask}
        options={Object.entries(ASK_WORDS)}
        choose={(value) => act({ type: 'ask', ask: WITHDRAWAL_ASKS.find((ask) => ask === value) ?? plan.ask })}
      />
      {plan.notes.length > 0 && <h3>Since you last committed</h3>}
      {plan.notes.map(noteText).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}

function Help({ table: { view } }: { table: Table }): JSX.Element {
  return (
    <>
      <Lines lines={[howToWin(view)]} />
      <h3>The map</h3>
      <p>
        Drag to pan, and pinch to zoom. Tap your ship, then a hex and an arrow to move it, or an enemy to see your odds.
        Drag an enemy that you have tapped, to ask what if it moved there.
      </p>
      <details>
        <summary>The map in words</summary>
        <Lines lines={rangesAndBearings(view)} />
      </details>
      <h3>Keys</h3>
      <Lines lines={KEYS.map(([keys, meaning]) => `**${keys}** ${meaning}`)} />
    </>
  );
}

function contentOf(table: Table): [title: string, body: JSX.Element] | null {
  const { now, view, chosen, other, isFree, pointing } = table;
  const ship = other ?? chosen;
  if (pointing.dialog === 'help') return ['How to play', <Help key="help" table={table} />];
  if (pointing.dialog === 'typing') return ['Type orders', <Typing key="typing" table={table} />];
  if (pointing.dialog === 'tools' && now) return ['Your fleet', <Tools key="tools" table={table} now={now} />];
  if (pointing.dialog !== 'orders' || !ship) return null;
  return [
    chosen && other ? `${chosen.id} → ${other.id}` : ship.id,
    <>
      {now && chosen && isFree && <Intents table={table} now={now} ship={chosen} />}
      {now && chosen && !other && view.step !== 'deploy' && <StandingOrders table={table} now={now} ship={chosen.id} />}
      <h3>Sheet</h3>
      <Lines lines={shipSheet(view, ship.id)} />
    </>,
  ];
}

export function Dialogs({ table }: { table: Table }): JSX.Element | null {
  const [title, body] = contentOf(table) ?? [];
  return title ? (
    <Dialog key={title} title={title} close={() => table.point({ dialog: undefined })}>
      {body}
    </Dialog>
  ) : null;
}
