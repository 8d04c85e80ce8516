import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Icon, Lines } from '../../../../../ui/web/page/parts.tsx';
import { battleReport } from '../../../text/report.ts';
import type { Past, Playback } from '../playback.ts';
import type { Table } from '../table.ts';
import { Card } from './card.tsx';

export function PastCard({ table, playback, past }: { table: Table; playback: Playback; past: Past }): JSX.Element {
  const { step, events, view, rolledBack } = past;
  const last = table.state.step;
  const report = useMemo(() => battleReport(events, view), [past]);
  const bar = (
    <>
      <Button look="quiet" label="Step back" isOff={step <= 1} press={() => playback.show(step - 1)}>
        <Icon path="M15 5l-7 7 7 7" />
      </Button>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={last}
        value={step}
        onChange={({ currentTarget }) => playback.show(currentTarget.valueAsNumber)}
      />
      <Button look="quiet" label="Step forward" isOff={step >= last} press={() => playback.show(step + 1)}>
        <Icon path="M9 5l7 7-7 7" />
      </Button>
      <Button look="main" press={playback.toPresent}>
        {playback.isRunning ? 'Skip' : 'Back to now'}
      </Button>
    </>
  );
  return (
    <Card label="What happened" bar={bar}>
      {rolledBack && <p class="warning">The GM has since undone this step.</p>}
      <Lines lines={report} />
    </Card>
  );
}
