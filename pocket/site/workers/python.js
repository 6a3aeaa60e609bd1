// Starts Python in a worker, with the site's bundles as its files.

const HOME = "/playledger";

/** @type {(name: string) => Promise<Uint8Array>} */
async function contentOf(name) {
  const response = await fetch(`../python/${name}.bundle`);
  if (!response.ok) throw new Error(`The bundle ${name} is missing`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(python: any, bundle: Uint8Array) => void} A line of JSON lists what follows it. */
function unpack({ FS }, bundle) {
  let start = bundle.indexOf(10) + 1;
  const folders = new Set();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    const file = `${HOME}/${path}`;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(file, bundle.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** @type {(python: any, bundle: string) => Promise<void>} */
export const install = async (python, bundle) => unpack(python, await contentOf(bundle));

/** @type {(bundles: string[]) => Promise<any>} */
export async function startPython(bundles) {
  const contents = Promise.all(bundles.map(contentOf));
  const folder = new URL("../python/", location.href).href;
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const python = await loadPyodide({
    indexURL: folder,
    lockFileContents: await (await fetch(`${folder}pyodide-lock.json`)).json(),
    env: { PYTHONPATH: HOME, PYTHONDONTWRITEBYTECODE: "1" },
  });
  for (const content of await contents) unpack(python, content);
  python.pyimport("importlib").invalidate_caches();
  return python;
}
