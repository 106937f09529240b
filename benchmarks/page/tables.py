"""One function for each table."""

import re

from .cells import Figures, interval, number, out_of, percent, read, share, table, total

_GROUPS = {
    "tcga-pathology": "Pathology reports, accuracy",
    "medcalc": "Case reports, accuracy",
    "short notes": "Short notes, macro-F1",
}
_METHODS = {
    "no-model": "No model",
    "uncompiled": "Uncompiled",
    "consolidate": "Compiled",
    "no-reflection": "Compiled without rules",
    "no-hidden-state": "Compiled without the hidden state",
    "no-words": "Compiled without the notes' words",
    "no-skipping": "Compiled, always asking the model",
    "calibration-alone": "Calibration alone",
    "reflection-alone": "Rules alone",
    "teacher-alone": "Rules alone, from a 3B teacher",
    "summarize": "`--optimizer summarize`",
    "bootstrap": "`--optimizer bootstrap`",
}
_MAIN_METHODS = "no-model", "uncompiled", "consolidate"
_SETS = {"medqa": "MedQA", "medcasereasoning": "MedCaseReasoning", "ddxplus": "DDXPlus"}
_RANKINGS = {
    "multidx": "medrounds",
    "code": "its ranking, with no language model",
    "code-without-bank": "the same, with no bank either",
    "bm25": "BM25 search of the bank",
}


def headline() -> str:
    means, medqa = read("consolidation")["scores"]["means"], read("diagnosis")["medqa"]
    jobs = {
        "tcga-pathology": "Type, stage and node counts in scanned pathology reports: accuracy",
        "medcalc": "Eight measurements in case reports: accuracy",
        "short notes": "Three categories in short notes: macro-F1",
    }
    rows = [
        [job, *(percent(means[m][key]["value"], ".0f") for m in _MAIN_METHODS)] for key, job in jobs.items()
    ]
    rankings = medqa["bm25"], medqa["multidx"], Figures()
    first = [percent(each["metrics"]["hit@1"]["value"], ".0f") for each in rankings]
    header = ["Score out of 100", "Simple baseline", "medrounds", "Compiled from 115 labels"]
    return table(header, [*rows, ["MedQA cases: the right diagnosis comes first", *first]])


def extraction() -> str:
    figures = read("extraction")

    def row(title: str, finder: Figures, whole: Figures) -> list[str]:
        return [
            title,
            number(whole["n"]),
            share(finder["commonest"], finder["n"]),
            share(finder["right"], finder["n"]),
            share(whole["right"], whole["n"]),
            out_of(whole["stated_right"], whole["stated"]),
            out_of(whole["invented"], whole and whole["n"] - whole["stated"]),
        ]

    sets = {"tcga-pathology": "Pathology", "neiss": "NEISS", "context": "ConText"}
    rows = [
        row(f"{title}: `{name}`", figures["finder"][key][name], scores)
        for key, title in sets.items()
        for name, scores in figures[key].items()
    ]
    numbers = (total(part["medcalc"].values()) for part in (figures["finder"], figures))
    header = [
        "Variable",
        "Labels",
        "Commonest label",
        "Code alone",
        "medrounds",
        "Stated and right",
        "Invented",
    ]
    return table(header, [*rows, row("Case reports: eight numbers", *numbers)], measured=figures["setting"])


def langextract() -> str:
    runs = read("extraction")["langextract"]
    rows = [
        [
            name,
            number(runs[name]["reports"]),
            out_of(runs[name]["right"], runs[name]["n"]),
            out_of(runs[name]["invented"], runs[name]["not_stated"]),
            number(runs[name]["new_tokens"]),
        ]
        for name in ("medrounds", "langextract")
    ]
    return table(["Method", "Reports", "Right", "Invented", "New tokens a report"], rows)


def reading_time() -> str:
    runs = read("extraction")["against_release"]
    methods = {
        "released": "medrounds 0.1.0, which reads the whole report",
        "uncompiled": "Uncompiled",
        "compiled": "Compiled",
    }
    rows = [
        [
            name,
            number((run := runs[key])["reports"]),
            out_of(run["right"], run["n"]),
            number(run["cpu_seconds"]),
        ]
        for key, name in methods.items()
    ]
    return table(["Method", "Reports", "Right", "CPU seconds a report"], rows, measured=runs)


def models() -> str:
    files = [read("extraction"), read("extraction_smollm3")]
    sums = [total(row for each in file["trial"].values() for row in each.values()) for file in files]
    rows = [
        [str(file["setting"]["model"]).rpartition("/")[2], out_of(each["right"], each["n"])]
        for file, each in zip(files, sums, strict=True)
    ]
    return table(["Model", "Right"], rows)


def compiling() -> str:
    figures = read("consolidation")
    means = figures["scores"]["means"]
    rows = [[name, *(interval(means[key][group]) for group in _GROUPS)] for key, name in _METHODS.items()]
    return table(["Method", *_GROUPS.values()], rows, measured=figures["methods"])


def compiling_pathology() -> str:
    scores = read("consolidation")["scores"]
    rows = [
        [f"`{name}`", *(interval(scores["variables"][method][name], ".0f") for method in _MAIN_METHODS)]
        for name in scores["groups"]["tcga-pathology"]
    ]
    return table(["Accuracy", *(_METHODS[method] for method in _MAIN_METHODS)], rows)


def compiling_differences() -> str:
    scores = read("consolidation")["scores"]

    def measured_on(difference: Figures) -> str:
        group, names = difference["group"], difference["rows"]
        some = " of " + ", ".join(f"`{name}`" for name in names)
        return _GROUPS[group] + some * (len(names) < len(scores["groups"][group]))

    rows = [
        [
            f"{_METHODS[each['first']]}, against: {_METHODS[each['second']]}",
            measured_on(each),
            number(sum(each["rows"].values())),
            interval(each, "+.1f"),
        ]
        for each in scores["differences"]
        if each["second"] in ("uncompiled", "no-reflection", "summarize", "bootstrap")
    ]
    return table(["Comparison", "Set", "Labels", "Difference"], rows)


def compiling_costs() -> str:
    costs = read("consolidation")["scores"]["costs"]

    def change(group: str, key: str, spelling: str) -> str:
        return " → ".join(number(costs[method][group][key], spelling) for method in _MAIN_METHODS[1:])

    columns = ("calls_a_value", ".2f"), ("tokens_a_value", ",.0f"), ("calibration_error", ".1%")
    rows = [[name.split(",")[0], *(change(key, *each) for each in columns)] for key, name in _GROUPS.items()]
    return table(["Uncompiled → compiled", "Calls a value", "Tokens a value", "Calibration error"], rows)


def medspacy() -> str:
    peers, variables = read("peers"), read("consolidation")["scores"]["variables"]

    def scores(name: str) -> list[str]:
        return [
            interval(peers[name]["metrics"][each]["macro_f1_common"]) for each in ("negation", "temporality")
        ]

    rows = [
        ["medspaCy 1.3.1, with no labels", *scores("medspacy")],
        *(
            [f"medrounds, {name}", *(interval(variables[key][each]) for each in ("negation", "temporality"))]
            for key, name in {
                "uncompiled": "with no labels",
                "consolidate": "compiled from 115 labels",
            }.items()
        ),
        ["A 135M student, trained on 1,602 labels", *scores("student")],
    ]
    return table(["Macro-F1", "Negation", "Temporality"], rows)


def students() -> str:
    names = {
        "base": "SmolLM2-135M, untrained",
        "tf-idf": "TF-IDF with logistic regression",
        "from-labels": "SmolLM2-135M, fine-tuned",
    }
    figures = read("students")
    rows = [
        [name, *(interval(figures[key][m]) for m in ("macro_f1", "accuracy"))] for key, name in names.items()
    ]
    return table(["Method", "Macro-F1", "Accuracy"], rows)


def audit_simulation() -> str:
    simulation = read("audit")["simulation"]
    columns = ("broken", ".1f"), ("accepted", ".0f"), ("broken_by_the_sample_alone", ".0f")
    rows = [
        [
            name,
            *(
                " / ".join(percent(each[key], spelling) for each in sizes.values())
                for key, spelling in columns
            ),
        ]
        for name, sizes in simulation["worlds"].items()
    ]
    repeated = simulation["up to 4 audits"]
    rows.append(["Just short, audited up to four times", *(percent(repeated[k], s) for k, s in columns)])
    return table(
        ["The run", "False promises", "Values accepted", "False promises by the obvious method"], rows
    )


def audit_acceptance() -> str:
    figures, groups = read("audit"), read("consolidation")["scores"]["groups"]
    rows = []
    for group, title in _GROUPS.items():
        for method in _MAIN_METHODS[1:]:
            audits = [figures[method]["variables"][name] for name in groups[group]]
            if sums := total(audits := [each for each in audits if each]):
                accepted = (total(each[target] for each in audits)["accepted"] for target in ("0.95", "0.9"))
                name = f"{title.split(',')[0]}, {_METHODS[method].lower()}"
                counts = number(len(audits)), out_of(sums["right"], sums["n"])
                rows.append([name, *counts, *(share(each, sums["n"]) for each in accepted)])
    return table(["Values", "Variables", "Right", "% accepted at 95%", "% accepted at 90%"], rows)


def diagnosis() -> str:
    figures, rows = read("diagnosis"), []
    for key, title in _SETS.items():
        runs = dict.fromkeys(_RANKINGS, Figures()) | figures[f"{key}, with no model"] | figures[key]
        for method, run in runs.items():
            hits = (interval(run["metrics"][f"hit@{k}"], ".0f") for k in (1, 5, 10))
            rows.append([f"{title}: {_RANKINGS.get(method, method)}", number(run["n"]), *hits])
    return table(["Method", "Cases", "Hit@1", "Hit@5", "Hit@10"], rows, measured=figures["setting"])


def notes() -> str:
    figures = read("notes")
    names = {
        "full": "MedQA",
        "none": "MedQA, with `--reflection none`",
        "medqa-by-code": "MedQA, with no language model",
        "rjua-qa": "RJUA-QA, in Chinese, with no language model",
    }
    rows = [
        [
            name,
            number((run := figures[key])["n"]),
            *(interval(run[metric], ".0f") for metric in ("accuracy", "f1")),
            *(number(run[count]) for count in ("faithful", "verified", "verified_and_right", "tokens")),
        ]
        for key, name in names.items()
    ]
    header = ["Set", "Notes", "Accuracy", "F1", "Faithful", "Verified", "Verified and right", "Tokens a note"]
    return table(header, rows, measured=figures["setting"])


def planted_errors() -> str:
    planted = read("notes")["planted"]
    rows = [[name.capitalize(), out_of(each["caught"], each["notes"])] for name, each in planted.items()]
    return table(["Planted error", "Caught"], rows)


def threshold() -> str:
    rows = [
        [
            re.sub(r"^\w+", lambda key: _SETS[key[0]], name),
            out_of(each["reached"], each["cases"]),
            out_of(each["right"], each["reached"]),
        ]
        for name, each in read("ranking")["with an encoder"].items()
    ]
    return table(["Training cases", "Reach the threshold", "Right"], rows)


def coverage() -> str:
    sets = read("coverage").items()
    return table(["Set", "Found"], [[name, out_of(each["found"], each["diagnoses"])] for name, each in sets])


def names() -> str:
    kinds = read("names").items()
    rows = [
        [kind.capitalize(), number(each["pairs"]), number(each["accepted"], ".2%")] for kind, each in kinds
    ]
    return table(["Pairs of names", "Number", "Matched"], rows)


def speed(file: str = "speed") -> str:
    figures = read(file)
    runtimes = {"medrounds": "medrounds, int8", "openvino": "OpenVINO GenAI, int8"}
    runtimes |= {f"llama.cpp-{weights}": f"llama.cpp, {weights}" for weights in ("Q8_0", "Q4_K_M")}
    columns = {
        "prompt_512": "Prompt of 512",
        "prompt_2048": "Prompt of 2,048",
        "decoding_1": "Decoding 1 reply",
        "decoding_8": "Decoding 8",
        "import_seconds": "Import, s",
        "load_seconds": "Load, s",
        "peak_gb": "Memory, GB",
    }
    rows = [
        [
            name,
            number(figures[f"perplexity-{key}"]["perplexity"], ".3f"),
            *(number(speeds[column], ".1f") for column in columns),
        ]
        for key, name in runtimes.items()
        if (speeds := figures[f"speed-{key}"])
    ]
    return table(["Runtime", "Perplexity", *columns.values()], rows, measured=figures)


def speed_with_vnni() -> str:
    return speed("speed_vnni")


def engine() -> str:
    figures = read("speed")
    reached, ceiling = figures["speed-medrounds"]["prompt_512"], figures["limits"]["int8_tokens_a_second"]
    rows = {
        "Speed on a prompt of 512, in % of what the bare int8 product allows": ceiling
        and 100 * reached / ceiling,
        "Slowdown of a short job while other work takes one core": figures["busy-core"]["slowdown"],
        "Seconds for `medrounds demo`": figures["demo"]["seconds"],
        "Its peak memory, in GB": figures["demo"]["peak_memory_gb"],
    }
    return table(
        ["On the CPU with AVX2 alone", "Measured"], [[name, number(v, ".1f")] for name, v in rows.items()]
    )


def int8_cost() -> str:
    figures = read("speed")
    default = figures["setting"].get("model", "").rpartition("/")[2]
    figures[f"int8-{default}"] = figures["perplexity-medrounds"]
    rows = []
    for model in [key.removeprefix("fp32-") for key in figures if key.startswith("fp32-")]:
        fp32, int8 = (figures[f"{kind}-{model}"]["perplexity"] for kind in ("fp32", "int8"))
        rows.append([model, f"{fp32:.3f}", f"{int8:.3f}", f"{int8 / fp32 - 1:+.1%}"])
    return table(["Model", "Perplexity in fp32", "In int8", "Change"], rows)


def scale() -> str:
    sizes = {size: runs for size, runs in read("scale").items() if size.isdigit()}
    cases = {
        f"{backend}, {given}": f"{given.capitalize()}, on {name}"
        for backend, name in {"local": "threads", "ray": "Ray"}.items()
        for given in ("only the new notes", "every note so far")
    }
    rows = [
        [
            name,
            *(number(runs[key][each]) for runs in sizes.values() for each in ("seconds", "peak_memory_mb")),
        ]
        for key, name in cases.items()
    ]
    header = [f"{unit}, run of {int(size):,}" for size in sizes for unit in ("Seconds", "MB")]
    return table(["The input holds", *header], rows, measured=read("scale"))


def review() -> str:
    figures = read("review")
    rows = [
        [name.capitalize(), number(each["median"]), number(each["slowest"])]
        for name, each in figures["milliseconds"].items()
    ]
    waits = {
        "first_note_seconds": "Open the first note",
        "fruitless_search_seconds": "Search, and find nothing",
    }
    rows += [
        [name, number(figures[key] and 1000 * figures[key], ",.0f"), number(None)]
        for key, name in waits.items()
    ]
    return table(["Action", "Median, ms", "Slowest, ms"], rows, measured=figures)
