// Sends files to the club, or else the device. It has no limit on its time, since they may be many and the line slow.
import { loadDevice, reach } from '../device/reach.svelte';
import { openUpload, Refusal } from './http';
import { address, type Answer, type JsonRoute, type Params } from './routes';

/** Gives null if `signal` called it off. */
export async function upload<P extends JsonRoute<'post'>>(
  route: P,
  params: Params<P, 'post'>,
  form: FormData,
  signal: AbortSignal,
  onprogress: (share: number) => void = () => {},
): Promise<Answer<P, 'post'> | null> {
  if (reach.isOut) return (await loadDevice()).upload(address(route, params), form, signal);
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve(null);
    const request = openUpload(route, params);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onprogress(total && loaded / total);
    request.onabort = () => resolve(null);
    request.onerror = () => reject(new Refusal('offline'));
    request.onload = () => {
      const { status, response } = request;
      if (status < 300 && response) resolve(response);
      else if (response?.error?.code) reject(Refusal.from(response.error));
      else reject(new Refusal(status === 413 ? 'too_large' : 'offline'));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(form);
  });
}
