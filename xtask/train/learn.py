"""Trains the scanner's network on a file of examples, and writes it as ONNX.

`src/example.rs` writes the examples, and `crates/scan/src/network.rs` runs the result.
"""

import io
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

SIDE = 48
CLASSES = 12
LABELS = 11
UNKNOWN = 255
INPUT_LOW, INPUT_HIGH = -0.6, 1.5

EPOCHS = 6
BATCH = 256
PEAK_LEARNING_RATE = 0.004


def layer(inputs: int, outputs: int, size: int = 3, stride: int = 1, pad: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, pad, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Network(nn.Module):
    """Gives a cell's class and whether it is handwritten, and then its nine marks."""

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            layer(1, 16, size=5, stride=2, pad=2),
            layer(16, 40, stride=2),
            layer(40, 40),
            layer(40, 64, stride=2),
            layer(64, 64),
        )
        self.whole = nn.Sequential(
            layer(64, 80, stride=2), layer(80, 96, pad=0), nn.Conv2d(96, CLASSES + 1, 1)
        )
        # A mark may be anywhere in the cell, so each is looked for at every place.
        self.marks = nn.Sequential(
            layer(64, 64, size=1, pad=0), nn.Conv2d(64, 9, 1), nn.MaxPool2d(SIDE // 8)
        )

    def forward(self, cells: Tensor) -> tuple[Tensor, Tensor]:
        strokes = self.strokes(cells)
        return self.whole(strokes), self.marks(strokes)


def loss_where_known(logits: Tensor, labels: Tensor) -> Tensor:
    known = labels != UNKNOWN
    return functional.binary_cross_entropy_with_logits(logits[known], labels[known].float())


def train(examples: np.ndarray) -> Network:
    network = Network().to(memory_format=torch.channels_last)
    steps = len(examples) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, PEAK_LEARNING_RATE, total_steps=EPOCHS * steps, pct_start=0.1
    )
    # Half precision doubles the speed of a processor that has it, and slows any other.
    is_halved = torch.cpu._is_avx512_bf16_supported()
    for epoch in range(EPOCHS):
        wrong = 0
        for chosen in torch.randperm(steps * BATCH).view(steps, BATCH):
            batch = torch.from_numpy(examples[chosen.numpy()])
            labels = batch[:, :LABELS].long()
            cells = INPUT_LOW + batch[:, LABELS:] * ((INPUT_HIGH - INPUT_LOW) / 255)
            with torch.autocast("cpu", enabled=is_halved):
                outputs = network(cells.view(-1, SIDE, SIDE, 1).permute(0, 3, 1, 2))
            whole, marks = (output.flatten(1).float() for output in outputs)
            loss = (
                functional.cross_entropy(whole[:, :CLASSES], labels[:, 0])
                + 0.5 * loss_where_known(whole[:, CLASSES], labels[:, 1])
                + loss_where_known(marks, labels[:, 2:])
            )
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            wrong += int((whole[:, :CLASSES].argmax(1) != labels[:, 0]).sum())
        print(f"Pass {epoch + 1} of {EPOCHS}: {wrong / (steps * BATCH):.2%} misread", flush=True)
    return network.eval()


def exported(network: Network) -> onnx.ModelProto:
    file = io.BytesIO()
    names = ["cells", "whole", "marks"]
    torch.onnx.export(
        network,
        (torch.zeros(1, 1, SIDE, SIDE),),
        file,
        input_names=names[:1],
        output_names=names[1:],
        dynamic_axes={name: {0: "count"} for name in names},
        # The newer exporter needs another package.
        dynamo=False,
    )
    return onnx.load_from_string(file.getvalue())


def quantise(graph: onnx.GraphProto) -> None:
    """Stores each kernel in bytes, with a scale for each output: a quarter of the download."""
    for tensor in [tensor for tensor in graph.initializer if len(tensor.dims) == 4]:
        kernel = numpy_helper.to_array(tensor)
        scales = np.abs(kernel).max(axis=(1, 2, 3)).clip(min=1e-9) / 127
        levels = (kernel / scales[:, None, None, None]).round().astype(np.int8)
        names = [f"{tensor.name}.levels", f"{tensor.name}.scales"]
        graph.node.insert(0, helper.make_node("DequantizeLinear", names, [tensor.name], axis=0))
        graph.initializer.remove(tensor)
        graph.initializer.extend(map(numpy_helper.from_array, [levels, scales], names))


def main(examples: Path, output: Path) -> None:
    torch.manual_seed(0)
    model = exported(train(np.memmap(examples, mode="r").reshape(-1, LABELS + SIDE * SIDE)))
    quantise(model.graph)
    onnx.checker.check_model(model)
    onnx.save(model, output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
