// What runs in the Python of an installed package. Each script writes JSON to the file that its first argument names,
// since a package may print anything.

/** Of the distribution that the second argument names: its version, requirements and programs. */
export const DESCRIBE = String.raw`
import json, sys
from importlib import metadata

dist = metadata.distribution(sys.argv[2])
programs = {each.name: each.value for each in dist.entry_points if each.group == "console_scripts"}
json.dump({
    "version": dist.version,
    "requires": dist.requires or [],
    "programs": programs,
    "home": str(dist.locate_file("")),
    "files": [file.as_posix() for file in dist.files or []],
    "versions": {each.metadata["Name"]: each.version for each in metadata.distributions() if each.metadata["Name"]},
}, open(sys.argv[1], "w"))
`;

/** Follows imports from the modules in the further arguments, by reading them. None of the package's code runs. */
export const TRACE = String.raw`
import ast, importlib.util, json, sys
from importlib import metadata

def modules_of(dist):
    for file in dist.files or []:
        if file.suffix in (".py", ".so", ".pyd") and file.parts[0] != "..":
            parts = [*file.parts[:-1], file.name.split(".")[0]]
            yield ".".join(parts[:-1] if parts[-1] == "__init__" else parts), file

own = {name: file for name, file in modules_of(metadata.distribution(sys.argv[2])) if file.suffix == ".py"}
tops = {name.split(".")[0] for name in own}
providers = {name: dist.metadata["Name"] for dist in metadata.distributions() for name, _ in modules_of(dist)}
GUARDS = tuple(getattr(ast, name) for name in ("Try", "TryStar", "If", "With", "Match") if hasattr(ast, name))

def imports_in(node, package, guarded):
    if isinstance(node, ast.Import):
        yield from ((alias.name, guarded) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((base + "." + alias.name, guarded) for alias in node.names)
    for child in ast.iter_child_nodes(node):
        yield from imports_in(child, package, guarded or isinstance(node, GUARDS))

def lineage(name):
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]

limit, seen, uses = int(sys.argv[3]), {}, []
queue = [(each, False) for entry in sys.argv[4:] for each in lineage(entry)]
for name, guarded in queue:
    if name not in own or (name in seen and (guarded or not seen[name])) or len(seen) >= limit:
        continue
    seen[name], file = guarded, own[name]
    try:
        package = name if file.name == "__init__.py" else name.rpartition(".")[0]
        found = list(imports_in(ast.parse(file.read_binary()), package, guarded))
    except Exception:
        continue  # Importing it shows what is wrong.
    for target, is_guarded in found:
        top = target.split(".")[0]
        provider = next((providers[each] for each in reversed(lineage(target)) if each in providers), None)
        if any(each in own for each in lineage(target)):
            queue += [(each, is_guarded) for each in lineage(target)]
        elif provider or not (top in tops or importlib.util.find_spec(top)):
            uses.append({"name": provider or top, "file": file.as_posix(), "isInstalled": bool(provider), "isGuarded": is_guarded})

modules = [{"name": name, "file": own[name].as_posix(), "isGuarded": guarded} for name, guarded in seen.items()]
json.dump({"modules": modules, "uses": uses}, open(sys.argv[1], "w"))
`;

/** Imports the modules in the further arguments, in their order, and lists those that fail. */
export const LOAD = String.raw`
import importlib, json, os, sys, traceback

out, names, failures = sys.argv[1], sys.argv[2:], []
del sys.argv[1:]
for name in names:
    if any(name.startswith(failure["module"] + ".") for failure in failures):
        continue
    try:
        importlib.import_module(name)
    except SystemExit:
        pass  # It chose to end, and starting it will show why.
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if "importlib" not in frame.filename]
        lines = traceback.format_list(frames[-2:]) + traceback.format_exception_only(type(error), error)
        failures.append({"module": name, "error": "".join(lines)})
with open(out, "w") as file:
    json.dump(failures, file)
os._exit(0)  # A thread that an import has started would keep it running.
`;
