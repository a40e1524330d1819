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

export const storeFile = (key: string, file: File) => transact((store) => store.put(file, key));

export const storedFile = (key: string) => transact<File | undefined>((store) => store.get(key));

export async function forgetFilesExcept(needed: string[]): Promise<void> {
  for (const key of (await transact((store) => store.getAllKeys())) as string[]) {
    const isOld = Number.parseInt(key, 10) < Date.now() - GRACE;
    if (isOld && !needed.includes(key)) await transact((store) => store.delete(key));
  }
}
