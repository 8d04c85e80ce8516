import { action, type Command, choice, integer, suggested } from '../src/discord/command.ts';
import { lines } from '../src/discord/message.ts';
import { plain } from '../src/render/text.ts';
import { zoned } from '../src/service/time/clock.ts';
import { type NoticeWay, setProfile, ZONES } from '../src/service/time/profile.ts';

const WAYS: Record<NoticeWay, string> = {
  mention: "A mention in the game's thread",
  dm: 'A direct message, or a mention if those are closed',
  none: 'Nothing',
};

export const settings: Command = {
  name: 'settings',
  description: 'Your notices and your data',
  subcommands: {
    notices: action({
      description: 'See or change how you are told of your go',
      options: {
        by: choice('How you are told', WAYS),
        zone: suggested('Your time zone: type a large city near you', async () =>
          ZONES.map((zone) => ({ value: zone.replaceAll('_', ' ') })),
        ),
        'quiet-from': integer('The hour at which your quiet hours start, 0 to 23', 0, 23),
        'quiet-to': integer('The hour at which they end. The same hour turns them off', 0, 23),
      },
      async run(context, values) {
        const change = {
          zone: values.zone,
          notices: values.by,
          quietFrom: values['quiet-from'],
          quietTo: values['quiet-to'],
        };
        const { zone, notices, quietFrom, quietTo } = await setProfile(context, change);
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
  },
};
