"""Compile the rules and the search with Cython. Without a C compiler they install as plain Python."""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

compiled = runpy.run_path("src/cassino/_compiled.py")
BUILD_PACKAGE = f"cassino._native.{compiled['digest']()}"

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

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            # No fused multiply-add: compiled and interpreted arithmetic must agree to the last bit.
            ext.extra_compile_args = ["-g0", "-ffp-contract=off"]
            if "-O0" not in os.environ.get("CFLAGS", ""):
                ext.extra_compile_args.append("-O3")
        super().build_extension(ext)

    def copy_extensions_to_source(self) -> None:
        Path("src", *BUILD_PACKAGE.split(".")).mkdir(parents=True, exist_ok=True)
        super().copy_extensions_to_source()


def extensions() -> list[Extension]:
    modules = [Extension(name, [os.path.relpath(path)]) for name, path in compiled["sources"]().items()]
    translated: list[Extension] = cythonize(
        modules, build_dir="build/cython", include_path=["src"], compiler_directives=DIRECTIVES, quiet=True
    )
    for extension in translated:
        extension.name = f"{BUILD_PACKAGE}.{extension.name.rpartition('.')[2]}"
        extension.optional = True
    return translated


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildExtensions})
