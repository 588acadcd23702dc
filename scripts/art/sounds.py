"""Synthesise the sounds in assets/themes/default/sounds/.

    python3 scripts/art/sounds.py

Needs only the standard library. The output is the same on every run.
"""

import math
import struct
import wave
from itertools import accumulate
from pathlib import Path
from random import Random

from paths import THEMES

RATE = 44_100
PEAK_LIMIT = 0.8

Signal = list[float]
# A way in which a struck body rings: frequency in Hz, amplitude, and decay time in seconds.
Mode = tuple[float, float, float]

BOARD: list[Mode] = [(185, 0.5, 0.024), (310, 0.75, 0.02), (470, 1, 0.016), (690, 0.7, 0.012)]
PIECE: list[Mode] = [
    (1040, 0.7, 0.009),
    (1580, 0.5, 0.006),
    (2390, 0.3, 0.004),
    (3500, 0.15, 0.003),
]
SLATE: list[Mode] = [(2150, 0.8, 0.007), (3320, 1, 0.006), (4780, 0.7, 0.004), (6900, 0.3, 0.003)]


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def ring(modes: list[Mode], attack: float, pitch: float = 1) -> Signal:
    """Decaying sines. A longer attack is a softer mallet."""
    length = 7 * max(decay for _, _, decay in modes)
    return [
        (1 - math.exp(-t / attack))
        * sum(
            amplitude * math.exp(-t / decay) * math.sin(math.tau * frequency * pitch * t)
            for frequency, amplitude, decay in modes
        )
        for t in times(length)
    ]


def mix(*voices: tuple[float, float, Signal]) -> Signal:
    """The sum of voices, each given as its start in seconds, its gain and its samples."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in voices)
    for start, gain, signal in voices:
        for index, sample in enumerate(signal, round(start * RATE)):
            total[index] += gain * sample
    return total


def knock(random: Random, modes: list[Mode], pitch: float = 1) -> Signal:
    """A body's main modes among many weak ones, without which it would sound like a bell."""
    weak = [
        (frequency * random.uniform(0.75, 1.4), amplitude * random.uniform(-0.3, 0.3), decay * 0.6)
        for frequency, amplitude, decay in modes * 8
    ]
    return ring(modes + weak, 0.0003, pitch)


def chime(frequency: float, decay: float) -> Signal:
    """A tuned bar under a felt mallet."""
    partials = [(1, 1, 1), (2, 0.16, 0.55), (3.98, 0.09, 0.2)]
    return ring([(frequency * ratio, gain, decay * life) for ratio, gain, life in partials], 0.002)


def room(dry: Signal) -> Signal:
    """A few faint reflections, as from a table and near walls."""
    return mix((0, 1, dry), (0.011, 0.1, dry), (0.019, -0.06, dry), (0.031, 0.035, dry))


def loudness(signal: Signal) -> float:
    """RMS of the loudest tenth of a second, which is about how long the ear integrates."""
    window = RATE // 10
    energy = [0.0, *accumulate(sample * sample for sample in signal + [0.0] * window)]
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)


def master(signal: Signal, decibels: float) -> Signal:
    """Set the loudness, short of clipping, and fade the tail to exact silence."""
    gain = min(10 ** (decibels / 20) / loudness(signal), PEAK_LIMIT / max(map(abs, signal)))
    fade = len(signal) // 5
    return [
        gain * sample * min(1, (len(signal) - 1 - index) / fade)
        for index, sample in enumerate(signal)
    ]


def sounds() -> dict[str, Signal]:
    random = Random(3)
    move = room(knock(random, BOARD + PIECE))
    # One piece clips the other, then lands.
    clack, landing = knock(random, PIECE, 1.25), knock(random, BOARD + PIECE, 1.1)
    capture = room(mix((0, 1.3, clack), (0.042, 1, landing)))
    slate = knock(random, SLATE)
    stone = room(mix((0, 1, slate), (0, 0.4, knock(random, BOARD, 1.45)), (0.024, 0.12, slate)))
    check = mix((0, 0.9, move), (0.01, 0.6, chime(784, 0.06)), (0.095, 0.7, chime(1046.5, 0.08)))
    refusal = mix((0, 1, chime(261.6, 0.03)), (0.105, 1, chime(220, 0.04)))
    tick = chime(1174.7, 0.03)
    low_time = mix((0, 0.8, tick), (0.15, 0.8, tick), (0.3, 1, tick))
    # Stacked fifths and fourths are neither major nor minor, so they suit any result.
    notes = (392, 587.3, 784)
    game_end = mix(*((0.12 * step, 1, chime(note, 0.19)) for step, note in enumerate(notes)))
    notice = mix((0, 0.8, chime(659.3, 0.05)), (0.09, 1, chime(880, 0.09)))
    # The ear is keener at high pitches, so those sounds are set lower.
    return {
        "move": master(move, -22),
        "capture": master(capture, -21),
        "stone": master(stone, -25),
        "check": master(check, -22),
        "refusal": master(refusal, -22),
        "low-time": master(low_time, -24),
        "game-end": master(game_end, -21),
        "notice": master(notice, -24),
    }


def save(file: Path, signal: Signal) -> None:
    with wave.open(str(file), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(b"".join(struct.pack("<h", round(32767 * s)) for s in signal))


def main() -> None:
    folder = THEMES / "default" / "sounds"
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in sounds().items():
        save(folder / f"{name}.wav", signal)


if __name__ == "__main__":
    main()
