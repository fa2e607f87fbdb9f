// The app's database, behind its back. Benchmarks use this too, so it imports nothing of Vitest's.

/** The app must have opened the database. For a store whose records do not hold their keys, give `[record, key]` pairs. */
export const putRecords = (page, store, records) =>
  page.evaluate(
    ([name, json]) =>
      new Promise((resolve) => {
        indexedDB.open('last-word').onsuccess = ({ target: { result: db } }) => {
          const saving = db.transaction(name, 'readwrite');
          const target = saving.objectStore(name);
          for (const each of JSON.parse(json)) target.put(...(target.keyPath ? [each] : each));
          saving.oncomplete = () => resolve(true);
          db.close();
        };
      }),
    [store, JSON.stringify(records)],
  );
