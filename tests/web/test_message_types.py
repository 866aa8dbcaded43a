from tools.message_types import TARGET, declarations


def test_the_pages_types_are_those_of_the_servers_messages():
    """`./run types` writes them again."""
    assert TARGET.read_text("utf-8") == declarations()
