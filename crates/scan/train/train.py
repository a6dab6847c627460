"""Trains the cell reader on synthesised cells, on one core, and writes its weights. See docs/pictures.md."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from network import Network
from samples import MAP, Samples, synthesise

BATCH = 64
# Drawing a cell costs about as much as learning from it, so each round draws some and reuses older ones.
DRAWN_PER_ROUND = 4096
STEPS_PER_ROUND = 160


def mark_loss(scores: Tensor, marks: Tensor, known: Tensor) -> Tensor:
    """Each mark must show at a step of the map beside its centre, and nowhere far from it."""
    steps = torch.arange(MAP)
    across = (steps - marks[:, :, 1, None]).abs()
    down = (steps - marks[:, :, 2, None]).abs()
    apart = torch.maximum(down[:, :, :, None], across[:, :, None, :]).flatten(2)
    digits = functional.one_hot(marks[:, :, 0].long(), 10)[:, :, 1:].float()
    scores = scores.flatten(2)
    elsewhere = (digits.transpose(1, 2) @ (apart < 1.6).float()) == 0
    own = digits @ scores
    best = own.masked_fill(apart > 0.85, -20).amax(2)
    missed = (functional.softplus(-best) * digits.sum(2)).sum(1)
    stray = scores.masked_fill(~elsewhere, -30)
    invented = functional.softplus(stray.amax(2)).sum(1) + 0.1 * functional.softplus(stray).sum((1, 2))
    return (missed + invented) * known


def losses_of(network: Network, batch: Samples) -> Tensor:
    patches = torch.from_numpy(batch.inputs).permute(0, 3, 1, 2).float() / 63
    kinds, measures, marks = network(patches)
    wanted = torch.from_numpy(batch.measures)
    misjudged = (measures - wanted).abs() * torch.tensor([2, 5]) * (wanted[:, :1] > 0)
    return (
        functional.cross_entropy(
            kinds, torch.from_numpy(batch.kinds), reduction="none", label_smoothing=0.002
        )
        + misjudged.sum(1)
        + 0.6 * mark_loss(marks, torch.from_numpy(batch.marks), torch.from_numpy(batch.marks_known))
    )


def batches(rng: np.random.Generator, pool: list[Samples]) -> Iterator[tuple[Samples, np.ndarray]]:
    """All of the newest cells, and older ones with a leaning to those that were read badly."""
    fresh = DRAWN_PER_ROUND // BATCH
    for step in rng.permutation(STEPS_PER_ROUND) if len(pool) > 1 else range(fresh):
        if step < fresh:
            yield pool[-1], np.arange(step * BATCH, (step + 1) * BATCH)
        else:
            source = pool[rng.integers(len(pool) - 1)]
            odds = np.minimum(source.losses, 1).astype(float) + 0.04
            yield source, rng.choice(DRAWN_PER_ROUND, BATCH, replace=False, p=odds / odds.sum())


def train(seed: int, rounds: int, out: Path) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 5e-3, total_steps=rounds * STEPS_PER_ROUND, pct_start=0.04, anneal_strategy="linear"
    )
    pool: list[Samples] = []
    for number in range(rounds):
        pool = [*pool[-99:], synthesise(f"{seed}/{number}", DRAWN_PER_ROUND)]
        network.train()
        for source, rows in batches(rng, pool):
            losses = losses_of(
                network, Samples(**{name: values[rows] for name, values in vars(source).items()})
            )
            source.losses[rows] = losses.detach().numpy()
            optimiser.zero_grad()
            losses.mean().backward()
            optimiser.step()
            schedule.step()
        network.export(out)
        print(f"round {number + 1} of {rounds}: loss on new cells {pool[-1].losses.mean():.3f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=140)
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "weights.bin")
    arguments = parser.parse_args()
    train(arguments.seed, arguments.rounds, arguments.out)
