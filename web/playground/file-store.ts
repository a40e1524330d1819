// The user's models and images in the browser's storage. They are too large for a draft's own
// record, which names them by key.

const DATABASE = "hedgehog";
const VERSION = 1;
const STORE = "files";

/** A file that no draft names stays this long, for the tabs and the history that may still. */
const GRACE = 7 * 24 * 60 * 60 * 1000;

let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Resolves once the change is made. Rejects if storage is blocked or full. */
async function transact<Result>(ask: (store: IDBObjectStore) => IDBRequest<Result>) {
  database ??= open();
  const transaction = (await database).transaction(STORE, "readwrite");
  const request = ask(transaction.objectStore(STORE));
  return new Promise<Result>((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** It starts with the time, from which `forgetFilesExcept` tells a file's age. */
export const newFileKey = () => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** WebKit will not store a File in a private window, nor always elsewhere, but takes its bytes. */
interface FileBytes {
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

export async function storeFile(key: string, file: File): Promise<void> {
  const put = (value: File | FileBytes) => transact((store) => store.put(value, key));
  const { name, type } = file;
  await put(file).catch(async () => put({ name, type, bytes: await file.arrayBuffer() }));
}

export async function storedFile(key: string): Promise<File | undefined> {
  const stored = await transact<File | FileBytes | undefined>((store) => store.get(key));
  if (!stored || stored instanceof File) return stored;
  return new File([stored.bytes], stored.name, { type: stored.type });
}

export async function forgetFilesExcept(needed: string[]): Promise<void> {
  for (const key of (await transact((store) => store.getAllKeys())) as string[]) {
    const isOld = Number.parseInt(key, 10) < Date.now() - GRACE;
    if (isOld && !needed.includes(key)) await transact((store) => store.delete(key));
  }
}
