"""Drives the engine as python-chess's users do. Any complaint of the library goes to stderr."""

import sys

import chess
from chess.engine import Limit, Mate, SimpleEngine

with SimpleEngine.popen_uci([sys.argv[1], "engine", "chess"], timeout=60) as engine:
    engine.configure({"Hash": 8, "Threads": 2})
    clock = Limit(white_clock=0.5, black_clock=0.5, white_inc=0.01, black_inc=0.01)
    for board in chess.Board(), chess.Board.from_chess960_pos(7):
        for _ in range(6):
            board.push(engine.play(board, clock, ponder=True, game=board.chess960).move)
        assert board.is_valid()

    lines = engine.analyse(chess.Board(), Limit(depth=4), multipv=3)
    assert len({line["pv"][0] for line in lines}) == 3

    mate_in_two = chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
    # It needs a zugzwang. One thread and a new game make the search repeat.
    for threads in 2, 1:
        found = engine.analyse(mate_in_two, Limit(mate=2), game=object(), options={"Threads": threads})
        assert found["score"].relative == Mate(2)

    with engine.analysis(chess.Board()) as analysis:
        assert any(info.get("depth", 0) >= 4 for info in analysis)
    engine.ping()
