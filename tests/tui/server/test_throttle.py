from tui.server.auth.throttle import Throttle


def test_guesses_at_one_id_slow_down_from_any_address_and_spare_classmates():
    throttle = Throttle()
    assert [throttle.attempt("ada", f"host{n}") for n in range(8)] == [0, 0, 0, 1, 2, 4, 8, 8]
    assert throttle.attempt("bo", "host0") == 0


def test_a_class_behind_one_address_is_not_slowed_by_logging_in():
    throttle = Throttle()
    for id in map(str, range(500)):
        assert throttle.attempt(id, "campus") == 0
        throttle.succeeded(id, "campus")


def test_guessing_across_ids_slows_an_address_but_never_locks_it_and_is_forgotten():
    now = 0
    throttle = Throttle(lambda: now)
    waits = [throttle.attempt(str(id), "campus") for id in range(5000)]
    assert waits == [0] * 100 + [2] * 4900
    assert throttle.attempt("ada", "home") == 0
    now = 901
    assert throttle.attempt("ada", "campus") == 0
