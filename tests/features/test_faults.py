"""What the Break it page says of each fault is what happens."""

from toollab.features.faults.compare_loops import run_both


def test_a_shared_id_is_mended_before_the_loop_and_a_script_gets_no_advice():
    ours = run_both("wrong-id").ours
    assert (len({call["id"] for call in ours.calls}), ours.advice) == (2, [])


def test_only_the_start_of_an_oversized_result_is_sent():
    both = run_both("oversized")
    whole, sent = both.tutorial_steps[2].text, both.ours.steps[2].text
    assert len(sent) < len(whole) / 10 and sent.startswith(whole[:1000])
