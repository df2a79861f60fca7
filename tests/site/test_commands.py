from tests.site.running import Site


def test_a_command_works_before_the_first_start_and_prints_results_alone(tmp_path):
    with Site(tmp_path) as site:
        assert site.manage("export_deals") == ""
