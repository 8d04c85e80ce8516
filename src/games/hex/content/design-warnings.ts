import { counted } from '../../../lib/wording.ts';
import type { Design } from '../rules/ships/design.ts';
import { isWorking } from '../rules/ships/equipment.ts';

/** What a legal design pays for and cannot use, even when it is new. Not escaped. */
export function designWarnings(design: Design): string[] {
  const { crew, engines, weapons, wings, boarding } = design;
  const fresh = { design, crew: crew?.total ?? 0, knockedOut: [] };
  const unstaffed = [{ id: 'engines', crew: engines.crew }, ...weapons, ...wings]
    .filter(({ id }) => !isWorking(fresh, id))
    .map(
      ({ id, crew: needed }) =>
        `cannot staff its ${id}, which takes ${needed} crew. It has ${fresh.crew} in all, who go to its engines, weapons and wings in that order`,
    );
  const pilots = crew?.pilots ?? Number.POSITIVE_INFINITY;
  const short = wings.find(({ craft }) => craft > pilots);
  return [
    short &&
      (pilots === 0
        ? 'has no pilots, so its wings can never launch. Give its crew some pilots'
        : `has ${counted(pilots, 'pilot')}, so its ${short.id} can never launch all ${short.craft} craft`),
    ...unstaffed,
    boarding && crew?.marines === 0 && 'has boarding pods and no marines, so it can never board',
    ...weapons.map(({ id, shots, ammo, arc, defensive }) => {
      const lack = (shots === 0 && 'shots') || (ammo === 0 && 'ammunition') || (!defensive && !arc.length && 'arc');
      return lack && `can never fire its ${id}, which has no ${lack}`;
    }),
    ...wings.map(({ id, craft }) => craft === 0 && `can never launch its ${id}, which has no craft`),
  ].flatMap((fault) => (fault ? `${design.name} ${fault}.` : []));
}
