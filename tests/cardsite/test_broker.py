from pathlib import Path

import pytest
from kombu import Connection

from cardsite.jobs.broker import Transport


@pytest.fixture
def queue(tmp_path):
    options = {"data_folder_in": tmp_path, "data_folder_out": tmp_path}
    with Connection(transport=Transport, transport_options=options) as connection:
        yield connection.SimpleQueue("jobs", no_ack=True)


def test_messages_arrive_in_order(queue):
    for number in range(20):
        queue.put(number)
    assert [queue.get_nowait().payload for _ in range(20)] == list(range(20))


def test_a_message_that_was_cut_off_is_never_delivered(queue, monkeypatch):
    def write_half(path, text, **options):
        path.write_bytes(text[:20].encode())
        raise OSError("No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr(Path, "write_text", write_half)
        with pytest.raises(OSError, match="No space"):
            queue.put("lost")
    queue.put("whole")
    assert queue.get_nowait().payload == "whole"


@pytest.mark.parametrize("remains", [b"", b'{"body": "', b"\0\0\xff\0"])
def test_a_message_that_was_damaged_on_disk_is_dropped(queue, tmp_path, remains):
    queue.put("damaged")
    [message] = tmp_path.glob("*.msg")
    message.write_bytes(remains)
    queue.put("whole")
    assert queue.get_nowait().payload == "whole"
