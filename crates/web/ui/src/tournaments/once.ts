// Lets a request whose answer was lost be sent again without taking effect twice.
import { Refusal, userHeaders } from '../api/http';

/** Over plain HTTP there is no `randomUUID`. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export class Once {
  /** The keys of the requests that have had no answer, by their bodies. */
  private keys = new Map<string, string>();

  async send<T>(body: unknown, post: (headers: Record<string, string>) => Promise<T>): Promise<T> {
    const text = JSON.stringify(body);
    const key = this.keys.get(text) ?? newKey();
    this.keys.delete(text);
    try {
      return await post({ ...userHeaders(), 'Idempotency-Key': key });
    } catch (error) {
      if (isInDoubt(error)) this.keys.set(text, key);
      throw error;
    }
  }
}

function isInDoubt(error: unknown): boolean {
  return error instanceof Refusal && (error.code === 'offline' || error.code === 'unavailable');
}
