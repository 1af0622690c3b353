// The app, under Pyodide. Requests are taken one at a time, and each is stored before it is answered.

import { Conflict, openShelf } from "./shelf.js";
import sizes from "./sizes.js";

const DOWNLOADING = 0.8; // of the progress bar
const NEWLINE = 10;
const here = (name) => new URL(name, import.meta.url).href;
let queue, pyodide, bridge, shelf;

/** Pyodide fetches its own files, and says nothing of their progress or of a failure. */
function watchDownloads() {
  const plainFetch = self.fetch.bind(self);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  function transform(chunk, onward) {
    received += chunk.length;
    postMessage({ progress: (DOWNLOADING * received) / total });
    onward.enqueue(chunk);
  }
  self.fetch = async (address, options) => {
    const response = await plainFetch(address, options).catch(fail);
    if (!response.ok) fail();
    const counted = response.body.pipeThrough(new TransformStream({ transform }));
    const stream = String(address).endsWith(".data") ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    const content = await new Response(stream).arrayBuffer().catch(fail);
    // Not every host knows this type, and the browser insists on it.
    return new Response(content, { headers: String(address).endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {} });
  };
}

function fail(fault) {
  postMessage({ notice: "failed" });
  throw fault ?? new Error("a download failed");
}

/** What `heaped` in packing.py wrote. */
function unpack(heap, folder) {
  let at = heap.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(heap.subarray(0, at)))) {
    pyodide.FS.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    pyodide.FS.writeFile(`${folder}/${name}`, heap.subarray(at, (at += size)));
  }
}

async function start(settings) {
  watchDownloads();
  const archive = fetch(here("app.data")).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([import("./runtime/pyodide.js"), import("./runtime/pyodide.asm.js")]);
  pyodide = await loadPyodide({ indexURL: here("runtime/"), stdLibURL: here("runtime/python.data"), createPyodideModule, env: { XDG_CACHE_HOME: "/app/cache" } });
  unpack(new Uint8Array(await archive), "/app");
  postMessage({ progress: 0.9 });
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/app')");
  bridge = pyodide.pyimport("chemforest.web.site.bridge").Bridge(settings.static, settings.lang);
  shelf = await openShelf(`chemforest ${settings.site}`).catch(() => postMessage({ notice: "refused" }));
}

function inJavaScript(value) {
  const converted = value.toJs();
  value.destroy();
  return converted;
}

async function answer(request) {
  for (const file of (await shelf?.news()) ?? []) put(file);
  const { method, address, type, body } = request;
  const [status, headers, content, ended, redirected] = inJavaScript(await bridge.send(method, address, type, new Uint8Array(body)));
  const changed = inJavaScript(bridge.changes()).map(([name, content, modified]) => ({ name, content, modified }));
  try {
    if (changed.length) await shelf?.keep(changed);
  } catch (fault) {
    for (const file of await shelf.asStored(changed)) put(file);
    // Another tab got in first. The request is taken again after its change, as a server would take it.
    if (fault instanceof Conflict) return answer(request);
    return { trouble: "full" };
  }
  return { status, headers, body: content, address: ended, redirected };
}

function put({ name, content, modified }) {
  bridge.put(name, content, modified);
}

self.addEventListener("message", ({ data }) => {
  if (data.start) {
    queue = start(data.start).catch(fail);
    return;
  }
  queue = queue.then(async () => {
    const reply = await answer(data).catch((fault) => {
      console.error(fault);
      return { trouble: "broken" };
    });
    postMessage({ id: data.id, ...reply });
  });
});
