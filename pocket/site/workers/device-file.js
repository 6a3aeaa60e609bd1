// The database's file in IndexedDB. It is kept in blocks, so a move stores only the few that changed.

export const BLOCK = 32 * 1024;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect(/** @type {string} */ name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const store of ["blocks", "notes"]) opening.result.createObjectStore(store);
  };
  return answerTo(opening);
}

/** @type {(blocks: IDBObjectStore) => Promise<Uint8Array<ArrayBuffer>>} */
async function joined(blocks) {
  /** @type {Uint8Array[]} */
  const all = await answerTo(blocks.getAll());
  const content = new Uint8Array(all.reduce((size, block) => size + block.length, 0));
  for (const [index, block] of all.entries()) content.set(block, index * BLOCK);
  return content;
}

export class DeviceFile {
  #database;
  #owner;
  /** @type {Promise<unknown>} */
  #storing = Promise.resolve();

  /**
   * @param {IDBDatabase} database
   * @param {string} owner
   */
  constructor(database, owner) {
    this.#database = database;
    this.#owner = owner;
  }

  /**
   * Gives the file and its content. From then on, nothing that an earlier owner stores gets in.
   * @type {(name: string) => Promise<[DeviceFile, Uint8Array]>}
   */
  static async take(name) {
    const [database, owner] = [await connect(name), crypto.randomUUID()];
    const transaction = database.transaction(["blocks", "notes"], "readwrite");
    const finished = endOf(transaction);
    transaction.objectStore("notes").put(owner, "owner");
    const [content] = await Promise.all([joined(transaction.objectStore("blocks")), finished]);
    return [new DeviceFile(database, owner), content];
  }

  /** The file, and the copy from before the last migration, for when the ledger cannot start. */
  static async rescue(/** @type {string} */ name) {
    const transaction = (await connect(name)).transaction(["blocks", "notes"]);
    const copy = answerTo(transaction.objectStore("notes").get("copy"));
    return Promise.all([joined(transaction.objectStore("blocks")), copy]);
  }

  /** @type {(write: (blocks: IDBObjectStore, notes: IDBObjectStore) => void) => Promise<void>} */
  async #asOwner(write) {
    const transaction = this.#database.transaction(["blocks", "notes"], "readwrite", {
      durability: "strict",
    });
    const [finished, notes] = [endOf(transaction), transaction.objectStore("notes")];
    const owner = notes.get("owner");
    owner.onsuccess = () => {
      if (owner.result === this.#owner) write(transaction.objectStore("blocks"), notes);
      else transaction.abort();
    };
    await finished;
  }

  /**
   * It is done once the blocks are on the disk. After a failure, nothing more is stored.
   * @type {(changed: Map<number, Uint8Array>, size: number) => Promise<unknown>}
   */
  store(changed, size) {
    this.#storing = this.#storing.then(() =>
      this.#asOwner((blocks) => {
        for (const [index, block] of changed) blocks.put(block, index);
        blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK)));
      }),
    );
    return this.#storing;
  }

  keepCopy(/** @type {Uint8Array} */ content) {
    return this.#asOwner((_, notes) => notes.put(content, "copy"));
  }
}

/** @type {(transaction: IDBTransaction) => Promise<void>} */
const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
