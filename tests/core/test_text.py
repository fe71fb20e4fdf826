from krypto.core.text import printable


def test_control_codes_go_and_letters_newer_than_this_python_stay():
    assert printable("a\x1b\uffff\U00050000\u200c") == "a  \U00050000\u200c"
