from scout.coach.decisions import decisions
from tools.bench.bots import in_pyodide
from tools.bench.thinking import think
from tools.harness.games import finished_game


def test_pyodide_gives_the_same_moves_and_the_same_points_as_cpython():
    made = [d for players in (2, 4) for d in decisions(finished_game(players, 1).game, 0)[:6]]
    jobs = [(task, made) for task in ("medium", "hard", "master", "review")]
    jobs.append(("explain", made[7:8]))
    for job, timed in zip(jobs, in_pyodide(jobs), strict=True):
        assert [answer for _, answer in timed] == [answer for _, answer in think(*job)]
