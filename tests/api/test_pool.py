"""The pool of database connections: its order, its bound, and what it does with dead ones."""

import threading

import pytest

from ludo_api.store.db.pool import Pool
from tests.support.programs import eventually


class Line:
    closed = False

    def close(self):
        self.closed = True


def test_a_newcomer_does_not_overtake_those_who_wait():
    pool, served = Pool(Line, 1), []

    def use(name):
        line = pool.borrow(30)
        served.append(name)
        pool.give_back(line)

    held = pool.borrow(0)
    threads = [threading.Thread(target=use, args=[number]) for number in range(5)]
    for number, thread in enumerate(threads):
        thread.start()
        eventually(lambda number=number: len(pool._queue) == number + 1)
    pool.give_back(held)
    use("newcomer")
    for thread in threads:
        thread.join()
    assert served == [0, 1, 2, 3, 4, "newcomer"]


def test_a_borrower_who_gives_up_leaves_the_pool_as_it_was():
    pool = Pool(Line, 1)
    held = pool.borrow(0)
    assert pool.borrow(0) is None
    pool.give_back(held)
    assert pool.borrow(0) is held


def test_a_failure_to_connect_uses_up_no_place():
    failures = [OSError("down")] * 3

    def connect():
        if failures:
            raise failures.pop()
        return Line()

    pool = Pool(connect, 1)
    for _ in range(3):
        with pytest.raises(OSError, match="down"):
            pool.borrow(0)
    assert isinstance(pool.borrow(0), Line)


def test_closing_all_closes_one_on_loan_only_when_it_comes_back():
    pool = Pool(Line, 2)
    idle, on_loan = pool.borrow(0), pool.borrow(0)
    pool.give_back(idle)
    pool.close_all()
    assert (idle.closed, on_loan.closed) == (True, False)
    pool.give_back(on_loan)
    assert on_loan.closed
    assert [pool.borrow(0).closed, pool.borrow(0).closed, pool.borrow(0)] == [False, False, None]
