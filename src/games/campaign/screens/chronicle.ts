import { type GameInfo, seatOf } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import { finder, notOneOf } from '../../../lib/names.ts';
import { oneLine } from '../../../lib/wording.ts';
import { action, integer, suggested, yesNo } from '../../../ui/command.ts';
import type { Context } from '../../../ui/context.ts';
import { type Button, button, buttons, type Controls } from '../../../ui/control.ts';
import { gameTitle } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { FILE_BYTES, meant, startedOption } from '../../../ui/records/started.ts';
import { plain } from '../../../ui/text/text.ts';
import { drawSystem } from '../pictures/map.ts';
import { knownHistory } from '../play/history.ts';
import { CAMPAIGN } from '../play/kind.ts';
import { type Career, careerSummary, careersOf } from '../text/careers.ts';
import { type Chapter, chaptersOf } from '../text/chapters.ts';
import { chroniclePage, mapOf, pageLines } from '../text/chronicle.ts';
import { headline } from '../text/headline.ts';

interface Chronicle {
  game: GameInfo;
  chapters: Chapter[];
  /** Whose knowledge it holds. */
  scope: string;
}

async function read(context: Context, id: number): Promise<Chronicle> {
  const { game, frames } = await knownHistory(context, id);
  const sofar = seatOf(game, context.userId) === null ? 'as the public knows it' : 'as you know it';
  return {
    game,
    chapters: chaptersOf(frames),
    scope: game.status === 'over' ? 'with nothing hidden' : `so far, ${sofar}`,
  };
}

const exportButton = ({ id }: GameInfo): Button =>
  button('Export as a web page', { control: 'chronicle-page', game: { id } });

async function chapterMessage({ game, chapters, scope }: Chronicle, index: number): Promise<Message> {
  const last = chapters.length - 1;
  const at = Math.min(index, last);
  const chapter = chapters[at] as Chapter;
  const address = { game: { id: game.id } };
  // The label keeps apart two buttons for one page, as Discord asks.
  const turn = (label: string, to: number): Button => {
    const within = Math.min(Math.max(to, 0), last);
    return { ...button(label, { control: 'chronicle', ...address, args: [within, label] }), disabled: within === at };
  };
  return {
    text: lines(`### ${chapter.title}`, `-# The chronicle of ${gameTitle(game)}, ${scope}`),
    picture: await drawSystem(mapOf(chapter)),
    body: pageLines(chapters, chapter),
    rows: [
      buttons(turn('First', 0), turn('Earlier', at - 1), turn('Later', at + 1), turn('Last', last)),
      buttons(exportButton(game)),
    ],
  };
}

/** The whole campaign at a line a turn, with the way into its chapters. */
function contents({ game, chapters, scope }: Chronicle): Message {
  const begin = button('Read it', { control: 'chronicle', game: { id: game.id }, args: [0] }, 'main');
  return {
    text: lines(`## The chronicle of ${gameTitle(game)}`, `-# The war ${scope}`),
    body: chapters.flatMap((chapter) =>
      chapter.part === 'last'
        ? ['', ...pageLines(chapters, chapter)]
        : `**${chapter.title}** · ${plain(headline(chapter))}`,
    ),
    rows: [buttons(begin, exportButton(game))],
  };
}

function findCareer({ chapters }: Chronicle, typed: string): Career {
  const careers = careersOf(chapters);
  const found = finder(
    careers,
    ({ ship }) => ship.id,
    ({ ship }) => ship.name,
  )(typed);
  if (found.length === 1) return found[0] as Career;
  const ids = found.map(({ ship }) => ship.id).join(', ');
  if (found.length > 1) throw new Refused('which-ship', `Several ships have had that name. Give one's id: ${ids}.`);
  if (careers.length === 0) throw new Refused('no-ship', 'You know of no ship yet. Others come to light in battle.');
  const names = careers.map(({ ship }) => ship.name);
  throw new Refused('no-ship', notOneOf(typed, 'a ship that you know of', names));
}

function shipMessage(chronicle: Chronicle, typed: string): Message {
  const career = findCareer(chronicle, typed);
  return {
    text: lines(
      `### ${plain(career.ship.name)} (${plain(career.ship.id)})`,
      `${career.flag} · ${plain(careerSummary(career))}`,
      `-# Its history ${chronicle.scope}`,
    ),
    body: career.story,
  };
}

async function exported({ game, chapters, scope }: Chronicle): Promise<Message> {
  const isOver = game.status === 'over';
  const data = Buffer.from(await chroniclePage(isOver ? game.name : `${game.name}, ${scope}`, chapters, FILE_BYTES));
  if (data.length > FILE_BYTES)
    throw new Refused(
      'too-large',
      'The chronicle is too large for Discord, even without maps. Once the war is over, hexfleet replay makes it from /game export.',
    );
  return {
    text: lines(
      `The chronicle of ${gameTitle(game)}, ${scope}. Download it and open it in a browser.`,
      !isOver && 'Keep it from your opponents. After the end, it holds everything.',
    ),
    files: [{ name: `chronicle-${game.id}${isOver ? '' : '-so-far'}.html`, data }],
  };
}

export const chronicle = action({
  description: 'The story of the war, or of one ship, as you know it',
  options: {
    turn: integer('Open it at this turn', 1, 1000),
    ship: suggested("Tell this ship's history instead. It may be gone", async (context, typed) => {
      const { chapters } = await read(context, await meant(context, typed.game, CAMPAIGN.id));
      return careersOf(chapters).map((career) => ({
        value: career.ship.id,
        detail: oneLine(`${career.ship.name} · ${careerSummary(career)}`),
      }));
    }),
    export: yesNo("Give all of it instead, as one web page with the maps and every ship's history"),
    game: startedOption(CAMPAIGN.id),
  },
  async run(context, { turn, ship, game, ...values }) {
    const known = await read(context, await meant(context, game, CAMPAIGN.id));
    if (values.export) return exported(known);
    if (ship !== undefined) return shipMessage(known, ship);
    if (turn === undefined) return contents(known);
    const played = known.chapters.length - 2;
    if (turn <= played) return chapterMessage(known, turn);
    throw new Refused(
      'no-page',
      `Turn ${turn} has not been played. ${played > 0 ? `The latest is turn ${played}.` : 'None has yet.'}`,
    );
  },
});

export const chronicleControls: Controls = {
  chronicle: {
    run: async (context, { game, args: [page] }) => chapterMessage(await read(context, game.id), Number(page)),
  },
  'chronicle-contents': { run: async (context, { game }) => contents(await read(context, game.id)) },
  'chronicle-page': { run: async (context, { game }) => exported(await read(context, game.id)) },
};
