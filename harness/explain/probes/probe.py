"""Runs the program in .draft; patches.hpp says what a probe does."""
import os
import signal

with open(".probe", "rb") as settings:
    _, steps_left, traced_steps, sample_ms = map(int, settings.read().split())
current = 0
traced = set()


def tell(statement: int) -> None:
    os.write(2, b"@%d\n" % statement)


def step(statement: int) -> None:
    global current, steps_left
    current = statement
    steps_left -= 1
    if steps_left >= traced_steps:
        return
    if statement not in traced:
        tell(statement)
    traced.add(statement)
    if steps_left < 0:
        os._exit(3)


with open(".draft", "rb") as draft:
    program = compile(draft.read(), "main.py", "exec")
signal.signal(signal.SIGPROF, lambda *_: tell(current))
signal.setitimer(signal.ITIMER_PROF, sample_ms / 1000, sample_ms / 1000)
exec(program, {"__name__": "__main__", "__file__": __file__,
               "swanlake_step": step})
