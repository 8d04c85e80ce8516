import { plain } from './text.ts';

interface Veteran {
  mark: string;
  id: string;
  name?: string | null;
  state: string;
  tally: { hitsScored: number; hitsTaken: number; damageDealt?: number; victims: string[] };
  experience: number;
}

export function tallyLines(ships: Veteran[], withExperience: boolean): string[] {
  const told = ships.map(({ mark, id, name, state, tally, experience }) =>
    [
      `${mark} **${plain(id)}** ${name ? `*${plain(name)}* ` : ''}${state}`,
      `hits ${tally.hitsScored}/${tally.hitsTaken}`,
      ...(tally.damageDealt ? [`${tally.damageDealt} damage`] : []),
      ...(tally.victims.length > 0 ? [`💥 ${plain(tally.victims.join(' '))}`] : []),
      ...(withExperience && experience > 0 ? [`**+${experience} XP**`] : []),
    ].join(' · '),
  );
  return told.length > 0
    ? ['', `**Tally** (hits scored/taken, 💥 victims${withExperience ? ', experience earned' : ''})`, ...told]
    : [];
}
