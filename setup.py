"""Compiles the engines and built-in AIs with mypyc. All else is in pyproject.toml.

TOURNEY_COMPILE=0 skips compiling. TOURNEY_COMPILE=1 makes a missing C compiler an error.
"""

import ast
import atexit
import hashlib
import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

# Each library is translated as a whole program. mypyc's `separate` mode would check every
# attribute for being defined at every read, which is slower both to compile and to play.
LIBRARIES = {
    "tourney.bloodbowl_engine": [
        "bloodbowl/state",
        "bloodbowl/rules",
        "bloodbowl/odds",
        "bloodbowl/ai",
        "bloodbowl/evaluation",
        "bloodbowl/learning",
        "bloodbowl/protocol/words.py",
        "bloodbowl/protocol/messages.py",
        "bloodbowl/protocol/states.py",
    ],
    "tourney.football_engine": [
        "chance.py",  # football draws far more numbers than Blood Bowl does
        "network.py",
        "football/state",
        "football/physics",
        "football/laws",
        "football/evaluation",
        "football/ai",
        "football/learning",
    ],
}
INTERPRETED = {"__init__.py", "parameters.py"}
MYPY_FLAGS = [
    "--config-file=",
    "--ignore-missing-imports",
    "--follow-imports=silent",
    "--no-site-packages",
]
# mypyc's checks for errors make a one-line function look too long for GCC to inline.
SAME_RESULTS_SOONER = ["--param=max-inline-insns-auto=60", "-fno-math-errno", "-fno-trapping-math"]
# Fused multiply-adds would round differently from Python, and so change results.
# Python's own flags include -Wall, whose checks double the time that GCC takes over these files.
C_FLAGS = {
    "unix": ["-ffp-contract=off", *SAME_RESULTS_SOONER, "-Wno-all", "-Wno-error"],
    "msvc": ["/fp:strict"],
}
DATA = {f"tourney.data.{folder}": folder for folder in ("rosters", "rulesets", "drills")}
# What comes before a docstring in mypyc's C: of a function or method, and of a class
DOC_SLOTS = [
    r"\(PyCFunction\)CPyPy_(?P<name>\w+),\s+[\w |]+, PyDoc_STR\(",
    r"PyTypeObject CPyType_(?P<name>\w+)_template_ = \{[^}]*?\.tp_doc = PyDoc_STR\(",
]
# In mypyc's C, the starts of the functions that import a module, or only convert Python's values
PLUMBING = re.compile(
    r"^(?=char CPyDef_\w+__top_level__\(void\) \{|PyObject \*CPyPy_.*\{$|static int\n\w+_set_"
    r"|(?:static )?(?:int|PyObject \*) ?CPy(?:Exec|Init)\w+\(.*\)$)",
    re.MULTILINE,
)
UNOPTIMISED = '#if __GNUC__ && !__clang__\n__attribute__((optimize("O0")))\n#endif\n'
# mypyc does not say that an index is seldom out of range. So GCC takes a loop with a few indices
# for one that soon fails, and neither inlines in it nor keeps its variables in registers.
INDEX_TEST = re.compile(r"(= \(uint64_t\)\w+ < \(uint64_t\)\w+;\n    if )(\(\w+\))")
WANTED = os.environ.get("TOURNEY_COMPILE")

# Whatever an earlier build left behind must not get into this one.
FRESH = Path(tempfile.mkdtemp(prefix="tourney-build-"))
atexit.register(shutil.rmtree, FRESH, ignore_errors=True)


def modules(places: list[str]) -> list[str]:
    paths = [Path("tourney", place) for place in places]
    found = (file for path in paths for file in ([path] if path.is_file() else path.rglob("*.py")))
    return sorted(file.as_posix() for file in found if file.name not in INTERPRETED)


def docstrings(files: list[str]) -> dict[str, str]:
    """Those of the classes, methods and functions in `files`, by mypyc's names for them."""
    from mypyc.namegen import NameGenerator

    dotted = {file: file.removesuffix(".py").replace("/", ".") for file in files}
    names = NameGenerator([list(dotted.values())])
    found = {}
    for file, module in dotted.items():
        nodes = [("", node) for node in ast.parse(Path(file).read_bytes()).body]
        for prefix, node in nodes:  # it grows as it is read
            if isinstance(node, ast.ClassDef):
                nodes += [(f"{node.name}.", member) for member in node.body]
            if isinstance(node, ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
                found[names.private_name(module, prefix + node.name)] = ast.get_docstring(node)
    return found


def amend(source: Path, files: list[str]) -> None:
    """Give mypyc's C its docstrings, and spare GCC from optimising the half that is plumbing."""
    text = with_docstrings(source.read_text(encoding="utf-8"), files)
    text = INDEX_TEST.sub(r"\1(likely\2)", text)
    source.write_text(PLUMBING.sub(UNOPTIMISED, text), encoding="utf-8")


def with_docstrings(text: str, files: list[str]) -> str:
    """mypyc keeps only signatures. This adds the docstrings to its C, so that `help()` has them."""
    from mypyc.codegen.cstring import c_string_initializer

    known = docstrings(files)

    def documented(slot: re.Match[str]) -> str:
        if slot["name"] not in known:
            return slot[0]
        signature = "" if slot["doc"] == "NULL" else slot["doc"]
        return slot["before"] + signature + c_string_initializer(known[slot["name"]].encode())

    for place in DOC_SLOTS:
        text = re.sub(rf'(?P<before>{place})(?P<doc>NULL|"(?:[^"\\]|\\.)*")', documented, text)
    return text


class Compile(build_ext):
    """Compiles everything or nothing. An editable install stays interpreted, so edits count."""

    def build_extensions(self) -> None:
        if not self._has_compiler():
            if WANTED == "1":
                sys.exit(
                    "tourney: TOURNEY_COMPILE=1, but no C compiler with Python's headers works."
                )
            print("tourney: no C compiler works here, so the engines will be interpreted.")
            self.extensions = []
            return
        from mypyc.build import mypycify

        self.extensions = []
        for library, places in LIBRARIES.items():
            made = mypycify(
                [*MYPY_FLAGS, f"--cache-dir={FRESH / 'mypy'}", *modules(places)],
                group_name=library,
                opt_level="2",
                debug_level="0",
                target_dir=str(FRESH / library),
            )
            amend(Path(made[0].sources[0]), modules(places))
            self.extensions += made
        for extension in self.extensions:
            flags = C_FLAGS.get(self.compiler.compiler_type, [])
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
            extension._needs_stub = False
        self.extensions.sort(key=lambda each: -os.path.getsize(each.sources[0]))  # noqa: PTH202
        self.parallel = os.cpu_count()
        super().build_extensions()
        stamp = {
            file.removeprefix("tourney/"): hashlib.sha256(Path(file).read_bytes()).hexdigest()
            for places in LIBRARIES.values()
            for file in modules(places)
        }
        Path(self.build_lib, "tourney", "compiled.json").write_text(json.dumps(stamp))

    def run(self) -> None:
        if self.editable_mode or self.inplace:
            self.extensions = []
        else:
            super().run()

    def get_source_files(self) -> list[str]:
        return []

    def _has_compiler(self) -> bool:
        probe = FRESH / "probe.c"
        probe.write_text("#include <Python.h>\n")
        try:
            self.compiler.compile([str(probe)], output_dir=str(FRESH))
        except (CCompilerError, ExecError, PlatformError):
            return False
        return True


setup(
    # A stand-in: pip runs this file several times, and mypyc should translate only once.
    ext_modules=[] if WANTED == "0" else [Extension("tourney.compiled", [])],
    cmdclass={"build_ext": Compile},
    options={"build": {"build_base": str(FRESH / "build")}},
    packages=[*find_namespace_packages(include=["tourney*"], exclude=["*.__pycache__"]), *DATA],
    package_dir=DATA,
    package_data={"": ["py.typed", "*.json", "*.html", "*.css", "*.js", "*.svg", "*.toml", "*.txt"]}
    | {package: ["**/*.toml", "**/*.json"] for package in DATA},
    include_package_data=False,
)
