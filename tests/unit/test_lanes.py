"""The sandbox's queue, with jobs that only pretend to use fuel."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest

from webapp.sandbox.client import FULL_FUEL, _make_lanes
from webapp.sandbox.lanes import BusyError, Lane, Lanes
from webapp.sandbox.runtime import OutOfFuelError


class Endless:
    """Holds a lane that has all the fuel until it is released."""

    def __init__(self):
        self.arrived, self.released = threading.Semaphore(0), threading.Event()

    def __call__(self, fuel):
        self.arrived.release()
        if fuel == 100:
            self.released.wait()
        raise OutOfFuelError


def lanes_for(most_jobs):
    return Lanes(Lane(100, 1), [Lane(1, 1), Lane(10, 1), Lane(100, 1)], most_jobs)


def needing(needed, allowances):
    def job(fuel):
        allowances.append(fuel)
        if fuel < needed:
            raise OutOfFuelError
        return nullcontext("done")

    return job


def test_a_quiet_server_runs_a_long_job_only_once():
    allowances = []
    assert lanes_for(5).run(needing(50, allowances)) == "done"
    assert allowances == [100]


def test_a_lone_job_has_all_the_fuel_and_the_priority_of_the_server():
    def job(fuel):
        return nullcontext((fuel, os.nice(0)))

    lanes = _make_lanes()
    assert [lanes.run(job), lanes.run(job)] == [(FULL_FUEL, os.nice(0))] * 2


def test_shorter_jobs_pass_endless_ones():
    lanes, endless, allowances = lanes_for(9), Endless(), []
    with ThreadPoolExecutor(5) as students:
        stuck = [students.submit(lanes.run, endless) for _ in range(5)]
        endless.arrived.acquire()
        assert lanes.run(needing(5, allowances)) == "done"
        assert not any(job.done() for job in stuck)
        endless.released.set()
    assert allowances == [1, 10]
    assert all(isinstance(job.exception(), OutOfFuelError) for job in stuck)


def test_a_full_queue_refuses_a_job_and_later_has_room_again():
    lanes, endless = lanes_for(1), Endless()
    with ThreadPoolExecutor(1) as student:
        student.submit(lanes.run, endless)
        endless.arrived.acquire()
        with pytest.raises(BusyError):
            lanes.run(needing(1, []))
        endless.released.set()
    assert lanes.run(needing(1, [])) == "done"
