"""Training a LoRA adapter on the last message of each chat example."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import peft
import torch
import transformers

from ..data import InputError, ModelError
from ..models.embedded.chat import ChatFormat
from ..models.embedded.weights import read_weights, with_adapter
from ..store import TrainingExample, TrainingSettings, filling, private_folder
from .batches import Tokens, examples_per_pass, pack
from .callbacks import Checkpoints, Progress, ReportProgress, latest_checkpoint

logger = logging.getLogger(__name__)

CHECKPOINTS = "checkpoints"
"""The subfolder of an adapter's folder that holds the checkpoints of its training."""

_WARM_UP_SHARE = 0.05
_LONG_EXAMPLE = 1024
_NAMED_IN_A_WARNING = 10


@dataclass(frozen=True)
class TrainingResult:
    """How many examples a training used and left out, and its losses by step."""

    training_examples: int
    validation_examples: int
    too_long: int
    training_loss: dict[int, float]
    validation_loss: dict[int, float]


def train_adapter(
    base: str,
    training: Sequence[TrainingExample],
    validation: Sequence[TrainingExample],
    out: Path,
    settings: TrainingSettings,
    *,
    start: Path | None = None,
    deepspeed: Path | None = None,
    on_progress: Callable[[Progress], None] = lambda _: None,
) -> TrainingResult:
    """Train a PEFT adapter and save it in `out`. Each process of a distributed launch makes this call.

    Training resumes from the latest checkpoint in `out / CHECKPOINTS`. The caller deletes that folder.

    Args:
        base: A folder, or a name on the Hugging Face Hub.
        training: Only `messages` is learned from. An example that is too long is named and left out.
        start: An adapter to go on training, in place of a new one.
        deepspeed: A DeepSpeed configuration file.
    """
    if torch.cuda.device_count() > 1 and not torch.distributed.is_torchelastic_launched():
        raise ModelError(
            "Several GPUs need a process each. Use accelerate launch, or set CUDA_VISIBLE_DEVICES."
        )
    model, tokenizer = read_weights(base)
    limit = min(settings.context, getattr(model.config, "max_position_embeddings", settings.context))
    learned, held_out = (tokenise(part, ChatFormat(tokenizer), limit) for part in (training, validation))
    if not learned:
        raise InputError("Every example is too long to train on. Raise --context.")

    model = with_lora(model, settings, start)
    checkpoint = latest_checkpoint(private_folder(out / CHECKPOINTS))
    arguments = training_arguments(
        model,
        learned,
        settings,
        output_dir=str(out / CHECKPOINTS),
        deepspeed=deepspeed and str(deepspeed),
        eval_strategy="epoch" if held_out else "no",
        eval_on_start=bool(held_out) and not checkpoint,
    )
    # A list is all the data set that `Trainer` needs, whatever its annotations say.
    datasets: dict[str, Any] = {"train_dataset": learned, "eval_dataset": held_out or None}
    callbacks = [Checkpoints(), ReportProgress(on_progress)]
    trainer = transformers.Trainer(model, arguments, data_collator=pack, callbacks=callbacks, **datasets)
    trainer.remove_callback(transformers.PrinterCallback)
    if checkpoint:
        logger.warning("Resuming from %s.", checkpoint.name)
    logger.info("Training on %d examples, and validating on %d.", len(learned), len(held_out))
    try:
        trainer.train(resume_from_checkpoint=checkpoint and str(checkpoint))
    except torch.OutOfMemoryError as error:
        raise ModelError("The GPU ran out of memory. Lower --context, or use a smaller model.") from error

    if trainer.is_world_process_zero():
        with filling(out) as draft:
            model.save_pretrained(str(draft))
    end, too_long = Progress.of(trainer.state), len(training) + len(validation) - len(learned + held_out)
    return TrainingResult(len(learned), len(held_out), too_long, end.training_loss, end.validation_loss)


def tokenise(examples: Sequence[TrainingExample], chat: ChatFormat, limit: int) -> list[Tokens]:
    """Return the tokens of the examples that fit in `limit`. The others are named, and never cut."""
    tokenised = [
        Tokens(*chat.training_tokens([turn.model_dump() for turn in each.messages])) for each in examples
    ]
    too_long = [
        f"{example.id or f'number {number}'} ({len(tokens):,})"
        for number, (example, tokens) in enumerate(zip(examples, tokenised, strict=True), start=1)
        if len(tokens) > limit
    ]
    if too_long:
        logger.warning(
            "Left out %d examples that are too long for a context of %s tokens: %s. --context raises it.",
            *(len(too_long), f"{limit:,}", ", ".join(too_long[:_NAMED_IN_A_WARNING])),
        )
    return [tokens for tokens in tokenised if len(tokens) <= limit]


def with_lora(model: Any, settings: TrainingSettings, start: Path | None = None) -> Any:
    """Return `model` with a trainable adapter on every linear layer: a new one, or the one in `start`."""
    model = model.bfloat16() if _has_bf16() else model.float()
    transformers.set_seed(settings.seed)
    lora = peft.LoraConfig(
        task_type="CAUSAL_LM", r=settings.rank, lora_alpha=2 * settings.rank, target_modules="all-linear"
    )
    model = with_adapter(model, start, trainable=True) if start else peft.get_peft_model(model, lora)
    # Left to decide this itself, PEFT asks the Hub about the base at every checkpoint.
    model.save_pretrained = partial(model.save_pretrained, save_embedding_layers=False)
    return model


def training_arguments(
    model: Any, examples: Sequence[Tokens], settings: TrainingSettings, **others: Any
) -> transformers.TrainingArguments:
    """Return the trainer's arguments for batches that `pack` lays out."""
    per_pass = examples_per_pass(examples, settings.batch_size, model.config)
    return transformers.TrainingArguments(
        num_train_epochs=settings.epochs,
        learning_rate=settings.learning_rate,
        warmup_steps=_WARM_UP_SHARE,
        per_device_train_batch_size=per_pass,
        per_device_eval_batch_size=per_pass,
        gradient_accumulation_steps=settings.batch_size // per_pass,
        activation_checkpointing=max(map(len, examples)) > _LONG_EXAMPLE,
        seed=settings.seed,
        bf16=_has_bf16(),
        use_cpu=not torch.accelerator.is_available(),
        ddp_find_unused_parameters=False,
        prediction_loss_only=True,
        label_names=["labels"],
        remove_unused_columns=False,
        dataloader_pin_memory=False,
        logging_steps=1,
        save_strategy="epoch",
        save_total_limit=2,
        disable_tqdm=True,
        report_to="none",
        **others,
    )


def _has_bf16() -> bool:
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported()
