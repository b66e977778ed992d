"""Story games by voice. The modules are internal: docs/interface.md lists what programs may rely on."""
