"""Threads, signals and forks."""

import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import puzzles

# So long that only a hang reaches it.
PATIENCE = 600
RANDOM = np.random.default_rng(1)
NOISE = RANDOM.integers(1, 10, (1200, 1200), dtype=np.uint8)
FAR = (1199, 1199)
unix = pytest.mark.skipif(os.name != "posix", reason="it needs timers and forks")


def test_threads_search_and_change_one_map_at_once():
    costs = NOISE[:60, :60].copy()
    # The new obstacles lie behind a wall, so every answer stays the same.
    costs[40] = 0
    ground = puzzles.Map(costs=costs)
    eight, four = (puzzles.Map(costs=costs, moves=moves).distances((0, 0)) for moves in (8, 4))

    def work(turn):
        goal = (turn % 40, turn % 60)
        ground.add_obstacles([(50, turn % 60)])
        assert ground.route((0, 0), goal).cost == pytest.approx(eight[goal])
        assert ground.route((0, 0), goal, moves=4).cost == pytest.approx(four[goal])
        assert ground.route_costs((0, 0), [goal]) == pytest.approx(eight[goal])
        np.testing.assert_allclose(ground.distances((0, 0)), eight)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(90), timeout=PATIENCE))


@unix
def test_python_goes_on_during_a_call(tmp_path):
    # Only this thread can fill the pipe that the other is waiting on.
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(puzzles.Map.read, pipe)
        pipe.write_text("S.G\n")
        assert reading.result(PATIENCE).route().length == 2


LONG_CALLS = {
    "route": lambda ground: ground.route((0, 0), FAR, via=[FAR, (0, 0)] * 10**4),
    "route_costs": lambda ground: ground.route_costs(*RANDOM.integers(1200, size=(2, 10**5, 2))),
    "seat": lambda _: puzzles.seat(NOISE[:200, :200] > 1, "distance=2.5", time_limit=1e6),
}


def interrupt(call, first=lambda: None):
    """Presses Ctrl+C during `call`. The function `first` runs before that, while the call goes on."""

    def handle(*_):
        first()
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, handle)
    with pytest.raises(KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_REAL, 0.5)
        call()
    signal.signal(signal.SIGALRM, before)


@unix
@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_stops_a_call_that_would_take_hours(call):
    ground = puzzles.Map(costs=NOISE)
    interrupt(lambda: LONG_CALLS[call](ground))
    # A change waits for every search, so this shows that the work has ended too.
    ground.add_obstacles([(0, 1)])
    assert ground.route((0, 0), (0, 1)) is None


@unix
def test_a_change_that_is_interrupted_while_it_waits_is_not_made():
    ground = puzzles.Map(costs=NOISE)
    interrupt(
        lambda: LONG_CALLS["route"](ground),
        first=lambda: interrupt(lambda: ground.add_obstacles([(0, 1)])),
    )
    ground.add_obstacles([(1, 0)])
    assert np.isinf(ground.route_costs((0, 0), [(0, 1), (1, 0)])).tolist() == [False, True]


def change_in_a_fork(ground):
    """What a forked process says after it has blocked a cell of the map that it inherits."""

    def work():
        try:
            ground.add_obstacles([(0, 1)])
            sender.send(ground.why_not((0, 0), (0, 1)).reason)
        except RuntimeError as error:
            sender.send(str(error))

    receiver, sender = multiprocessing.Pipe(duplex=False)
    multiprocessing.get_context("fork").Process(target=work, daemon=True).start()
    assert receiver.poll(PATIENCE)
    return receiver.recv()


@unix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_map_that_was_in_use_at_a_fork_says_so():
    ground, said = puzzles.Map(costs=NOISE), []
    ground.add_obstacles([(5, 5)])
    assert change_in_a_fork(ground) == "goal_unsafe"
    interrupt(lambda: LONG_CALLS["route"](ground), lambda: said.append(change_in_a_fork(ground)))
    assert "forked while the map was in use" in said[0]


def search_in_parallel(ground):
    costs = ground.route_costs([(row, 0) for row in range(40)], [(row, 9) for row in range(40)])
    return costs.tolist(), puzzles.seat(NOISE[:300, :300] > 1).students


@unix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_search_too():
    ground = puzzles.Map(costs=NOISE[:50, :50])
    expected = search_in_parallel(ground)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map_async(search_in_parallel, [ground] * 2).get(PATIENCE) == [expected] * 2
