"""What one client, or all of them together, may ask of the gateway."""

from pydantic import BaseModel, ConfigDict, Field


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    connections: int = Field(gt=0)
    connections_per_address: int = Field(gt=0)
    lines_per_second: float = Field(gt=0, allow_inf_nan=False)
    line_burst: int = Field(gt=0)
    output_buffer: int = Field(gt=0)  # bytes
