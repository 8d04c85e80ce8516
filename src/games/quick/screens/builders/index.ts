import type { Action } from '../../../../ui/command.ts';
import type { Controls } from '../../../../ui/control.ts';
import { commander } from './commander.ts';
import { fleet, fleetControls } from './fleet.ts';
import { odds } from './odds.ts';
import { weapon, weaponControls } from './weapon.ts';

export const yardSubcommands: Record<string, Action> = { commander, fleet, weapon, odds };
export const yardControls: Controls = { ...fleetControls, ...weaponControls };
