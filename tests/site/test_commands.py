import subprocess
import tomllib

from tests.site.running import ROOT, Site


def test_commands_work_before_the_first_start_and_print_results_alone(tmp_path):
    with Site(tmp_path) as site:
        assert site.manage("export_deals") == ""
        site.manage("createsuperuser", "--noinput", "--username", "ada", "--email", "a@example.org")
        assert site.query("SELECT username FROM accounts_user WHERE is_superuser") == [("ada",)]


def test_the_version_needs_no_settings_and_makes_no_data_folder(tmp_path):
    site = Site(tmp_path, CARDSITE_PRODUCTION="on")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert site.run("--version").stdout == f"cardsite {project['version']}\n"
    assert not site.data.exists()


def test_manage_keeps_standard_output_for_results(site):
    code = "import logging; logging.warning('aside'); print('result')"
    done = site.run("manage", "shell", "--no-imports", "--command", code)
    assert done.stdout == "result\n"
    assert "aside" in done.stderr


def test_manage_ends_quietly_when_its_reader_has_gone(site):
    command = [*site.program, "manage", "shell", "--command", "while True: print('more')"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=site.env, **pipes) as manage:
        manage.stdout.close()
        assert (manage.stderr.read(), manage.wait()) == (b"", 141)
