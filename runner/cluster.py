"""Running a job on a Ray cluster. Only this process touches the input and the run folder."""

import logging
import os
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Any

from ..data import MedroundsError, MissingExtraError, ModelError, describe_error
from .job import Outcome, Work

logger = logging.getLogger(__name__)

Attempt = Callable[[Work], Outcome]

_RESTARTS = 2


@dataclass(frozen=True)
class RayBackend:
    """Runs a job on Ray, with one worker for each GPU, and one for each other node that offers CPUs.

    A worker that dies is started again. If it stays dead, the others take its records.

    Attributes:
        set_up: Runs once in each worker, and loads the model and indexes there.
        address: Of a running cluster. None is started.
    """

    set_up: Callable[[], Attempt]
    address: str | None = None

    def __post_init__(self) -> None:
        if not find_spec("ray"):
            raise MissingExtraError("--backend ray", "ray")

    def __call__(self, work: Iterator[Work], concurrency: int) -> Iterator[Outcome]:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        import ray
        from ray.exceptions import RayError

        address = self.address or os.environ.get("RAY_ADDRESS") or "auto"
        try:
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (ConnectionError, RayError, RuntimeError, ValueError) as error:
            raise ModelError(
                f"Cannot join a Ray cluster at {address}. Start one, or check --ray-address and its token. "
                f"({describe_error(error)[:200]})"
            ) from error
        try:
            yield from _share_out(work, self._workers(concurrency), concurrency)
        finally:
            ray.shutdown()

    def _workers(self, concurrency: int) -> list[Any]:
        import ray
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        kind: Any = ray.remote(_Worker)
        workers = []
        for node in (node for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")):
            gpus = int(node["Resources"].get("GPU", 0))
            placed = kind.options(
                num_cpus=int(node["Resources"]["CPU"]) // max(gpus, 1),
                num_gpus=min(gpus, 1),
                scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False),
                max_concurrency=concurrency,
                max_restarts=_RESTARTS,
                max_task_retries=_RESTARTS,
            )
            workers += [placed.remote(self.set_up) for _ in range(max(gpus, 1))]
        return workers


class _Worker:
    """Runs records on one node. It returns a fault that stops the run, since Ray logs what is raised."""

    def __init__(self, set_up: Callable[[], Attempt]) -> None:
        self._attempt: Attempt | ModelError
        try:
            self._attempt = set_up()
        except Exception as error:
            self._attempt = ModelError(f"A worker cannot start. {describe_error(error)}")

    def attempt(self, work: Work) -> Outcome | ModelError:
        try:
            return self._attempt if isinstance(self._attempt, ModelError) else self._attempt(work)
        except MedroundsError as error:
            return ModelError(describe_error(error))


def _share_out(work: Iterator[Work], workers: list[Any], concurrency: int) -> Iterator[Outcome]:
    """Give each piece to the idlest worker, and those of a lost worker to the others."""
    import ray
    from ray.exceptions import RayError

    load, orphans = Counter(dict.fromkeys(range(len(workers)), 0)), deque[Work]()
    running: dict[Any, tuple[int, Work]] = {}
    while load:
        while load[idlest := min(load, key=load.__getitem__)] < concurrency:
            if (piece := orphans.popleft() if orphans else next(work, None)) is None:
                break
            # A worker has no use for the other columns, which may name the patient.
            bare = replace(piece, record=replace(piece.record, cells={}, patient=""))
            running[workers[idlest].attempt.remote(bare)] = idlest, piece
            load[idlest] += 1
        if not running:
            return
        (finished,), _ = ray.wait(list(running))
        worker, piece = running.pop(finished)
        try:
            outcome = ray.get(finished)
        except RayError:
            orphans.append(piece)
            if load.pop(worker, None) is not None:
                logger.warning("A worker is lost, and %d are left.", len(load))
            continue
        if isinstance(outcome, ModelError):
            raise outcome
        if worker in load:
            load[worker] -= 1
        yield outcome
    raise ModelError("The cluster has no worker left. Start a node with CPUs, and repeat the command.")
