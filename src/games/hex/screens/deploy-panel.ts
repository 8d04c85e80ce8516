import type { GameRef } from '../../../engine/game.ts';
import { spelling } from '../../../lib/names.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls, FIELD_LIMIT, form, menu } from '../../../ui/control.ts';
import { deadlineText } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { withBoardLink } from '../../../ui/web/board.ts';
import { deploy } from '../play/commits.ts';
import { type OrderSheet, orderSheet } from '../play/order-sheet.ts';
import { FORMATIONS, type FormationName, formation, withPlacements } from '../rules/board/deployment.ts';
import { hexName } from '../rules/board/hex.ts';
import { panelMap } from './panel-map.ts';

const NAMES = Object.keys(FORMATIONS) as FormationName[];

function formationNamed(name = ''): FormationName {
  return spelling(name, NAMES) ?? 'line';
}

/** Shows a formation before it is chosen or, with none, the deployment that stands. */
export async function deployPanel({ game, view, seat }: OrderSheet, shape?: FormationName): Promise<Message> {
  const done = shape === undefined && view.sides[seat]?.committed;
  const shown = shape ?? 'line';
  const address = { game: { id: game.id, step: game.step }, args: [shown] };
  const due = deadlineText(game, seat);
  const options = NAMES.map((name) => ({
    label: name,
    value: name,
    description: FORMATIONS[name].description,
    default: !done && name === shown,
  }));
  const panel = {
    text: lines('### Deployment', due && `-# ${due}`),
    ...(await panelMap({ view: done ? view : withPlacements(view, formation(view, seat, shown)) })),
    body: [
      done
        ? '✅ You have deployed. You can change it until everyone has.'
        : `${FORMATIONS[shown].description}\n-# Your enemy sees nothing until all have deployed.`,
    ],
    rows: [
      menu('Formation', { control: 'formation', ...address }, options),
      buttons(
        !done && button(`Deploy in ${shown}`, { control: 'deploy', ...address }, 'go'),
        button('Place by hand', { control: 'place', ...address }),
      ),
    ],
  };
  return withBoardLink(panel, { game, seat });
}

export async function deployAndShow(
  context: Context,
  ref: GameRef,
  shape: FormationName,
  placements?: string,
): Promise<Message> {
  await deploy(context, ref, shape, placements);
  const now = await orderSheet(context, { id: ref.id });
  if (now.view.step === 'deploy') return deployPanel(now);
  return {
    text: '✅ You have deployed, and so has everyone else. The battle is on.',
    rows: [buttons(button('Give orders', { control: 'orders', game: { id: ref.id } }, 'main'))],
  };
}

export const deployControls: Controls = {
  formation: {
    run: async (context, { game, values }) => deployPanel(await orderSheet(context, game), formationNamed(values[0])),
  },
  deploy: {
    run: (context, { game, args, fields }) => deployAndShow(context, game, formationNamed(args[0]), fields.placements),
  },
  place: {
    async form(context, { game, args }) {
      const { view, seat } = await orderSheet(context, game);
      const now = view.sides[seat]?.committed
        ? view
        : withPlacements(view, formation(view, seat, formationNamed(args[0])));
      const placed = now.ships
        .filter((ship) => ship.seat === seat)
        .map(({ id, at, facing }) => `${id} ${hexName(at)} ${facing}`);
      const value = placed.join('\n').slice(0, FIELD_LIMIT);
      return form('Place your ships', { control: 'deploy', game, args }, [
        { id: 'placements', label: 'Ship, hex and facing', value, long: true },
      ]);
    },
  },
};
