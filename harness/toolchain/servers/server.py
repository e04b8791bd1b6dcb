"""Runs main.py once for each request, in a fork of this interpreter."""
import ast
import atexit
import gc
import importlib
import os
import sys
import types


def load_libraries(tree: ast.Module) -> None:
    """The program's own modules are left alone: they may read the lake."""
    for node in ast.walk(tree):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            try:
                importlib.import_module(name)
            except ImportError:
                pass


def run(code: types.CodeType) -> int:
    """Ends as the interpreter would, but for freeing its libraries."""
    sys.path[0] = os.getcwd()
    sys.argv = ["main.py"]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath("main.py")
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as end:
        status = 0 if repr(end.code) in ("None", "0", "False") else 1
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if threading and thread is not threading.current_thread():
            if not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    vars(main).clear()  # which closes its files
    if sys.__stdout__ and not sys.__stdout__.closed:
        sys.__stdout__.flush()
    return status


def serve() -> None:
    with open("main.py", "rb") as file:
        tree = ast.parse(file.read(), "main.py")
    code = compile(tree, "main.py", "exec")
    load_libraries(tree)
    if hasattr(gc, "freeze"):  # or a child's collector would copy every page
        gc.freeze()
    requests = os.open(".warm/requests", os.O_RDONLY)
    replies = os.open(".warm/replies", os.O_WRONLY)
    os.write(replies, b"0")
    while os.read(requests, 1):
        child = os.fork()
        if child == 0:
            status = 1
            try:
                status = run(code)
            finally:
                os._exit(status)
        os.write(replies, b"1" if os.waitpid(child, 0)[1] else b"0")


serve()
