import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { toOpen } from '../../engine/game.ts';
import { CannotPlay, Refused } from '../../engine/refused.ts';
import type { Service } from '../../engine/service.ts';
import { isUndone } from '../../engine/store/upkeep/restores.ts';
import { type Action, type Command, choicesOf, withoutDetail } from '../../ui/command.ts';
import { type Context, contextOf, panelOf, showAnswer } from '../../ui/context.ts';
import { button, buttons, type Control, type Controls, type Press, readControlId } from '../../ui/control.ts';
import { tapId } from '../../ui/double-tap.ts';
import { moment } from '../../ui/games/seats.ts';
import { fenced, lines, type Message, payloadOf } from '../../ui/message.ts';
import { bodyOf } from '../../ui/posted.ts';
import { advice } from '../../ui/text/text.ts';
import {
  type Answerable,
  answerQuickly,
  type ControlInteraction,
  defer,
  deferred,
  hasExpired,
  PRIVATE,
} from './acknowledge.ts';
import { filledIn } from './filled-in.ts';
import { RateLimiter } from './rate-limit.ts';
import { inTime, SlowForms } from './slow-forms.ts';

/** Sent twice at once, these would act on two steps. */
const ONE_AT_A_TIME = ['commit'];
const SURPRISE =
  'Something went wrong on my side, and it has been logged. Check /orders or /battle status, then try again.';
const UNDONE =
  'My data was restored from a backup older than that control, so nothing was changed. /todo and /game list show where things stand.';

const NO_SERVER = 'Games are played in a server. Use this in one of its channels.';
const NOT_A_MEMBER =
  'I am not a member of this server, so I cannot run games in it. Adding my commands, to an account or a server, is not enough: an admin must invite me, with the link that my host has.';

function explain(service: Service, refused: Refused): Message {
  const { gameId, until } = refused;
  const message =
    refused instanceof CannotPlay ? `${refused.message} ${toOpen(service, refused.kind)}` : refused.message;
  const toOrders = gameId !== undefined && button('Open my orders', { control: 'panel', game: { id: gameId } }, 'main');
  const lasting = until === undefined ? '' : ` Otherwise it lasts until ${moment(until)}.`;
  return { text: `⚠️ ${message.split('\n').map(advice).join('\n')}${lasting}`, rows: [buttons(toOrders)] };
}

/** A form closes when it is sent, so bad news about one carries the only copy of what was typed. */
function withTyped(news: Message, interaction: Answerable): Message {
  const typed = interaction.isModalSubmit() ? Object.values(filledIn(interaction).fields).filter(Boolean) : [];
  if (typed.length === 0) return news;
  return { ...news, text: lines(news.text, 'What you typed, to copy:'), body: typed.map(fenced) };
}

/** Answers without touching the panel that the interaction came from. */
async function sayBeside(interaction: Answerable, message: Message): Promise<void> {
  const payload = payloadOf(message, interaction.client);
  const flags = [payload.flags, PRIVATE.flags] as const;
  if (!interaction.deferred) await interaction.reply({ ...payload, flags });
  else if (panelOf(interaction)) await interaction.followUp({ ...payload, flags });
  else await interaction.editReply(payload);
}

/** Takes each interaction to its handler, and is the one place where refusals and faults become replies. */
export class Router {
  private readonly controls: Map<string, Control>;
  private readonly limiter = new RateLimiter();
  private readonly slowForms = new SlowForms();
  /** The one-at-a-time commands that are running, each with its sender and game. */
  private readonly running = new Set<string>();

  constructor(
    private readonly service: Service,
    private readonly commands: Command[],
    extraControls: Controls,
    private readonly log: Logger,
  ) {
    const all = [...commands.map(({ controls }) => controls ?? {}), extraControls, this.slowForms.controls];
    this.controls = new Map(all.flatMap((controls) => Object.entries(controls)));
  }

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    try {
      if (interaction.isAutocomplete()) await this.complete(interaction);
      else if (!interaction.isContextMenuCommand() && !interaction.isPrimaryEntryPointCommand())
        await this.answer(interaction);
    } catch (error) {
      this.log.warn({ err: error, interaction: interaction.id }, 'Could not answer an interaction');
    }
  }

  private context(interaction: Interaction): Context {
    const context = contextOf(this.service, interaction);
    if (context.inServer || this.commandBehind(interaction)?.inDms) return context;
    throw new Refused('no-server', interaction.guildId ? NOT_A_MEMBER : NO_SERVER);
  }

  private commandBehind(interaction: Interaction): Command | undefined {
    if ('commandName' in interaction) return this.commands.find(({ name }) => name === interaction.commandName);
    const control = readControlId(interaction.customId)?.control ?? '';
    return this.commands.find(({ controls = {} }) => Object.hasOwn(controls, control));
  }

  private action(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Action {
    const command = this.commandBehind(interaction);
    const { options } = interaction;
    const part =
      command && 'subcommands' in command
        ? command.subcommands[options.getSubcommandGroup() ?? options.getSubcommand()]
        : command;
    const action = part && 'subcommands' in part ? part.subcommands[options.getSubcommand()] : part;
    if (action) return action;
    throw new Refused('no-command', 'That command no longer exists. /help lists the ones that do.');
  }

  private async complete(interaction: AutocompleteInteraction): Promise<void> {
    const focused = interaction.options.getFocused(true);
    const suggest = async () => {
      const { options } = this.action(interaction);
      const typed = Object.keys(options).map((name) => {
        const value = interaction.options.get(name)?.value;
        return [name, value === undefined || value === '' ? undefined : withoutDetail(String(value))];
      });
      const context = this.context(interaction);
      return this.limiter.admit(
        context,
        'suggestions',
        async () => options[focused.name]?.complete?.(context, Object.fromEntries(typed)) ?? [],
      );
    };
    const suggestions = await suggest().catch((error: unknown) => {
      if (!(error instanceof Refused))
        this.log.error({ err: error, command: interaction.commandName }, 'Autocomplete failed');
      return [];
    });
    await interaction.respond(choicesOf(suggestions, withoutDetail(focused.value)));
  }

  private async answer(interaction: Answerable): Promise<void> {
    try {
      const context = this.context(interaction);
      await this.limiter.admit(context, 'actions', () =>
        interaction.isChatInputCommand()
          ? this.runCommand(context, interaction)
          : this.runControl(context, interaction),
      );
    } catch (error) {
      if (hasExpired(error)) throw error;
      if (!(error instanceof Refused))
        this.log.error({ err: error, interaction: interaction.id }, 'An interaction failed');
      const news = error instanceof Refused ? explain(this.service, error) : { text: `⚠️ ${SURPRISE}` };
      await sayBeside(interaction, withTyped(news, interaction));
    }
  }

  private async runCommand(context: Context, interaction: ChatInputCommandInteraction): Promise<void> {
    const action = this.action(interaction);
    const given = Object.entries(action.options).map(([name, { read }]) => [
      name,
      read(interaction.options.get(name) ?? undefined),
    ]);
    const values = Object.fromEntries(given);
    const form = action.form?.(context, values);
    if (form) return void (await interaction.showModal(form));
    this.slowForms.drop(context);
    const work = (): Promise<Message> => action.run(context, values);
    if (action.isQuick) return answerQuickly(interaction, work);
    const run = (): Promise<Message> => deferred(interaction, work);
    const key = [interaction.commandName, context.userId, context.channelId, values.game].join(' ');
    await showAnswer(
      interaction,
      await (ONE_AT_A_TIME.includes(interaction.commandName) ? this.alone(key, run) : run()),
    );
  }

  private async alone(key: string, run: () => Promise<Message>): Promise<Message> {
    if (this.running.has(key))
      throw new Refused('twice', 'That came while your last was still being answered, so it changed nothing.');
    this.running.add(key);
    return run().finally(() => this.running.delete(key));
  }

  private async runControl(context: Context, interaction: ControlInteraction & Interaction): Promise<void> {
    const address = readControlId(interaction.customId);
    const control = address && this.controls.get(address.control);
    if (!address || !control)
      throw new Refused('no-control', 'That control no longer works. /help lists the commands.');
    const { message, createdTimestamp: pressedAt } = interaction;
    const writtenAt = message?.editedTimestamp ?? message?.createdTimestamp ?? pressedAt;
    if (isUndone(this.service.restores ?? [], address, writtenAt, pressedAt)) throw new Refused('undone', UNDONE);
    const values = interaction.isAnySelectMenu() ? interaction.values : [];
    const body = message ? bodyOf(message) : '';
    const press: Press = { game: address.game, args: address.args, values, ...filledIn(interaction), body };
    if ('form' in control) {
      if (interaction.isModalSubmit()) throw new Refused('no-control', 'That form no longer works. Open it again.');
      const making = control.form(context, press);
      const form = await inTime(making);
      if (form) return void (await interaction.showModal(form));
      await defer(interaction);
      return sayBeside(interaction, this.slowForms.offer(context, await making));
    }
    this.slowForms.drop(context);
    const interactionId = address.once ? tapId(context.userId, interaction.customId, press) : context.interactionId;
    const work = (): Promise<Message> => control.run({ ...context, interactionId }, press);
    if (control.isQuick) return answerQuickly(interaction, work);
    await showAnswer(interaction, await deferred(interaction, work));
  }
}
