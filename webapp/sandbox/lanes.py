"""The queue of jobs, in which a short job is never stuck behind an endless one.

Nobody can tell beforehand how long a program will run. So there are several lanes, each with its
own threads and its own allowance of fuel. A job that runs out of fuel starts again in the next.

A job that finds no other has nobody to give way to, so it gets all its fuel at full priority. That
takes a lane of its own, because a thread that has lowered its priority may not raise it again.
"""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, suppress
from queue import SimpleQueue

from webapp.sandbox.runtime import THREAD_STACK_BYTES, OutOfFuelError

Job = Callable[[int], AbstractContextManager[str]]
"""Takes its allowance of fuel, and gives the guest's reply."""


class BusyError(Exception):
    """The queue is full. The text is a sentence for the student."""


class Lane:
    def __init__(self, fuel: int, threads: int, niceness: int = 0) -> None:
        self._niceness = niceness
        self.fuel = fuel
        self.threads = threads
        self._waiting: SimpleQueue[tuple[Job, Future[str]]] = SimpleQueue()
        usual_stack = threading.stack_size(THREAD_STACK_BYTES)
        for _ in range(threads):
            # These are daemons, so that Ctrl+C need not wait for an endless program.
            threading.Thread(target=self._work, daemon=True).start()
        threading.stack_size(usual_stack)

    def run(self, job: Job) -> str:
        reply: Future[str] = Future()
        self._waiting.put((job, reply))
        return reply.result()

    def _work(self) -> None:
        if sys.platform == "linux":
            # Only here can one thread give way to the others when the cores are full.
            os.nice(self._niceness)
        while True:
            job, reply = self._waiting.get()
            with ExitStack() as guest:
                try:
                    reply.set_result(guest.enter_context(job(self.fuel)))
                except Exception as error:
                    reply.set_exception(error)


class Lanes:
    def __init__(self, lone: Lane, shared: Sequence[Lane], most_jobs: int) -> None:
        """The shared lanes come in order of rising fuel."""
        self._lone = lone
        *self._shorter, self._longest = shared
        self.threads = sum(lane.threads for lane in (lone, *shared))
        self._most_jobs = most_jobs
        self._jobs_held = 0
        self._lock = threading.Lock()

    def run(self, job: Job) -> str:
        with self._lock:
            others = self._jobs_held
            if others == self._most_jobs:
                raise BusyError("Many programs are running just now, so yours must wait a moment.")
            self._jobs_held += 1
        try:
            return self._run_in_turn(job) if others else self._lone.run(job)
        finally:
            with self._lock:
                self._jobs_held -= 1

    def _run_in_turn(self, job: Job) -> str:
        for lane in self._shorter:
            with suppress(OutOfFuelError):
                return lane.run(job)
        return self._longest.run(job)
