// Compiles modules with Pyodide's Python. It reads JSON sources by path from standard input, and
// writes their bytecode in hex. The argument is Python's level of optimisation.

import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Without each instruction's columns, the bytecode is a quarter smaller.
const env = { PYTHONNODEBUGRANGES: "1" };
const [python, sources] = await Promise.all([loadPyodide({ env }), text(process.stdin)]);
const compileAll = python.runPython(`
import gc, importlib.util, json, marshal

UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
gc.disable()

def compile_all(sources, optimize):
    return json.dumps({
        path: (UNCHECKED + marshal.dumps(compile(source, path, "exec", optimize=optimize))).hex()
        for path, source in json.loads(sources).items()
    })

compile_all
`);
process.stdout.write(compileAll(sources, Number(process.argv[2])));
