"""The one way in which the rest of the app uses the sandbox."""

import json
import os
import threading
from typing import Any

from pydantic import BaseModel, ValidationError

from webapp.limits import MAX_MEMORY_BYTES, MAX_WAITING_RUNS
from webapp.sandbox.lanes import Lane, Lanes
from webapp.sandbox.runtime import OutOfFuelError, OutOfStackError, Runtime, TrapError

# A unit of fuel is about one WebAssembly instruction, and a core uses five to ten billion a second.
SHORT_FUEL, MEDIUM_FUEL, FULL_FUEL = 1_000_000_000, 10_000_000_000, 60_000_000_000


class StoppedError(Exception):
    """The job gave no usable reply. The text is a sentence for the student."""


class _Sandbox:
    """It starts on first use, so that a server which forks has threads in each process."""

    def __init__(self) -> None:
        self.starting = threading.Lock()
        self.parts: tuple[Runtime, Lanes] | None = None

    def started(self) -> tuple[Runtime, Lanes]:
        with self.starting:
            if not self.parts:
                lanes = _make_lanes()
                self.parts = Runtime(lanes.threads), lanes
            return self.parts


def _make_lanes() -> Lanes:
    cores = int(os.environ.get("RECURSION_LAB_RUN_CORES") or os.process_cpu_count() or 1)
    half = max(1, cores // 2)
    shared = [Lane(SHORT_FUEL, cores), Lane(MEDIUM_FUEL, half, 5), Lane(FULL_FUEL, half, 10)]
    return Lanes(Lane(FULL_FUEL, 1), shared, MAX_WAITING_RUNS)


_SANDBOX = _Sandbox()


def start_in_background() -> None:
    """The first start on a machine compiles the guest, which takes some seconds."""
    if not is_ready() and not _SANDBOX.starting.locked():
        threading.Thread(target=_SANDBOX.started, daemon=True).start()


def is_ready() -> bool:
    return _SANDBOX.parts is not None


def ask[Reply: BaseModel](
    job: str, request: dict[str, Any], shape: type[Reply], most_fuel: int = FULL_FUEL
) -> Reply:
    """Runs a module of `webapp.tracing.jobs` in a fresh guest. The reply must fit `shape`."""
    runtime, lanes = _SANDBOX.started()
    text = json.dumps(request)
    try:
        reply = lanes.run(lambda fuel: runtime.run(job, text, min(fuel, most_fuel)))
        return shape.model_validate_json(reply)
    except OutOfFuelError as trap:
        raise StoppedError(
            "The program reached the limit on work for one run, so it was stopped. "
            "Look for a calculation that is enormous or never ends."
        ) from trap
    except OutOfStackError as trap:
        raise StoppedError(
            "The program's calls or data were nested past the depth limit, so it was stopped."
        ) from trap
    except (TrapError, ValidationError) as trap:
        raise StoppedError(
            f"The program needed more than {MAX_MEMORY_BYTES // 2**20} MB of memory, or something "
            "that is not available here, such as a file or the network."
        ) from trap
