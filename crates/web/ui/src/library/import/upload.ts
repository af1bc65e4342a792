// Sends an import to the club.
import { openUpload, Refusal } from '../../api/http';
import type { Query } from '../../api/routes';
import type { ImportView } from '../../api/types';

/** Gives null if `signal` called it off. */
export function upload(
  query: Query<'/app/records/imports', 'post'>,
  form: FormData,
  signal: AbortSignal,
  onprogress: (share: number) => void,
): Promise<ImportView | null> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve(null);
    const request = openUpload('/app/records/imports', { query });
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
