// Files into and out of the device, which takes and gives them as JSON.
import { call, search } from './calls';

interface EncodedFile {
  name: string;
  base64: string;
}

/** Long enough for the browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

/** Pasted text is a file with no name. */
function encoded(entry: FormDataEntryValue): Promise<EncodedFile> {
  return new Promise((resolve, reject) => {
    const [reader, name] = [new FileReader(), entry instanceof File ? entry.name : ''];
    reader.onerror = () => reject(reader.error);
    reader.onload = () => resolve({ name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.readAsDataURL(new Blob([entry]));
  });
}

/** Gives null if `signal` called it off. */
export async function upload<T>(address: string, form: FormData, signal: AbortSignal) {
  const body = await Promise.all([...form.values()].map(encoded));
  return search<T>({ method: 'POST', address, body, signal }).catch((error: unknown) => {
    if (signal.aborted) return null;
    throw error;
  });
}

export async function download(address: string): Promise<void> {
  const { name, base64 } = await call<EncodedFile>({ method: 'GET', address });
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
