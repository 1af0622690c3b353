// The learner's files in IndexedDB, shared by every tab.
// Each is { name, content, modified, revision }. A deleted one stays without content, so that other tabs hear of it.

export class Conflict extends Error {}

function result(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));
}

export async function openShelf(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" }).createIndex("revision", "revision");
  const database = await result(opening);
  let seen = 0;
  const unseen = (files) => files.index("revision").getAll(IDBKeyRange.lowerBound(seen, true));
  const forReading = () => database.transaction("files").objectStore("files");

  return {
    /** What has been stored since this tab last looked. */
    async news() {
      const files = await result(unseen(forReading()));
      seen = files.at(-1)?.revision ?? seen;
      return files;
    },

    /** Stores all of them or none. Throws Conflict if another tab has stored anything since `news`. */
    async keep(changed) {
      const transaction = database.transaction("files", "readwrite", { durability: "strict" });
      const files = transaction.objectStore("files");
      if ((await result(unseen(files))).length) throw new Conflict();
      for (const file of changed) files.put({ ...file, revision: seen + 1 });
      await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
      seen += 1;
    },

    /** These files as they are stored, for going back to. */
    asStored(changed) {
      const files = forReading();
      return Promise.all(changed.map(async ({ name }) => (await result(files.get(name))) ?? { name, modified: 0 }));
    },
  };
}
