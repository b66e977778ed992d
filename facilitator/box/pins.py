"""Joining the button and the light to real pins, where there are any."""

import os
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from facilitator.box.button import Button
from facilitator.box.light import lit
from facilitator.runner.gate import Gate, Status

BUTTON_PIN = 17  # Broadcom's numbers
LIGHT_PIN = 27
DEVICES = Path("/dev")
_HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # a Pi 5's, a Pi 4's, and the rest


@contextmanager
def wired(gate: Gate, button_pin: int | None, light_pin: int | None) -> Iterator[bool]:
    """Gives whether there is a button."""
    with ExitStack() as stack:
        switch = _open("Button", button_pin, stack)
        if switch is not None:
            button = Button(gate, lambda: bool(switch.is_pressed))
            switch.when_pressed, switch.when_released = button.pressed, button.released
            gate.add_ticker(button.tick)
        led = _open("LED", light_pin, stack)
        if led is not None:

            def show(status: Status) -> None:
                led.value = lit(status, time.monotonic())

            gate.add_ticker(show)
        yield switch is not None


def _header_chip() -> int | None:
    """Found by its label. gpiozero tries only 0 and 4, but the number changes from kernel to kernel."""
    if not find_spec("lgpio") or "GPIOZERO_PIN_FACTORY" in os.environ:
        return None
    import lgpio

    for device in sorted(DEVICES.glob("gpiochip[0-9]*")):
        number = int(device.name.removeprefix("gpiochip"))
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            try:
                *_, label = lgpio.gpio_get_chip_info(handle)
            finally:
                lgpio.gpiochip_close(handle)
            if label in _HEADER_CHIPS:
                return number
    return None


def _open(kind: str, pin: int | None, stack: ExitStack) -> Any:
    """With no bounce time: gpiozero's debouncing can swallow a press."""
    if pin is None:
        return None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # one for each pin library that it tries
            import gpiozero

            if gpiozero.Device.pin_factory is None and (chip := _header_chip()) is not None:
                from gpiozero.pins.lgpio import LGPIOFactory

                gpiozero.Device.pin_factory = LGPIOFactory(chip)
            return stack.enter_context(getattr(gpiozero, kind)(pin))
    except Exception as error:  # each pin library has errors of its own
        print(f"facilitator: Going on without the {kind} on GPIO {pin}: {error}", file=sys.stderr)
        return None
