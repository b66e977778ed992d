"""Synthetic speakers. A seed picks the accent, the pace and the blend of voices."""

import functools
import json
import subprocess
from io import BytesIO
from typing import Any

import numpy as np
import onnx
import onnxruntime
import soundfile
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import EspeakPhonemizer

from facilitator.core.sound import RATE, Samples
from scripts.train.watchwords.sources import fetched, kokoro_styles

# Kept out of training, with Piper's cori (for tuning) and the whole of flite (for testing).
TUNING_STYLES = ("af_kore", "am_eric", "bf_lily", "bm_fable", "hf_beta")
TESTING_STYLES = ("af_river", "am_liam", "am_onyx", "bf_isabella", "bm_george", "if_sara", "hm_psi")

ACCENTS = (*["en-us"] * 5, "en-gb-x-rp", "en-gb-x-rp", "en-gb-scotland", "en-gb-x-gbclan", "en-029")
ESPEAK_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt3", "croak")
KOKORO_RATE = 24_000


def say(engine: str, voice: str, text: str, seed: int) -> Samples:
    """With no `voice`, any that is for training. Trimmed to the speech."""
    rng = np.random.default_rng(seed)
    samples, rate = {"kokoro": _kokoro, "piper": _piper, "espeak": _espeak}[engine](voice, text, rng)
    return trimmed(np.asarray(soxr.resample(samples, rate, RATE), np.float32))


def trimmed(samples: Samples) -> Samples:
    power = (samples[: len(samples) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    loud = np.flatnonzero(power >= power.max() / 2000)
    return samples[max(loud[0] - 1, 0) * 160 : (loud[-1] + 1) * 160]


def _phonemes(text: str, rng: np.random.Generator) -> str:
    accent = str(rng.choice(ACCENTS))
    phonemes = " ".join("".join(sentence) for sentence in _phonemiser().phonemize(accent, text)).strip()
    if accent == "en-us" and rng.random() < 0.4:  # as for those who say "caught" like "cot"
        return phonemes.replace("\u0254\u02d0z", "\u0251\u02d0z")
    return phonemes


@functools.cache
def _phonemiser() -> Any:
    return EspeakPhonemizer()


def _session(model: bytes | str) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


def _kokoro(voice: str, text: str, rng: np.random.Generator) -> tuple[Samples, int]:
    session, symbols, styles = _kokoro_parts()
    tokens = [0, *(symbols[each] for each in _phonemes(text, rng) if each in symbols), 0]
    if voice:
        style = styles[voice]
    else:
        names = sorted(set(styles) - {*TUNING_STYLES, *TESTING_STYLES})
        odds = np.array([3.0 if name[0] in "ab" else 1.0 for name in names])  # the rest have foreign accents
        one, other = (styles[name] for name in rng.choice(names, 2, replace=False, p=odds / odds.sum()))
        style = one + rng.uniform(-0.25, 0.5) * (other - one)
    stretch = rng.lognormal(0, 0.18, (1, len(tokens))).astype(np.float32)
    stretch[0, [0, -2, -1]] = 0.8, 0.6, 0.2  # silence takes as long to make as speech does
    inputs = {
        "input_ids": [tokens],
        "style": style[[len(tokens) + rng.integers(0, 25)]],
        "speed": np.array([rng.uniform(0.85, 1.2)], np.float32),
        "stretch": stretch,
    }
    return session.run(None, inputs)[0].ravel(), KOKORO_RATE


@functools.cache
def _kokoro_parts() -> tuple[Any, dict[str, int], dict[str, Samples]]:
    """The model gains an input that stretches each sound, for a rhythm that is never the same twice."""
    model = onnx.load(fetched("kokoro.onnx"))
    place, rounding = next((n, node) for n, node in enumerate(model.graph.node) if node.op_type == "Round")
    stretching = onnx.helper.make_node("Mul", [rounding.input[0], "stretch"], ["stretched"])
    rounding.input[0] = "stretched"
    model.graph.node.insert(place, stretching)
    model.graph.input.append(onnx.helper.make_tensor_value_info("stretch", onnx.TensorProto.FLOAT, [1, None]))
    symbols = json.loads(fetched("kokoro.json").read_bytes())["model"]["vocab"]
    styles = {name: np.frombuffer(raw, np.float32).reshape(-1, 256) for name, raw in kokoro_styles().items()}
    return _session(model.SerializeToString()), symbols, styles


def _piper(voice: str, text: str, rng: np.random.Generator) -> tuple[Samples, int]:
    speaker = _piper_voice(voice or str(rng.choice(["ljspeech", "john"])))
    manner = SynthesisConfig(
        length_scale=rng.uniform(0.8, 1.3),
        noise_scale=rng.uniform(0.5, 0.9),
        noise_w_scale=rng.uniform(0.6, 1),
    )
    sounds = speaker.phonemes_to_ids(list(_phonemes(text, rng)))
    return speaker.phoneme_ids_to_audio(sounds, manner), speaker.config.sample_rate


@functools.cache
def _piper_voice(name: str) -> Any:
    config = PiperConfig.from_dict(json.loads(fetched(f"{name}.onnx.json").read_bytes()))
    onnxruntime.set_seed(0)
    return PiperVoice(session=_session(str(fetched(f"{name}.onnx"))), config=config)


def _espeak(voice: str, text: str, rng: np.random.Generator) -> tuple[Samples, int]:
    voice = voice or f"{rng.choice(ACCENTS)}+{rng.choice(ESPEAK_VARIANTS)}"
    manner = ["-v", voice, "-s", str(rng.integers(125, 200)), "-p", str(rng.integers(25, 75))]
    made = subprocess.run(
        ["espeak-ng", "--stdout", *manner], input=text.encode(), capture_output=True, check=True
    )
    samples, rate = soundfile.read(BytesIO(made.stdout), dtype="float32")
    return samples, rate
