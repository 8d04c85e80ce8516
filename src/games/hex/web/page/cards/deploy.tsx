import type { JSX } from 'preact';
import { Button } from '../../../../../ui/web/page/parts.tsx';
import type { Planning } from '../../../play/order-sheet.ts';
import { FORMATIONS, type FormationName, formation } from '../../../rules/board/deployment.ts';
import { hexName } from '../../../rules/board/hex.ts';
import { sideOf } from '../../../rules/field.ts';
import { placementsOf } from '../picking.ts';
import { AT_NOTHING, type Table } from '../table.ts';
import { Card, KEEP_THE_LINK, More, nameOf } from './card.tsx';
import { waitingFor } from './fleet.tsx';

export function DeployCard({ table, now: { seat } }: { table: Table; now: Planning }): JSX.Element {
  const { view, chosen, pointing, point, act } = table;
  const isSent = sideOf(view, seat).committed && !pointing.placed;

  async function deploy(): Promise<void> {
    point(AT_NOTHING);
    if (await act({ type: 'deploy', placements: placementsOf(table) }, 'Deployed.')) point({ placed: undefined });
  }

  const bar = (
    <>
      {chosen && <More table={table}>Sheet</More>}
      {pointing.placed && <Button press={() => point({ placed: undefined })}>Start again</Button>}
      <Button look="go" shortcut="c" isOff={isSent} press={deploy}>
        {isSent ? 'Deployed' : 'Deploy'}
      </Button>
    </>
  );
  if (chosen) {
    const subtitle = `${chosen.design.name} · ${hexName(chosen.at)}, facing ${chosen.facing}`;
    return (
      <Card title={nameOf(chosen)} subtitle={subtitle} close={() => point(AT_NOTHING)} bar={bar}>
        <p>Drag it, or tap a hex in your zone. The arrows turn it.</p>
      </Card>
    );
  }
  return (
    <Card bar={bar}>
      <p>
        {isSent
          ? `${waitingFor(view)} You can change your deployment until everyone has made theirs.`
          : 'Drag your ships into place, or start from a formation.'}
      </p>
      <div class="bar">
        {(Object.keys(FORMATIONS) as FormationName[]).map((name) => (
          <Button key={name} press={() => point({ placed: formation(view, seat, name) })}>
            {name}
          </Button>
        ))}
      </div>
      <p class="hint">{KEEP_THE_LINK}</p>
    </Card>
  );
}
