import json
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener


def test_its_first_line_says_where_it_is_listening():
    command = [sys.executable, "-m", "chemforest", "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            assert url.startswith("http://127.0.0.1:")
            assert b"Kagaku no Mori" in build_opener(ProxyHandler({})).open(url, timeout=60).read()
        finally:
            server.kill()


def test_a_port_in_use_is_said_plainly(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--no-open", "--json", "--port", taken.getsockname()[1])
    assert (result.code, result.json["error"]["code"]) == (1, "port-in-use")


def test_a_store_that_cannot_be_written_is_said_plainly(cli, own_home):
    own_home.write_text("a file")
    result = cli("serve", "--no-open", "--json", "--port", 0)
    assert (result.code, result.json["error"]["code"]) == (1, "store-not-writable")
