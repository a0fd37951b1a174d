"""The one version number, of the firmware and the tools alike."""

VERSION = "0.3.0"
