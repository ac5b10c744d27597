"""Compile the rules and the search with Cython. Without a C compiler they install as plain Python."""

import os
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

compiled = runpy.run_path("src/cassino/_compiled.py")
SOURCES: dict[str, Path] = compiled["sources"]()
DIGEST: str = compiled["digest"]()
BUILD_PACKAGE = f"cassino._native.{DIGEST}"
# Cython's own support code, which would otherwise be nine tenths of every module.
SUPPORT = f"{BUILD_PACKAGE}.{compiled['SUPPORT']}"

DIRECTIVES = {
    "language_level": 3,
    # C types come from the .pxd files and inference; the annotations are for mypy.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}


class BuildExtensions(build_ext):
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = os.cpu_count()

    def build_extensions(self) -> None:
        if self._can_compile():
            self._translate()
            super().build_extensions()

    def _can_compile(self) -> bool:
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text("#include <Python.h>\n")
        try:
            self.compiler.compile([str(probe)], output_dir=self.build_temp)
        except (CCompilerError, ExecError, PlatformError):
            return False
        return True

    def _translate(self) -> None:
        """Under the modules' own names, by which they find each other."""
        modules = [Extension(name, [os.path.relpath(path)]) for name, path in SOURCES.items()]
        translated = cythonize(
            [*modules, Extension(SUPPORT, [])],
            shared_utility_qualified_name=SUPPORT,
            build_dir=f"build/cython/{DIGEST}",  # The C names its own build's support module.
            include_path=["src"],
            compiler_directives=DIRECTIVES,
            quiet=True,
            nthreads=os.cpu_count()
            if sys.platform == "linux"
            else 0,  # Elsewhere each would rerun this file.
        )
        for extension, in_c in zip(self.extensions, translated, strict=True):
            extension.sources = in_c.sources

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            # No fused multiply-add: compiled and interpreted arithmetic must agree to the last bit.
            ext.extra_compile_args = ["-g0", "-ffp-contract=off"]
            if "-O0" not in os.environ.get("CFLAGS", ""):
                ext.extra_compile_args.append("-O3")
        super().build_extension(ext)

    def copy_extensions_to_source(self) -> None:
        for extension in self.extensions:
            Path("src", *extension.name.split(".")).parent.mkdir(parents=True, exist_ok=True)
        super().copy_extensions_to_source()


# A wheel takes all that is in the build folder, so a folder used before would bring deleted files back.
with TemporaryDirectory() as fresh:
    setup(
        ext_modules=[
            *(Extension(BUILD_PACKAGE + name.removeprefix("cassino"), [], optional=True) for name in SOURCES),
            Extension(SUPPORT, [], optional=True),
        ],
        cmdclass={"build_ext": BuildExtensions},
        options={"build": {"build_base": fresh}},
    )
