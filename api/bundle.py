"""Joins the client's modules into one script, as the server hands them out.

A browser asks a host for six files at a time, so over a hundred modules would take seconds on a
slow line. Each module becomes a function that gives its exports, and keeps its lines as they are.
"""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

import msgspec

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export) .*|\bimport\.meta\b", re.MULTILINE)
_LOADER = """"use strict";
const $modules = new Map();
const $loaded = new Map();
async function $load(name) {
  if (!$modules.has(name)) throw new DOMException(`There is no ${name}`, "NotFoundError");
  const $import = (path) => $load(new URL(path, `file:///${name}`).pathname.slice(1));
  if (!$loaded.has(name)) $loaded.set(name, $modules.get(name)($import));
  return $loaded.get(name);
}
export { $load as load }; // for the console
"""


class Joined(NamedTuple):
    script: str
    source_map: bytes


def _as_function(name: str, source: str) -> str:
    def load(found: re.Match[str]) -> str:
        names = (found[1] or "{}").replace(" as ", ": ")
        return f'const {names} = await $import("{found[2]}");'

    exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(load, source))
    if found := _UNSUPPORTED.search(body):
        raise ValueError(
            f"{name} has `{found[0]}`. A module may only import names in braces, "
            "and export a const, a function or a class where it is declared."
        )
    body = re.sub(r"(?<![\w$.])import\(", "$import(", body)
    return f'$modules.set("{name}", async ($import) => {{\n{body}\nreturn {{ {exports} }};\n}});\n'


def _imports(name: str, source: str) -> list[str]:
    folder = posixpath.dirname(name)
    return [posixpath.normpath(posixpath.join(folder, path)) for _, path in _IMPORT.findall(source)]


def join(modules: Mapping[str, str], entry: str, sources_at: str) -> Joined:
    """A script that runs `entry`. The modules are given by their paths."""
    # Modules that import each other would wait for ever. This raises an error that names them.
    TopologicalSorter({name: _imports(name, text) for name, text in modules.items()}).prepare()
    script, sections = _LOADER, []
    for name, source in modules.items():
        line_for_line = "AAAA" + ";AACA" * source.count("\n")
        own = {"version": 3, "sources": [sources_at + name], "names": [], "mappings": line_for_line}
        sections.append({"offset": {"line": script.count("\n") + 1, "column": 0}, "map": own})
        script += _as_function(name, source)
    script += f'$load("{entry}").catch(reportError);\n'
    return Joined(script, msgspec.json.encode({"version": 3, "sections": sections}))
