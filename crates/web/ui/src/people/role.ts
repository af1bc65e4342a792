// What kind of account someone has.
import type { Person } from '../api/types';
import { words } from './words';

export function roleName({ admin, bot, member }: Person): string {
  const { roles } = words();
  if (admin) return roles.admin;
  if (bot) return roles.bot;
  return member ? roles.member : roles.guest;
}
