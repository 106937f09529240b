import pytest
import torch
import transformers

from medrounds.models.embedded import attention, int8
from medrounds.models.embedded.feeds import PAGE, Feed, Memory
from medrounds.models.embedded.products import Portable, best_product
from medrounds.models.embedded.runtime import PACKED_FAMILIES, PackedRuntime, choose_runtime

TINY = {
    "vocab_size": 64,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "sliding_window": 40,
    "initializer_range": 0.3,
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": 2,
}


def tiny(family, **sizes):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **{**TINY, **sizes})
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def text(length):
    return torch.randint(3, 64, [length]).tolist()


@pytest.fixture(autouse=True)
def inference_and_restored_threads():
    threads = torch.get_num_threads()
    with torch.inference_mode():
        yield
    torch.set_num_threads(threads)


@pytest.mark.parametrize("family", [*sorted(PACKED_FAMILIES), "phi3", "mamba", "falcon_mamba"])
def test_sequences_that_share_passes_get_the_logits_and_states_of_transformers(family):
    model = tiny(family)
    first, second = text(200), text(9)
    expected = [model(torch.tensor([tokens]), output_hidden_states=True) for tokens in (first, second)]

    runtime, one, two = choose_runtime(model), Memory(), Memory()
    assert isinstance(runtime, PackedRuntime) == (family in PACKED_FAMILIES)
    runtime.step([Feed(one, first[:45], outputs=0), Feed(two, second[:2])])
    runtime.step([Feed(one, first[45:195])])
    outputs = runtime.step([Feed(one, blocks=[first[195:199], first[199:]]), Feed(two, blocks=[second[2:]])])
    for (output,), whole in zip(outputs, expected, strict=True):
        torch.testing.assert_close(output.logits, whole.logits[0, -1], atol=1e-3, rtol=1e-3)
        torch.testing.assert_close(
            output.hidden_state[-32:], whole.hidden_states[-1][0, -1], atol=1e-3, rtol=0
        )


@pytest.fixture(params=["fp32", "bf16"])
def either_attention(request, monkeypatch):
    """Each is run on every CPU. In fp32, a second page of keys makes it take half of the heads at a time."""
    monkeypatch.setattr(
        "medrounds.models.embedded.runtime._can_multiply_in_bf16", lambda _: request.param == "bf16"
    )
    monkeypatch.setattr(attention, "_NUMBERS_IN_CPU_CACHE", 2 * 2 * PAGE * TINY["head_dim"])


@pytest.mark.usefixtures("either_attention")
@pytest.mark.parametrize("family", sorted(PACKED_FAMILIES))
def test_int8_and_a_narrow_cache_stay_close_to_fp32(family):
    model = tiny(family, hidden_size=128, intermediate_size=256, initializer_range=0.1)
    tokens = text(150)
    exact = model(torch.tensor([tokens])).logits[0]
    int8.quantise(model, best_product())
    (outputs,) = choose_runtime(model).step([Feed(Memory(), tokens[:-2], [tokens[-2:]], outputs=150)])
    error = (torch.stack([output.logits for output in outputs]) - exact).norm() / exact.norm()
    assert error < (0.08 if best_product().clips_pairs else 0.06)  # without VNNI, weights give up half a bit


@pytest.mark.usefixtures("either_attention")
@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("family", ["llama", "qwen2", "gemma3_text"])
@pytest.mark.parametrize("product", [best_product(), Portable()], ids=["best", "portable"])
def test_in_int8_no_bit_depends_on_neighbours_or_on_where_a_prompt_is_cut(family, threads, product):
    torch.set_num_threads(threads)
    model = tiny(family, hidden_size=64, intermediate_size=1024)
    int8.quantise(model, product)
    runtime, tokens = choose_runtime(model), text(160)
    (alone,) = runtime.step([Feed(Memory(), tokens[:-1], [tokens[-1:]], outputs=160)])

    donor = Memory()
    (start,) = runtime.step([Feed(donor, tokens[:7] + text(130), outputs=137)])
    memory = runtime.prefix(donor, 7, copy=True)
    _, middle = runtime.step([Feed(Memory(), text(14)), Feed(memory, tokens[7:-1], outputs=152)])
    (end,) = runtime.step([Feed(memory, blocks=[tokens[-1:]])])
    for one, other in zip(alone, start[:7] + middle + end, strict=True):
        assert torch.equal(one.logits, other.logits) and torch.equal(one.hidden_state, other.hidden_state)


def test_the_feed_forward_layer_gives_a_token_the_same_bits_on_three_threads():
    torch.set_num_threads(3)
    model = tiny("llama", intermediate_size=8192, num_hidden_layers=1)
    int8.quantise(model, best_product())
    mlp = choose_runtime(model).model.model.layers[0].mlp
    mlp.down_proj = torch.nn.Identity()  # rounding would hide most differences
    rows = torch.randn(14, 32)
    assert torch.equal(mlp(rows), torch.cat([mlp(row) for row in rows.split(1)]))
