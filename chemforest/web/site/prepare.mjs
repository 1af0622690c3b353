// Run by Node while the site is built: has Pyodide turn FOLDER/source.zip into FOLDER/prepared.zip.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const folder = argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { XDG_CACHE_HOME: "/app/cache" } });
pyodide.unpackArchive(new Uint8Array(await readFile(join(folder, "source.zip"))), "zip", { extractDir: "/app" });
await pyodide.runPythonAsync(`
import sys
already_imported = set(sys.modules)
sys.dont_write_bytecode = True
sys.path.insert(0, "/app")
from chemforest.web.site.preparing import prepare
await prepare("/app", "/prepared.zip", already_imported)
`);
await writeFile(join(folder, "prepared.zip"), pyodide.FS.readFile("/prepared.zip"));
