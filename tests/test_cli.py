import io
import os
import subprocess
import sys

import pexpect
import pytest
from model_server import Reply

from forsooth.cli import main
from forsooth.cli.chat import Chat
from forsooth.settings import Settings


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        return (main(arguments), *capsys.readouterr())

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_chat_reads_a_pipe(run, new_id, encoding):
    lines = "농사 5렙인데 뭐 찍지?\r\n\r\n2\r\n/state\r\n/actions\r\n/history\r\n".encode(encoding)
    status, out, err = run("chat", "valley", "--thread", new_id(), stdin=lines)
    assert (status, err) == (0, "")
    assert "[1] 목축업자  [2] 경작인" in out
    assert "* 고른 직업, 농사 5: (없음) → 경작인" in out
    assert "+ 직업 고르기" in out


@pytest.mark.parametrize(
    "lines", ["Hey Wick, hello", "hello, Wick!", "I walk over to Wick\nhello", "윅 씨, 안녕"]
)
def test_a_character_is_called_by_name(run, new_id, lines):
    _, out, _ = run("chat", "tavern", "--thread", new_id(), stdin=lines.encode())
    assert out.splitlines()[-1].startswith(("Wick: I didn't do", "윅: 전 아무"))


def test_a_bad_line_is_reported_and_the_rest_goes_on(run, new_id):
    lines = f"{'x' * 4001}\n/stat\n\x1b[2Jhi\n서류 정리해줘\n".encode()
    status, out, err = run("chat", "palace", "--thread", new_id(), stdin=lines)
    assert status == 1
    assert "4,000" in err
    assert "Did you mean '/state'" in err
    assert "서류 정리를 마쳤어요." in out
    assert "\x1b" not in out


def test_an_error_is_one_line_with_no_traceback(run):
    status, _, err = run("chat", "nowhere")
    assert (status, err.count("\n")) == (1, 1)


@pytest.mark.slow
@pytest.mark.unix
@pytest.mark.parametrize("leave", ["c", "d"])
def test_chat_in_a_terminal(new_id, leave):
    arguments = ["-m", "forsooth", "chat", "palace", "--thread", new_id()]
    with pexpect.spawn(sys.executable, arguments, encoding="utf-8", timeout=60) as terminal:
        terminal.expect(">")
        terminal.send("서류 정리하지\x7f\x7f해줘\r")
        terminal.expect("서류 정리를 마쳤어요")
        terminal.expect(r"예[\s\S]*>")
        terminal.sendcontrol(leave)
        terminal.expect(pexpect.EOF)
        assert "Traceback" not in terminal.before
    assert terminal.exitstatus == 0


def test_doctor_says_how_to_mend_what_fails(run, model_server, monkeypatch):
    assert "judge" in run("doctor")[1].partition("FAIL")[2]  # this one passes everything
    monkeypatch.setenv("FORSOOTH_JUDGE", "off")
    assert run("doctor")[0] == 0
    model_server.default = Reply(status=401)
    monkeypatch.setenv("POSTGRES_URI", "postgresql:///x?no_such_option=1")
    status, out, _ = run("doctor")
    assert (status, out.count("FAIL")) == (1, 4)
    assert "POSTGRES_URI" in out
    assert "OPENAI_API_KEY" in out


def test_doctor_blames_the_server_and_not_the_judge_for_a_500(run, model_server, monkeypatch):
    monkeypatch.setattr("model_server.is_for_judge", lambda request: False)
    model_server.default = Reply(status=500)
    faults = [line for line in run("doctor")[1].splitlines() if line.startswith("FAIL")]
    assert ["server failed" in fault for fault in faults] == [True, True, True]


def test_a_pipe_gets_the_opening_once_and_only_those_present_are_listed(run, new_id):
    command = ("chat", "station", "--thread", new_id())
    out = run(*command, stdin=b"/to juno\nhello\n")[1]
    assert out.startswith("HALO: Welcome")
    assert "Here: halo, juno." in out
    assert "Welcome" not in run(*command, stdin=b"hello\n")[1]


def test_a_terminal_goes_on_with_the_character_last_picked(tavern, new_id, capsys):
    thread = tavern.thread(new_id())
    thread.say("Hello", to="bram")
    chat = Chat(tavern, thread, reload=False)
    chat.welcome()
    assert "You are talking to bram" in capsys.readouterr().out
    chat.say("Hello")
    assert thread.history(1)[0].character == "bram"


def test_db(run, open_folder, monkeypatch):
    monkeypatch.setenv("FORSOOTH_HOME", str(open_folder))
    said = [run("db", what)[1].split()[0][:10] for what in ("status", "uri", "status", "stop")]
    assert said == ["Stopped.", "postgresql", "Running", "Stopped."]


def test_the_environment_wins_over_a_dotenv_above_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("FORSOOTH_MODEL=a\r\nOPENAI_API_KEY=b\r\n", "utf-8-sig")
    (tmp_path / "below").mkdir()
    monkeypatch.chdir(tmp_path / "below")
    monkeypatch.delenv("FORSOOTH_MODEL")
    assert (Settings.read().model, Settings.read().openai_key) == ("a", None)


def test_help_and_the_rules_load_no_heavy_library():
    program = """
import sys, forsooth, forsooth.cli
forsooth.World.load("valley")
print([name for name in ("langgraph", "psycopg", "kiwipiepy") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def test_piped_output_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "forsooth", "check", "없는 세계"]
    settings = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "없는 세계" in subprocess.run(command, env=settings, capture_output=True).stderr.decode()
