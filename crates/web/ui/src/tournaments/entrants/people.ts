// Finds the member or the bot whom an arbiter names.
import { get, Refusal } from '../../api/http';
import type { Person } from '../../api/types';

export async function personNamed(typed: string): Promise<Person> {
  // The pages put a bot's title into Chinese, and the club knows it only in English.
  const name = typed.trim().replace(/^机器人 +/, 'BOT ');
  const [person] = await get('/api/v1/people', { query: { name } });
  if (!person) throw new Refusal('no_such_person');
  return person;
}
