"""Prints each argument, a game in UCI, that has a threefold repetition
only because an en passant square with no legal capture does not count."""

import collections
import sys

import chess

for game in sys.argv[1:]:
    board, by_fen, repeats = chess.Board(), collections.Counter(), False
    for move in game.split():
        board.push_uci(move)
        by_fen[board.epd(en_passant="fen")] += 1
        repeats = repeats or board.is_repetition(3)
    if repeats and max(by_fen.values()) < 3:
        print(game.strip())
