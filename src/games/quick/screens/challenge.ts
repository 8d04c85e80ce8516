import { requireMayConcede } from '../../../engine/absence/loans.ts';
import { parentOf, readGame, requireStatus } from '../../../engine/game.ts';
import { declineSeat, leaveGame } from '../../../engine/lobby.ts';
import { usualEdition } from '../../../engine/service.ts';
import { editionName } from '../../../lib/edition.ts';
import { oneLine } from '../../../lib/wording.ts';
import { type Action, action, choice, person, text } from '../../../ui/command.ts';
import type { Context } from '../../../ui/context.ts';
import { button, buttons, type Controls, menu, panelButton } from '../../../ui/control.ts';
import { clockFrom, clockOptions } from '../../../ui/games/clock-options.ts';
import { gameAction } from '../../../ui/games/game-option.ts';
import { screensOf } from '../../../ui/games/module.ts';
import { guestsFrom, openedForOthers, seatingOptions } from '../../../ui/games/seating-options.ts';
import { sideLabel } from '../../../ui/games/seats.ts';
import { gmFrom, gmOptions } from '../../../ui/gm/game-gm.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { requirePermissions } from '../../../ui/permissions.ts';
import { plain } from '../../../ui/text/text.ts';
import { accept, challenge, isAgainstComputer, requireChallenged } from '../play/challenge.ts';
import { readyForces, usableForces } from '../play/forces.ts';
import { QUICK } from '../play/kind.ts';
import { quickEdition } from './builders/edition.ts';
import { forceOption } from './builders/fleet.ts';
import { forceSummary } from './builders/text.ts';
import { choicePanel, quickStatus } from './panel.ts';

async function entered(context: Context, id: number, seat: number, fleet: string): Promise<Message> {
  const panel = await choicePanel(context, { id });
  return { ...panel, text: lines(`You are ${sideLabel(seat)}, with **${plain(fleet)}**.`, panel.text) };
}

async function leaveOrAsk(context: Context, id: number): Promise<Message> {
  const info = await readGame(context, id, QUICK.id);
  await requireMayConcede(context, id);
  if (info.status === 'lobby') {
    await leaveGame(context, { id, kind: QUICK.id });
    return { text: info.forOthers ? `You have left game ${id}.` : `The challenge of game ${id} is off.` };
  }
  requireStatus(info, 'playing');
  const concede = button('Concede', { control: 'quick-concede', game: { id, step: info.step } }, 'danger');
  const parent = parentOf(context.service, info);
  const warning = parent && (await screensOf(parent).children?.retreatWarning?.(context, parent.id));
  return {
    text: lines(`Concede game ${id}? This cannot be undone.`, warning),
    rows: [buttons(concede, panelButton('Fight on', id))],
  };
}

/** The subcommands of `/quick` that play a battle. */
export const playActions: Record<string, Action> = {
  challenge: action({
    description: 'Challenge a player, or the computer, to a quick battle',
    options: {
      opponent: person('Whom to challenge. By default, the computer'),
      choices: choice('Who picks your first strikes and places hits. By default, you do', {
        hand: 'By hand: I choose',
        defaults: 'Defaults: if both sides use them, the battle runs at once',
      }),
      fleet: forceOption(
        'Your fleet. By default, your newest that spends over half the budget, or a ready one',
        usableForces,
      ),
      against: forceOption("The computer's fleet, from the ready ones", async (context, edition) =>
        readyForces(edition ?? usualEdition(context)),
      ),
      ...clockOptions,
      ...gmOptions,
      name: text('A name for the battle', 60),
      ...seatingOptions,
      edition: quickEdition,
    },
    async run(context, values) {
      requirePermissions(context);
      const guests = guestsFrom(values);
      const computer = isAgainstComputer(guests);
      const defaults = values.choices === 'defaults';
      const { id, fleet, edition } = await challenge(context, {
        ...values,
        ...guests,
        defaults,
        clock: await clockFrom(context, values, computer ? 'none' : undefined),
        gm: gmFrom(values),
        // A battle that is sure to run at once needs no thread.
        thread: context.threadsAllowed && !(computer && defaults),
      });
      if (fleet === null) return openedForOthers(id);
      const reply = computer
        ? await entered(context, id, 0, fleet)
        : {
            text: `Game ${id} is open, and you are ${sideLabel(0)} with **${plain(fleet)}**. It starts when they accept.`,
          };
      const byFleet = edition !== (values.edition ?? usualEdition(context));
      return {
        ...reply,
        text: lines(byFleet && `This is the ${editionName(edition)}, because your fleet is.`, reply.text),
      };
    },
  }),
  status: gameAction(QUICK.id, 'Who is awaited in a quick battle, and how the fleets stand', quickStatus),
  concede: gameAction(QUICK.id, 'Give up a quick battle, or withdraw a challenge', leaveOrAsk),
};

export const challengeControls: Controls = {
  'quick-accept': {
    async run(context, { game: { id }, args: [choices], values: [fleet] }) {
      const { seat, fleet: name, full } = await accept(context, id, { fleet, defaults: choices === 'defaults' });
      if (full) return entered(context, id, seat, name);
      return { text: `You are ${sideLabel(seat)}, with **${plain(name)}**. It starts when the other seat is taken.` };
    },
  },
  'quick-bring': {
    async run(context, { game: { id } }) {
      const edition = await requireChallenged(context, id);
      const options = (await usableForces(context, edition)).map((each) => ({
        label: oneLine(each.name),
        value: each.name,
        description: forceSummary(each),
      }));
      const bring = (placeholder: string, choices: string) =>
        menu(placeholder, { control: 'quick-accept', game: { id }, args: [choices] }, options);
      return {
        text: `Which fleet will you bring to game ${id}? Picking one accepts the challenge.`,
        rows: [bring('Play by hand with…', 'hand'), bring('Use the defaults with…', 'defaults')],
      };
    },
  },
  'quick-decline': {
    async run(context, { game: { id } }) {
      await declineSeat(context, { id, kind: QUICK.id });
      return { text: 'You have declined.' };
    },
  },
};
