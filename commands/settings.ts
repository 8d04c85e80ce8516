import { gzipSync } from 'node:zlib';
import { zoned } from '../src/engine/clock/clock.ts';
import { zoneOffers } from '../src/engine/clock/zones.ts';
import { forgetMe, myData } from '../src/engine/privacy/users.ts';
import { refitReminders } from '../src/engine/store/outbox/notices.ts';
import { type NoticeWay, setProfile } from '../src/engine/store/people/profile.ts';
import { action, type Command, choice, integer, suggested } from '../src/ui/command.ts';
import { button, buttons } from '../src/ui/control.ts';
import { lines, type Message } from '../src/ui/message.ts';
import { plain } from '../src/ui/text/text.ts';

const WAYS: Record<NoticeWay, string> = {
  mention: "A mention in the game's thread",
  dm: 'A direct message, or a mention if those are closed',
  none: 'Nothing',
};

/** Discord takes files of up to 10 MiB. */
const LARGEST_FILE = 8_000_000;

const WARNING: Message = {
  text: lines(
    '### Delete your data, in every server?',
    '- Your settings, fleets and drafts are deleted.',
    '- You leave all your games. The captain holds each seat until a substitute takes it.',
    '- Finished games no longer name you. Messages already posted in Discord stay.',
    'This cannot be undone. /settings export gives you a copy first.',
  ),
  rows: [
    buttons(button('Delete my data', { control: 'forget-me' }, 'danger'), button('Keep it', { control: 'keep-me' })),
  ],
};

export const settings: Command = {
  name: 'settings',
  inDms: true,
  description: 'Your notices and your data',
  subcommands: {
    notices: action({
      description: 'See or change how you are told of your go',
      options: {
        by: choice('How you are told', WAYS),
        zone: suggested('Your time zone: type a large city near you', async (_, { zone }) => zoneOffers(zone)),
        'quiet-from': integer('The hour at which your quiet hours start, 0 to 23', 0, 23),
        'quiet-to': integer('The hour at which they end. The same hour turns them off', 0, 23),
      },
      async run(context, { by, zone: typed, 'quiet-from': from, 'quiet-to': to }) {
        const change = { zone: typed, notices: by, quietFrom: from, quietTo: to };
        const { zone, notices, quietFrom, quietTo } = await setProfile(context, change);
        await refitReminders(context.service, context.userId);
        const time = zoned(context.service.now().getTime(), zone).toPlainTime().toString({ smallestUnit: 'minute' });
        return {
          text: lines(
            '### Your notices, in every server',
            `**When it is your go:** ${WAYS[notices]}`,
            `**Time zone:** ${plain(zone)}, where it is ${time}`,
            `**Quiet hours:** ${quietFrom === quietTo ? 'none' : `${quietFrom}:00 to ${quietTo}:00`}`,
          ),
        };
      },
    }),
    export: action({
      description: 'Get a file of all that is stored about you',
      options: {},
      async run(context) {
        const json = Buffer.from(JSON.stringify(await myData(context), null, 2));
        const name = 'hexfleet-data.json';
        return {
          text: 'This is all that is stored about you, in every server. It holds your secret drafts, so mind who sees it.',
          files: [json.length > LARGEST_FILE ? { name: `${name}.gz`, data: gzipSync(json) } : { name, data: json }],
        };
      },
    }),
    delete: action({
      description: 'Delete all that is stored about you. Asks first',
      options: {},
      run: async () => WARNING,
    }),
  },
  controls: {
    'forget-me': {
      async run(context) {
        await forgetMe(context);
        return { text: 'Your data has been deleted, in every server. You can play again whenever you like.' };
      },
    },
    'keep-me': { run: async () => ({ text: 'Nothing was deleted.' }) },
  },
};
