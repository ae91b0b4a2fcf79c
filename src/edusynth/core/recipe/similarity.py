"""The `similarity` section of a recipe."""

from pydantic import Field

from edusynth.core.values import Frozen


class SimilaritySettings(Frozen):
    embedder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    """A sentence-transformers model: its name on the Hugging Face hub, or a folder."""

    duplicate_threshold: float = Field(default=0.88, gt=0, le=1)
    """The cosine from which two texts are one item, unless they differ in something that changes the answer."""

    large_reference_mb: float = Field(default=5, ge=0)
    """A reference with more text than this gets the lexical scan alone."""
