"""Games as files: the JSON record and the notation, their verifier, pictures and the review."""

from ludo_api.records.record import Breathe, InvalidRecord, Record, RecordTooLarge, hold_breath

__all__ = ["Breathe", "InvalidRecord", "Record", "RecordTooLarge", "hold_breath"]
