"""Telling a fault of one request from a fault that every request would meet."""

from dspy.utils import exceptions

from ..data import ModelError

_FIXES: dict[type[Exception], str] = {
    exceptions.LMAuthError: "Set the provider's key, or MEDROUNDS_API_KEY for a server.",
    exceptions.LMBillingError: "Check the account with the provider.",
    exceptions.LMConfigurationError: "Check --model and the provider's key.",
    exceptions.LMUnsupportedModelError: "Check --model and --api-base.",
    ImportError: "Check --model, or install the package that its provider needs.",
}


def raise_if_fatal(error: Exception) -> None:
    """Call this wherever an error is about to be recorded and passed over."""
    if isinstance(error, ModelError):
        raise error
    for kind, fix in _FIXES.items():
        if isinstance(error, kind):
            detail = str(error).partition("\n")[0]
            raise ModelError(f"The model cannot be used. {fix} ({detail})") from error
