"""Times an `Extractor` on the reports of a job that it reads from standard input.

It uses only what release 0.1.0 had too, so that it runs with either version on `PYTHONPATH`.
"""

import json
import sys
import time

from medrounds.models import use_model
from medrounds.programs import Extractor


def main() -> None:
    job = json.load(sys.stdin)
    use_model(job["model"])
    extractor = Extractor(job["codebook"])
    if job["program"]:
        extractor.load(job["program"])
    extractor(text=job["warm_up"])  # loads the model and the word lists, and writes the cue words
    start = time.process_time()
    found = [extractor(text=text).values for text in job["texts"]]
    seconds = time.process_time() - start
    answers = [{name: finding.value for name, finding in each.items()} for each in found]
    json.dump({"seconds": seconds, "answers": answers}, sys.stdout)


if __name__ == "__main__":
    main()
