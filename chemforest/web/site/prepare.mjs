// Run by Node while the site is built: has Pyodide compile FOLDER/source.zip into the two archives beside it.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const folder = argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { XDG_CACHE_HOME: "/app/cache", PYTHONNODEBUGRANGES: "1" } });
pyodide.unpackArchive(new Uint8Array(await readFile(join(folder, "source.zip"))), "zip", { extractDir: "/app" });
await pyodide.runPythonAsync(`
import sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from chemforest.web.site.preparing import prepare
await prepare()
`);
for (const name of ["app.data", "python.data"]) await writeFile(join(folder, name), pyodide.FS.readFile(`/${name}`));
