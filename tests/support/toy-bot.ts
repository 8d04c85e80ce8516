// A small discord.js bot that uses every part of the sandbox.
import { once } from 'node:events';
import {
  Client,
  Events,
  GatewayIntentBits,
  type Interaction,
  MessageFlags,
  SlashCommandBuilder,
  type TextChannel,
} from 'discord.js';
import sharp from 'sharp';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';

const commands = [
  new SlashCommandBuilder()
    .setName('say')
    .setDescription('Repeat some text')
    .addStringOption((o) => o.setName('text').setDescription('What to say').setRequired(true)),
  new SlashCommandBuilder().setName('panel').setDescription('Open a private panel'),
  new SlashCommandBuilder().setName('party').setDescription('Start a thread'),
  new SlashCommandBuilder().setName('manual').setDescription('Left for the test to answer'),
  new SlashCommandBuilder().setName('admin').setDescription('For managers').setDefaultMemberPermissions(32),
  new SlashCommandBuilder()
    .setName('fruit')
    .setDescription('Fruit')
    .addSubcommand((s) =>
      s
        .setName('buy')
        .setDescription('Buy some fruit')
        .addStringOption((o) =>
          o
            .setName('shop')
            .setDescription('Where to buy')
            .setRequired(true)
            .addChoices({ name: 'The market', value: 'market' }, { name: 'The farm', value: 'farm' }),
        )
        .addStringOption((o) => o.setName('kind').setDescription('Which fruit').setRequired(true).setAutocomplete(true))
        .addIntegerOption((o) => o.setName('count').setDescription('How many').setMinValue(1).setMaxValue(9))
        .addBooleanOption((o) => o.setName('ripe').setDescription('Only ripe ones'))
        .addUserOption((o) => o.setName('for').setDescription('Who gets them'))
        .addRoleOption((o) => o.setName('role').setDescription('Who pays'))
        .addChannelOption((o) => o.setName('to').setDescription('Where they go')),
    )
    .addSubcommandGroup((g) =>
      g
        .setName('list')
        .setDescription('Lists')
        .addSubcommand((s) =>
          s
            .setName('read')
            .setDescription('Read a shopping list')
            .addAttachmentOption((o) => o.setName('file').setDescription('The list').setRequired(true)),
        ),
    ),
];

export const picture = await sharp({ create: { width: 960, height: 600, channels: 3, background: '#16324f' } })
  .png()
  .toBuffer();

const fruits = ['apple', 'apricot', 'blood orange'];
const panel = {
  content: 'Your basket',
  embeds: [
    {
      title: 'Orchard',
      description: 'Pick **one**.',
      color: 0x3ba55d,
      image: { url: 'attachment://orchard.png' },
      fields: [
        { name: 'Trees', value: '12', inline: true },
        { name: 'Ladders', value: '2', inline: true },
      ],
      footer: { text: 'Open daily' },
    },
  ],
  files: [{ attachment: picture, name: 'orchard.png', description: 'An orchard at night' }],
  components: [
    {
      type: 1,
      components: [
        {
          type: 3,
          custom_id: 'pick',
          placeholder: 'Pick a fruit',
          options: fruits.map((value) => ({ label: value.toUpperCase(), value, description: `A fine ${value}` })),
        },
      ],
    },
    {
      type: 1,
      components: [
        {
          type: 3,
          custom_id: 'many',
          placeholder: 'Pick several',
          max_values: 2,
          options: fruits.map((value) => ({ label: value, value })),
        },
      ],
    },
    { type: 1, components: [{ type: 5, custom_id: 'friend', placeholder: 'Pick a friend' }] },
    {
      type: 1,
      components: [
        { type: 2, style: 1, custom_id: 'note', label: 'Write a note' },
        { type: 2, style: 4, custom_id: 'empty', label: 'Empty' },
        { type: 2, style: 2, custom_id: 'pay', label: 'Pay', disabled: true },
      ],
    },
  ],
};

const note = {
  custom_id: 'noted',
  title: 'A note',
  components: [
    { type: 10, content: 'The grocer reads **every** note.' },
    { type: 18, label: 'Words', description: 'Keep it short', component: { type: 4, custom_id: 'words', style: 2 } },
    {
      type: 18,
      label: 'Tone',
      component: {
        type: 3,
        custom_id: 'tone',
        options: [
          { label: 'Kind', value: 'kind', default: true },
          { label: 'Curt', value: 'curt' },
        ],
      },
    },
  ],
};

async function answer(i: Interaction) {
  if (i.isAutocomplete()) {
    const offered = fruits.filter((fruit) => fruit.startsWith(i.options.getFocused()));
    return i.respond(offered.map((value) => ({ name: `${value} from the ${i.options.getString('shop')}`, value })));
  }
  if (i.isModalSubmit())
    return i.reply(`${i.fields.getTextInputValue('words')} (${i.fields.getStringSelectValues('tone')})`);
  if (i.isStringSelectMenu()) return i.update(`Picked ${i.values.join(' and ')}`);
  if (i.isUserSelectMenu()) return i.update(`Shared with ${i.users.first()?.displayName}`);
  if (i.isButton()) {
    if (i.customId === 'note') return i.showModal(note);
    await i.deferUpdate();
    if (i.customId === 'empty') return i.editReply({ content: 'Emptied', embeds: [], attachments: [] });
    return i.followUp({ content: `Unknown button ${i.customId}`, flags: MessageFlags.Ephemeral });
  }
  if (!i.isChatInputCommand()) return;
  const { options } = i;
  switch ([i.commandName, options.getSubcommandGroup(), options.getSubcommand(false)].filter(Boolean).join(' ')) {
    case 'say':
      return i.reply(options.getString('text', true));
    case 'admin':
      return i.reply(`Manager: ${i.memberPermissions?.has('ManageGuild')}`);
    case 'panel':
      await i.deferReply({ flags: MessageFlags.Ephemeral });
      return i.editReply(panel);
    case 'party': {
      const { resource } = await i.reply({ content: 'A party!', withResponse: true });
      const thread = await resource?.message?.startThread({ name: 'Harvest party' });
      return thread?.send(`Welcome, ${i.user}`);
    }
    case 'fruit buy': {
      const named = [
        options.getUser('for')?.displayName,
        options.getRole('role')?.name,
        options.getChannel('to')?.name,
      ];
      const plain = [
        options.getString('shop'),
        options.getString('kind'),
        options.getInteger('count'),
        options.getBoolean('ripe'),
      ];
      return i.reply(`Bought: ${[...plain, ...named].filter((part) => part != null).join(', ')}`);
    }
    case 'fruit list read':
      await i.deferReply();
      return i.editReply(await (await fetch(options.getAttachment('file', true).url)).text());
  }
}

export async function startToyBot(sandbox: Sandbox) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: sandbox.api, globalRequestsPerSecond: 10_000 },
  });
  client.on(Events.InteractionCreate, answer);
  await Promise.all([once(client, Events.ClientReady), client.login(sandbox.token)]);
  await client.application?.commands.set(commands);
  return { client, channel: async (id = sandbox.channelId) => (await client.channels.fetch(id)) as TextChannel };
}
