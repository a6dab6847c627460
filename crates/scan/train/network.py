"""The network that reads one cell. src/network.rs runs the same layers."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from cells import KINDS


def layer(inputs: int, outputs: int, size: int, stride: int = 1, padding: int | None = None) -> nn.Sequential:
    convolution = nn.Conv2d(
        inputs, outputs, size, stride, size // 2 if padding is None else padding, bias=False
    )
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(2, 16, 5, 2), layer(16, 40, 3, 2), layer(40, 48, 3))
        self.coarse = nn.Sequential(layer(48, 64, 3, 2), layer(64, 64, 3))
        self.whole = nn.Sequential(
            layer(64, 48, 3, 2, 0), layer(48, 96, 3, 1, 0), nn.Conv2d(96, KINDS + 2, 1)
        )
        self.context = nn.Conv2d(64, 48, 1)
        self.marks = nn.Sequential(layer(48, 48, 1), nn.Conv2d(48, 9, 1))
        nn.init.constant_(self.marks[1].bias, -5)

    def forward(self, patches: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Scores for each kind of cell, a lone digit's measures, and a map of scores for each mark."""
        fine = self.fine(patches)
        coarse = self.coarse(fine)
        whole = self.whole(coarse).flatten(1)
        marks = self.marks(fine + functional.interpolate(self.context(coarse), scale_factor=2.0))
        return whole[:, :KINDS], whole[:, KINDS:] / 10, marks

    def export(self, path: Path) -> None:
        """Each layer's weights by row, column, input and output, then its biases, as little-endian halves."""
        self.eval()
        numbers: list[Tensor] = []
        for part in [*self.fine, *self.coarse, *self.whole, self.context, *self.marks]:
            fused = fuse_conv_bn_eval(part[0], part[1]) if isinstance(part, nn.Sequential) else part
            numbers += [fused.weight.permute(2, 3, 1, 0).flatten(), fused.bias]
        path.write_bytes(torch.cat(numbers).detach().numpy().astype("<f2").tobytes())
