// A whole game that the engine has never heard of. Each leg, both ships cruise or burn, and the first home wins.
import { z } from 'zod';
import type { GameInfo } from '../../src/engine/game.ts';
import { joinGame, openGame, startGame } from '../../src/engine/lobby.ts';
import { look, passage } from '../../src/engine/log/look.ts';
import { playSeat } from '../../src/engine/turn/rights.ts';
import { Format } from '../../src/lib/format.ts';
import { Refusal } from '../../src/lib/refusal.ts';
import type { RuleSet } from '../../src/lib/rule-set.ts';
import { action, type Command, text } from '../../src/ui/command.ts';
import { button, buttons } from '../../src/ui/control.ts';
import { clockFrom, clockOptions } from '../../src/ui/games/clock-options.ts';
import { joinedPost, leftPost } from '../../src/ui/games/lobby-posts.ts';
import type { GameModule } from '../../src/ui/games/module.ts';
import { deadlineText, gameTitle, pledgeText, waitingFor } from '../../src/ui/games/seats.ts';

const pace = z.enum(['cruise', 'burn']);
const ship = z.object({ name: z.string(), toGo: z.int(), pace: pace.nullable() });
const schemas = {
  state: z.object({ leg: z.int(), ships: z.array(ship) }),
  input: z.object({ seat: z.int(), pace }),
  event: z.object({ type: z.literal('flew'), seat: z.int(), distance: z.int() }),
};
type Race = z.infer<typeof schemas.state>;
type Input = z.infer<typeof schemas.input>;
type Flight = z.infer<typeof schemas.event>;

const isOver = ({ ships }: Race) => ships.some(({ toGo }) => toGo <= 0);
const awaited = (race: Race) => (isOver(race) ? [] : race.ships.flatMap(({ pace }, seat) => (pace ? [] : seat)));

const rules: RuleSet<Race, Input, Flight, Race> = {
  version: 1,
  schemas,
  apply(race, input, dice) {
    if (!awaited(race).includes(input.seat)) return new Refusal('chosen', 'You have already chosen.');
    const ships = race.ships.map((each, seat) => (seat === input.seat ? { ...each, pace: input.pace } : each));
    if (ships.some(({ pace }) => pace === null)) return { state: { ...race, ships }, events: [] };
    const flown = ships.map(({ pace }, seat) => (pace === 'burn' ? dice.stream([race.leg, seat])(6) : 3));
    const moved = ships.map(({ name, toGo }, seat) => ({ name, toGo: toGo - (flown[seat] ?? 0), pace: null }));
    const events = flown.map((distance, seat): Flight => ({ type: 'flew', seat, distance }));
    return { state: { leg: race.leg + 1, ships: moved }, events };
  },
  awaited,
  inPlay: () => [0, 1],
  stepKey: ({ leg }) => String(leg),
  stepName: ({ leg }) => `Leg ${leg}`,
  stepPhrase: ({ leg }) => `Leg ${leg}`,
  isOver,
  view: (race, viewer) => ({
    ...race,
    ships: race.ships.map((each, seat) => (viewer === 'all' || viewer === seat ? each : { ...each, pace: null })),
  }),
};

const LOBBY = { command: 'race', join: 'race-join', start: 'race-start' };
const cruise = (seat: number): Input => ({ seat, pace: 'cruise' });
const standings = ({ ships }: Race) => ships.map(({ name, toGo }) => `${name}: ${toGo} to go`);
const result = (race: Race) => (isOver(race) ? standings(race).join(', ') : null);
const paces = ({ id, step }: Pick<GameInfo, 'id' | 'step'>) =>
  buttons(...pace.options.map((each) => button(each, { control: 'race-pace', game: { id, step }, args: [each] })));

export const raceGame: GameModule<Race, Input, Flight, Race, number, string> = {
  id: 'race',
  rules,
  lobby: {
    settings: new Format("race's length", z.int()),
    lineup: new Format("race's ship", z.string()),
    opening: (toGo, names) => ({ leg: 1, ships: names.map((name) => ({ name, toGo, pace: null })) }),
    commands: { open: '/race', leave: '/race' },
    brief: (name) => name,
    notFull: () => 'needs a rival.',
  },
  umpire: {
    ships: () => [],
    stats: () => [],
    designs: () => [],
    rule: () => new Refusal('no', 'A race takes no rulings.'),
  },
  captain: (_view, seat) => cruise(seat),
  screens: {
    async post(service, game, news) {
      if (news.type === 'opened') return { text: `## ${gameTitle(game)}\n${pledgeText(game)}` };
      if (news.type !== 'played') return news.type === 'left' ? leftPost(news, LOBBY) : joinedPost(game, news, LOBBY);
      const { step, view } = await passage(service, raceGame, game.id, news);
      if (isOver(view)) return { text: `The race is run. ${result(view)}` };
      const text = `## Leg ${view.leg}\n${waitingFor(game, news.awaited)} ${deadlineText(game, ...news.awaited)}`;
      return { text, body: standings(view), rows: [paces({ id: game.id, step })] };
    },
    panel: async (context, { id }) => ({ text: 'Your pace?', rows: [paces((await look(context, raceGame, id)).game)] }),
    controls: {
      [LOBBY.join]: {
        run: (context, { game }) =>
          joinGame(context, raceGame, game.id, { bring: () => 'Rival' }).then(() => ({ text: 'Joined.' })),
      },
      [LOBBY.start]: {
        run: (context, { game }) => startGame(context, raceGame, game.id).then(() => ({ text: 'Go!' })),
      },
      'race-pace': {
        async run(context, { game, args }) {
          await playSeat(context, raceGame, game, async (race, seat) =>
            race.submit({ seat, pace: pace.parse(args[0]) }),
          );
          return { text: 'Chosen.' };
        },
      },
    },
    withoutFog: async ({ ships }) => ({ text: ships.map(({ name, pace }) => `${name}: ${pace}`).join('\n') }),
    scene: async ({ view }) => ({ body: standings(view) }),
    result,
    slides: () => [],
    panelLabel: 'Pace',
    coveredText: 'The ship cruised.',
    statusHint: '/game log shows the race.',
    lobbyText: () => 'Open to a rival.',
  },
};

export const raceCommand: Command = {
  name: 'race',
  ...action({
    description: 'Open a race',
    options: { ship: text('Your ship'), ...clockOptions },
    async run(context, values) {
      const wanted = { name: 'Race', settings: 12, clock: await clockFrom(context, values), seats: 2, thread: false };
      const { id } = await openGame(context, raceGame, { ...wanted, bring: () => values.ship ?? 'Swift' });
      return { text: `Game ${id} is open.` };
    },
  }),
};
