import type { BattleAct, BattleBoardState } from '../../src/games/hex/web/acts.ts';

const PATIENCE_MS = 20_000;

async function request(link: URL, path: string, body?: object): Promise<BattleBoardState> {
  const response = await fetch(new URL(`api/${path}`, link), {
    method: body ? 'POST' : 'GET',
    headers: { authorization: `Bearer ${link.hash.slice(1)}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as BattleBoardState;
}

/** Does something on a battle's board, as its page would, and says whether the bot answered that it was done. */
export async function actOnBoard(link: URL, stepName: string, act: BattleAct): Promise<boolean> {
  try {
    const { step, version, ...shown } = await request(link, 'state');
    if (shown.stepName !== stepName) return false;
    await request(link, 'act', { step, version, act });
    return true;
  } catch {
    return false;
  }
}
