"""A program whose steps depend on its settings."""

from typing import Any

import dspy


class Configurable(dspy.Module):
    """It loads a state that was saved with fewer steps. The others stay as they are."""

    def load_state(self, state: dict[str, Any], **options: Any) -> None:
        super().load_state(self.dump_state() | state, **options)
