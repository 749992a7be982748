"""The long run of the fault harness, on a private server of its own. A loss fails an assertion."""

import argparse
import sys
import tempfile
from pathlib import Path

from forsooth.storage.local import LocalServer

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import faults


def run(crew, server):
    print(f"{crew.write_together(25)} turns from 8 processes on one thread were all kept.")
    assert {crew.race([]) for _ in range(50)} == {1}
    assert max(crew.race(crew.rng.choices(["undo", "decline"], k=4)) for _ in range(50)) <= 1
    print(
        "100 races of 16 answers committed at most once; 50 of confirmations alone, exactly once."
    )
    stored = crew.kill_in_mid_turn(100)
    print(f"100 SIGKILLs lost and doubled nothing; {stored} came after the commit.")
    spoke = crew.break_in_mid_speech(100)
    print(f"100 faults in a model's stream each left one whole turn; {spoke} had begun to speak.")
    turns = sum(crew.write_together(10, lambda: faults.crash(server)) for _ in range(10))
    print(f"{turns} turns were all kept through 10 kills of PostgreSQL.")
    turns = crew.write_together(100, lambda: crew.cut_the_locks(200))
    print(f"{turns} turns were all kept while the locks' connections were cut 200 times.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        server = LocalServer(Path(folder))
        try:
            with faults.Crew(
                faults.write_world(folder), server.start(), 8, parser.parse_args().seed
            ) as crew:
                run(crew, server)
        finally:
            server.stop()
