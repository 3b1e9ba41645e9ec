"""Prints, for each game of a PGN file, its opening and its position after 8 plies, by python-chess."""

import sys

import chess
import chess.pgn

names = {}
with open(sys.argv[1], encoding="utf-8") as table:
    for line in list(table)[1:]:
        eco, name, moves = line.rstrip("\n").split("\t")
        board = chess.Board()
        for move in moves.split():
            board.push_san(move)
        names[board.epd()] = (eco, name)

with open(sys.argv[2], encoding="latin-1") as games:
    while game := chess.pgn.read_game(games):
        board = game.board()
        opening, book = ("", ""), board.epd()
        for ply, move in enumerate(game.mainline_moves(), 1):
            board.push(move)
            position = board.epd()
            opening = names.get(position, opening)
            if ply <= 8:
                book = position
        print(*opening, book, sep="\t")
